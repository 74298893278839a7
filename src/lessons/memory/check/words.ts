import { mistakesOf } from '$lib/check/verdict';
import { readsAt } from '$lib/engines/python/frames';
import { NONE } from '$lib/engines/python/ledger';
import { recordCell, weightOf } from '$lib/engines/table/terms';
import { diagnosisOf, fitting, reportLines } from '$lib/scenes/check/words';
import { nameOfPlace } from '$lib/scenes/program/table/layout';
import { narrate as narrateProgram } from '$lib/scenes/program/table/words';
import { plainLine, workingOfWrite } from '$lib/scenes/program/table/working';
import type { Narration } from '$lib/stage/scene';
import { about, decimal, spell } from '$lib/trace/numbers';
import { CELLS, indexOf, nameOf, possibleFrom, type State } from '../model/recurrence';
import { termsOf, valueAt } from '../model/solve-table';
import { sumTex } from '../words/branch-words';
import { placesIn } from './indexing';
import problem from './problem';
import { isWrong, standInOf, type CheckFrame, type CheckTrace } from './tracer';

const numberText = (value: number, places = 3) =>
  Number.isFinite(value) ? decimal(value, places) : 'no number';

/** Their cell for a state, in their own table. */
export function ownCellOf({ extra, right }: CheckTrace, state: State) {
  const { program, indexing } = extra ?? {};
  const place =
    program?.grid && indexing ? placesIn(program.grid, indexing, right.cards)(state) : NONE;
  if (!program?.grid || place === NONE) return undefined;
  const { grid } = program;
  const write = grid.last[place];
  return {
    program,
    grid,
    write,
    name: nameOfPlace(program, grid, place),
    reads: write === NONE ? [] : readsAt(program, grid, write),
  };
}

function theirWorking(trace: CheckTrace, state: State): Pick<Narration, 'working' | 'line'> {
  const { theirs } = trace;
  const [own, variation] = [ownCellOf(trace, state), standInOf(trace)];
  if (own && own.write !== NONE) {
    const { working, line } = workingOfWrite(own.program.run, own.write, own.reads);
    return {
      working: working.map(({ pieces }) => ({
        pieces: pieces.map((piece) => ({ ...piece, tone: undefined })),
      })),
      line: `${line}`,
    };
  }
  if (!theirs) return { working: reportLines(problem, trace) };
  const value = theirs[indexOf(state)];
  if (!variation || state.cards === 0)
    return {
      working: [
        plainLine(
          Number.isNaN(value)
            ? 'Your table has no such cell.'
            : `${own?.name ?? nameOf(state)} = ${numberText(value)}`,
        ),
      ],
    };
  const terms = recordCell(variation(trace.right.cards), CELLS, state).terms.filter(
    ({ isPossible }) => isPossible,
  );
  const pieces = terms.flatMap((term, at) => {
    const read = term.cells[0] ? numberText(theirs[indexOf(term.cells[0])]) : '0';
    const text = `${spell(weightOf(term))} × (${term.amount} + ${read})`;
    return [
      { text: at > 0 ? ' + ' : `${nameOf(state)} = ` },
      { text, tone: term.number as 1, isWhole: true },
    ];
  });
  return {
    working: [
      plainLine('With that mistake', true),
      { pieces },
      plainLine(`  ≈ ${numberText(value)}`),
    ],
  };
}

function rightFormula({ right }: CheckTrace, state: State): string[] {
  if (state.cards === 0) return ['\\text{Right: } D[0,0] = 0'];
  const { symbols, numbers } = sumTex(termsOf(right, state), valueAt(right, state));
  return [`\\text{Right: } ${nameOf(state)} = ${symbols}`, `= ${numbers}`];
}

function compared(trace: CheckTrace, state: State): string {
  const { right, theirs, firstWrong, report } = trace;
  const [index, own] = [indexOf(state), ownCellOf(trace, state)];
  const [name, value] = [nameOf(state), valueAt(right, state)];
  if (!theirs || Number.isNaN(theirs[index]))
    return `${name} should be ${about(value)}. ${theirs ? 'Your program never stores it.' : 'Print your own cell, and compare.'}`;
  const cell = own ? `your ${own.name}` : 'the wrong solution';
  if (!isWrong(trace, index)) return `${name} is ${about(value)}, and ${cell} agrees.`;
  const places = decimal(theirs[index]) === decimal(value.value) ? 8 : 3;
  const differs = `${name} should be ${spell(value, 11, places)}, but ${cell} has ${numberText(theirs[index], places)}.`;
  const taint =
    state.cards > 0 && possibleFrom(state).find(({ next }) => isWrong(trace, indexOf(next)));
  const [mistake] = mistakesOf(problem, report.failure);
  if (index === firstWrong)
    return fitting(
      `The first wrong cell: ${differs}`,
      mistake
        ? `That fits a usual mistake, ${mistake.title}. ${mistake.why}`
        : 'All that it should read is right, so compare the two formulas.',
    );
  return fitting(differs, taint && `It reads ${nameOf(taint.next)}, which is wrong already.`);
}

export function narrate(frame: CheckFrame): Narration {
  const { trace } = frame;
  const { report, extra, theirs, firstWrong, right } = trace;
  if (frame.type === 'own-step') return narrateProgram(frame.own);
  if (frame.type === 'cell-compared') {
    const { state } = frame;
    return {
      caption: compared(trace, state),
      cue: `Is ${nameOf(state)} right?`,
      ...theirWorking(trace, state),
      formula: rightFormula(trace, state),
    };
  }
  const table = !extra
    ? undefined
    : !extra.indexing
      ? extra.program.run.ending
        ? 'Here is its table, up to where it stopped.'
        : 'Its table is indexed in no way that we know, so it is shown alone.'
      : firstWrong === NONE
        ? `Its table is indexed by ${extra.indexing.join(' and ')}, and agrees with ours.`
        : undefined;
  const answer = `With ${right.cards} cards the answer is ${nameOf({ cards: right.cards, known: 0 })}.`;
  return {
    caption:
      frame.type === 'verdict-given'
        ? fitting(!extra?.indexing && table, diagnosisOf(problem, trace), extra?.indexing && table)
        : fitting(
            answer,
            theirs && firstWrong !== NONE && 'One wrong cell spoils every cell that reads it.',
            diagnosisOf(problem, trace),
          ),
    cue: 'Is the answer right?',
    working: reportLines(problem, trace),
    line: report.failure?.line ? `${report.failure.line}` : undefined,
  };
}
