/** What the runs show of why my program goes wrong. */
import {
  hiddenBugsOf,
  isWriteEntry,
  nameAt,
  notesOf,
  traceRun,
  winnersOf,
  type Pairing,
  type RunWithCalls,
} from '../../program';
import { bugInWords } from '../table/traced/bug-words';
import { noteInWords } from '../table/traced/note-words';
import { isWritten, namesOf } from './cell-words';
import { settlingFrame } from './side';

/** The lab's notes on my program's run, such as of a cell that is read before it is written. */
export function notesInWords(mine?: RunWithCalls): string[] {
  if (!mine) return [];
  const trace = traceRun(mine, '', 'auto');
  const bug = hiddenBugsOf(trace).map(bugInWords).find(Boolean);
  return [...notesOf(trace).map((note) => noteInWords(trace.run, note)), ...(bug ? [bug] : [])];
}

/** The lab's note on my write of the first wrong cell, such as of an overflow. */
function noteAt(pairing: Pairing): string | undefined {
  const { trace } = pairing.mine;
  const step = settlingFrame(pairing, 'mine', pairing.first)?.step;
  const note = notesOf(trace).find((one) => one.step === step || one.kind === 'shared-rows');
  const bug = hiddenBugsOf(trace).find((one) => one.step === step);
  return (bug && bugInWords(bug)) ?? (note && noteInWords(trace.run, note));
}

/** Says so if my first wrong cell was worked out from a value that was stored before the last print. */
function leftOverInWords({ mine, cells, first }: Pairing): string | undefined {
  const { run } = mine.trace;
  const { dataflow } = run;
  const { write } = cells[first].mine;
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
  if (!isWritten(mine) || !isWritten(right)) return undefined;
  const shared = mySources.filter((at) => rightSources.includes(at));
  const isChangedLater = (side: 'mine' | 'right') => (at: number) =>
    pairing.cells[at][side].write > { mine, right }[side].write;
  const rightOld = shared
    .filter(isChangedLater('right'))
    .filter((at) => !isChangedLater('mine')(at));
  const myOld = shared.filter(isChangedLater('mine')).filter((at) => !isChangedLater('right')(at));
  if (rightOld.length > 0)
    return `Yours reads ${namesOf(pairing, rightOld.slice(0, 1))} after changing it, and the right program reads it before.`;
  if (myOld.length > 0)
    return `Yours reads ${namesOf(pairing, myOld.slice(0, 1))} before working it out, and the right program reads it after.`;
  const onlyMine = mySources.filter((at) => !rightSources.includes(at));
  const onlyRight = rightSources.filter((at) => !mySources.includes(at));
  if (onlyMine.length > 0 && onlyRight.length > 0)
    return `Yours comes from ${namesOf(pairing, onlyMine)}, and the right one from ${namesOf(pairing, onlyRight)}.`;
  if (onlyMine.length > 0) return `Only yours comes from ${namesOf(pairing, onlyMine)}.`;
  if (onlyRight.length > 0) return `Only the right one comes from ${namesOf(pairing, onlyRight)}.`;
}

/** Why the first wrong cell is wrong, if the runs show that. */
export const causeInWords = (pairing: Pairing) =>
  noteAt(pairing) ?? leftOverInWords(pairing) ?? partingInWords(pairing);
