/** On a tree, a value is made from one value of each child, so the winners lead back to many cells. */
import { memoize } from '../../base/memoize';
import { writeSeenBy, type CellAccess } from '../layout/answer';
import type { ProgramTrace } from '../layout/trace';
import { inAnyTable } from '../layout/writes';
import { isWriteEntry } from '../replay/data/dataflow';
import { MOST_WINNERS, winnersOf } from '../replay/winners';

/** A read whose value went into a write. */
export interface Contribution {
  read: CellAccess;
  write: number;
}

const MOST_CONTRIBUTIONS = 5000;

/** All that went into the answer, from the answer back. It is empty if nothing was chosen on the way. */
export const contributionsOf = memoize(({ run, answer }: ProgramTrace): Contribution[] => {
  const contributions: Contribution[] = [];
  const writes = new Set(answer ? [writeSeenBy(run, answer)] : []);
  let hasChoice = false;
  // The loop also visits what it adds to the set.
  for (const write of writes) {
    if (!isWriteEntry(run.dataflow, write)) continue;
    const winners = winnersOf(run, write, { isWanted: inAnyTable(run) });
    // A part of the cells would pass for all of them.
    if (winners.length > MOST_WINNERS || contributions.length > MOST_CONTRIBUTIONS) return [];
    for (const { entry, key, isChosen } of winners) {
      if (key === undefined) return [];
      const read = { entry, key, container: run.dataflow.containers[entry] };
      hasChoice ||= isChosen;
      contributions.push({ read, write });
      writes.add(writeSeenBy(run, read));
    }
  }
  return hasChoice ? contributions : [];
});
