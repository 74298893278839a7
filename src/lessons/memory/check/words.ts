import { mistakesOf } from '$lib/check/verdict';
import { nameAt, NONE, readsAt } from '$lib/program';
import { recordCell, weightOf } from '$lib/engines/table/terms';
import { diagnosisOf, fitCaption, reportLines } from '$lib/scenes/check/words';
import { narrate as narrateProgram } from '$lib/scenes/table/traced/words';
import { plainLine } from '$lib/scenes/working-line';
import { workingOfWrite } from '$lib/scenes/table/traced/working';
import type { Narration } from '$lib/stage/scene';
import { about, decimal, spell } from '$lib/base/numbers';
import { CELLS, indexOf, nameOf, stateAt, type State } from '../model/recurrence';
import { termsOf, valueAt } from '../model/solve-table';
import { sumTex } from '../words/branch-words';
import type { Variation } from './mistakes';
import { causeOf, isWritten, type OwnTable } from './own-table';
import problem from './problem';
import type { Touch } from './stores';
import { isWrong, standInOf, type CheckFrame, type CheckTrace } from './tracer';

const numberText = (value: number, places = 3) =>
  Number.isFinite(value) ? decimal(value, places) : Number.isNaN(value) ? 'no number' : '∞';

/** As their program calls it. */
const ownName = ({ program }: OwnTable, { entry }: Touch) => nameAt(program.run, entry);

const termsWith = (variation: Variation, deck: number, state: State) =>
  recordCell(variation(deck), CELLS, state).terms.filter(({ isPossible }) => isPossible);

function ownWorking(own: OwnTable, state: State): Pick<Narration, 'working' | 'line'> {
  const { program } = own;
  const cell = own.cells[indexOf(state)];
  if (!cell) return { working: [plainLine('The run shows no such cell of yours.')] };
  if (!isWritten(cell) || !program.grid)
    return { working: [plainLine(`${ownName(own, cell)} = ${numberText(cell.value)}`)] };
  const reads = readsAt(program, program.grid, cell.entry);
  const { working, line } = workingOfWrite(program.run, cell.entry, reads);
  return {
    working: working.map(({ pieces }) => ({ pieces })),
    line: `${line}`,
  };
}

function theirWorking(trace: CheckTrace, state: State): Pick<Narration, 'working' | 'line'> {
  const { theirs, extra, right } = trace;
  if (extra?.own) return ownWorking(extra.own, state);
  const variation = standInOf(trace);
  if (!theirs || !variation) return { working: reportLines(problem, trace) };
  const value = theirs[indexOf(state)];
  if (state.cards === 0) return { working: [plainLine(`${nameOf(state)} = ${numberText(value)}`)] };
  const terms = termsWith(variation, right.cards, state);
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

/** Why a cell of their own table is wrong, as far as the run shows. */
function causeInWords({ right }: CheckTrace, own: OwnTable, state: State): string | undefined {
  const cause = causeOf(own, right.values, state);
  switch (cause?.type) {
    case 'read-early':
      return `It read ${ownName(own, cause.read)} before that cell was written. Check the order of your loops.`;
    case 'read-late':
      return `It needs ${nameOf(cause.next)}, but ${ownName(own, cause.read)} was already written over. Check the order of your loops.`;
    case 'read-other':
      return `It needs ${nameOf(cause.next)}, which is ${about(valueAt(right, cause.next))}, but it read ${numberText(cause.read.value)} from ${ownName(own, cause.read)}.`;
    case 'wrong-already':
      return `It reads ${nameOf(cause.next)}, which is wrong already.`;
    case 'never-worked-out':
      return 'That cell is never worked out from the cells that it needs.';
    case 'formula':
      return 'The cells that it needs are right, so compare the two formulas.';
  }
}

function standInCause(trace: CheckTrace, state: State): string | undefined {
  const variation = standInOf(trace);
  if (!variation || state.cards === 0) return undefined;
  const spoilt = termsWith(variation, trace.right.cards, state)
    .flatMap(({ cells }) => cells)
    .find((next) => isWrong(trace, indexOf(next)));
  return spoilt && `It reads ${nameOf(spoilt)}, which is wrong already.`;
}

function compared(trace: CheckTrace, state: State): string {
  const { right, theirs, firstWrong, report, extra } = trace;
  const index = indexOf(state);
  const name = nameOf(state);
  const value = valueAt(right, state);
  const own = extra?.own;
  const ownCell = own?.cells[index];
  if (!theirs) return `${name} should be ${about(value)}. Print your own cell, and compare.`;
  if (Number.isNaN(theirs[index]))
    return `${name} should be ${about(value)}. The run shows no number of yours for it.`;
  const cell = ownCell ? `your ${ownName(own, ownCell)}` : 'the wrong solution';
  if (!isWrong(trace, index)) return `${name} is ${about(value)}, and ${cell} agrees.`;
  const places = decimal(theirs[index]) === decimal(value.value) ? 8 : 3;
  const differs = `${name} should be ${spell(value, 11, places)}, but ${cell} has ${numberText(theirs[index], places)}.`;
  const cause = own ? causeInWords(trace, own, state) : standInCause(trace, state);
  if (index !== firstWrong) return fitCaption(differs, cause);
  const [mistake] = mistakesOf(problem, report.failure);
  // The run itself shows a wrong order, which says more than that the answers fit it.
  const isNamed = mistake && !(own && mistake.id === 'wrong-order');
  return fitCaption(
    `The first wrong cell: ${differs}`,
    isNamed ? `That fits a usual mistake, ${mistake.title}. ${mistake.why}` : cause,
  );
}

/** What the verdict's caption says, with what the program's own table adds to it. */
function verdictInWords(trace: CheckTrace): string {
  const { extra, firstWrong, right, report } = trace;
  const diagnosis = diagnosisOf(problem, trace);
  if (!extra) return diagnosis;
  const { own } = extra;
  if (!own)
    return report.failure?.kind === 'crash'
      ? fitCaption(diagnosis, 'Here is its table, up to where it stopped.')
      : fitCaption('Its table could not be matched with ours, so it is shown alone.', diagnosis);
  if (firstWrong === NONE)
    return fitCaption(diagnosis, 'Its table agrees with ours in the cells that the answer needs.');
  const state = stateAt(firstWrong);
  const { type } = causeOf(own, right.values, state) ?? {};
  return type === 'read-early' || type === 'read-late'
    ? fitCaption(`It first goes wrong at ${nameOf(state)}.`, causeInWords(trace, own, state))
    : fitCaption(diagnosis, `It first goes wrong at ${nameOf(state)}.`);
}

export function narrate(frame: CheckFrame): Narration {
  const { trace } = frame;
  const { report, theirs, firstWrong, right } = trace;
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
  const answer = `With ${right.cards} cards the answer is ${nameOf({ cards: right.cards, known: 0 })}.`;
  return {
    caption:
      frame.type === 'verdict-given'
        ? verdictInWords(trace)
        : fitCaption(
            answer,
            theirs && firstWrong !== NONE && 'A cell that reads a wrong cell goes wrong too.',
            diagnosisOf(problem, trace),
          ),
    cue: 'Is the answer right?',
    working: reportLines(problem, trace),
    line: report.failure?.line ? `${report.failure.line}` : undefined,
  };
}
