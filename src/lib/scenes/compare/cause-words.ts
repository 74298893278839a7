/** What the runs show of why my program goes wrong. */
import {
  hiddenBugsOf,
  isWriteEntry,
  nameAt,
  NONE,
  notesOf,
  sentenceText,
  traceRun,
  valueIn,
  winnersOf,
  type Pairing,
  type RunWithCalls,
} from '../../program';
import { bugInWords } from '../table/traced/bug-words';
import { noteInBrief, noteInWords } from '../table/traced/note-words';
import { narrate } from '../table/traced/words';
import { isWritten, namesOf } from './cell-words';
import { settlingFrame } from './side';

/** The lab's notes on my program's run, such as of a cell that is read before it is written. */
export function notesInWords(mine?: RunWithCalls): string[] {
  if (!mine) return [];
  const trace = traceRun(mine, '', 'auto');
  const bug = hiddenBugsOf(trace).map(bugInWords).find(Boolean);
  return [...notesOf(trace).map(noteInBrief), ...(bug ? [bug] : [])];
}

/** The lab's note on my write of the first wrong cell, such as of an overflow. */
function noteAt(pairing: Pairing): string | undefined {
  const { trace } = pairing.mine;
  const step = settlingFrame(pairing, 'mine', pairing.first)?.step;
  const note = notesOf(trace).find((one) => one.step === step || one.kind === 'shared-rows');
  const bug = hiddenBugsOf(trace).find((one) => one.step === step);
  return (bug && bugInWords(bug)) ?? (note && noteInWords(trace.run, note));
}

/** Says so if my first wrong cell is left from before an earlier answer, or comes from a cell that is. */
function leftOverInWords({ mine, cells, first }: Pairing): string | undefined {
  const { run } = mine.trace;
  const { dataflow } = run;
  const { write } = cells[first].mine;
  if (write === NONE) return undefined;
  if (run.prints.some((one) => one > write && one < mine.time))
    return 'That value was stored for an earlier case, and is used again.';
  const print = run.prints.findLast((one) => one < write);
  if (print === undefined) return undefined;
  const isInTable = (container: number) => run.tableOf[container] === mine.grid.table;
  const stale = winnersOf(run, write, { isWanted: isInTable }).find(({ entry }) => {
    const stored = dataflow.links[entry];
    return isWriteEntry(dataflow, stored) && stored < print;
  });
  return (
    stale && `It uses what ${nameAt(run, stale.entry)} held before the previous answer was printed.`
  );
}

/** What tells the two programs' ways to the first wrong cell apart, if the cells that they read do. */
function partingInWords(pairing: Pairing): string | undefined {
  const { mine, right, mySources, rightSources } = pairing.cells[pairing.first];
  const skipping = isWritten(mine) ? undefined : settlingFrame(pairing, 'mine', pairing.first);
  if (skipping) return narrate(skipping).caption;
  if (!isWritten(mine) || !isWritten(right)) return undefined;
  /** What a source held in one program, just before that wrote the first wrong cell. */
  function valueRead(side: 'mine' | 'right', at: number): string {
    const { trace, grid } = pairing[side];
    const time = { mine, right }[side].write - 1;
    const value = valueIn(trace.run, grid, pairing.cells[at][side].place, time);
    return value ? sentenceText(value) : '';
  }
  const isChangedLater = (side: 'mine' | 'right', at: number) =>
    pairing.cells[at][side].write > { mine, right }[side].write;
  for (const at of mySources.filter((source) => rightSources.includes(source))) {
    const name = namesOf(pairing, [at]);
    const got = valueRead('mine', at);
    const expected = valueRead('right', at);
    if (!got || !expected || isChangedLater('mine', at) === isChangedLater('right', at)) continue;
    return isChangedLater('right', at)
      ? `Yours reads ${name} when it is already ${got}, and the right program while it is still ${expected}.`
      : `Yours reads ${name} while it is still ${got}, and the right program once it is ${expected}.`;
  }
  const onlyMine = mySources.filter((at) => !rightSources.includes(at));
  const onlyRight = rightSources.filter((at) => !mySources.includes(at));
  if (onlyMine.length > 0 && onlyRight.length > 0)
    return `Yours comes from ${namesOf(pairing, onlyMine)}, and the right one from ${namesOf(pairing, onlyRight)}.`;
  if (onlyMine.length > 0)
    return `Yours uses ${namesOf(pairing, onlyMine)}, and the right one does not.`;
  if (onlyRight.length > 0)
    return `The right one uses ${namesOf(pairing, onlyRight)}, and yours does not.`;
}

/** Why the first wrong cell is wrong, if the runs show that. */
export const causeInWords = (pairing: Pairing) =>
  noteAt(pairing) ?? leftOverInWords(pairing) ?? partingInWords(pairing);
