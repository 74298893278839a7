/** A comparison's findings, with their logs replayed. */
import {
  NONE,
  plainValue,
  readRunWithCalls,
  type Pairing,
  type PausableTask,
  type RunWithCalls,
} from '../program';
import type { Findings } from './compare';
import type { Contest } from './contest';
import { pairingOf, type Exhibit } from './evidence';
import type { CompareReport } from './report';

export interface ShownInput extends Pick<Exhibit, 'input' | 'got' | 'expected'> {
  mine: RunWithCalls;
  /** It is there only if it has a first wrong cell. */
  pairing?: Pairing;
}

export interface Comparison {
  report: CompareReport;
  smallest?: ShownInput;
  larger?: ShownInput;
  areTablesAlike: boolean;
}

export function* replayFindings(
  { report, evidence }: Findings,
  contest: Contest,
): PausableTask<Comparison> {
  const { match, areTablesAlike = false } = evidence;

  function* replay(exhibit?: Exhibit): PausableTask<ShownInput | undefined> {
    if (!exhibit) return undefined;
    const { input, got, expected, myLog } = exhibit;
    const mine = yield* readRunWithCalls(myLog, { ...contest.mine, kind: 'table', input });
    const pairing = yield* pairingOf(exhibit, contest, match);
    return { input, got, expected, mine, pairing: pairing?.first === NONE ? undefined : pairing };
  }
  const smallest = yield* replay(evidence.smallest);
  const larger = yield* replay(evidence.larger);
  return { report, smallest, larger, areTablesAlike };
}

export const tableNameOf = ({ trace, grid }: Pairing['mine']) => trace.run.tables[grid.table].name;

/** The first wrong cell, as `chalktrace compare --json` gives it. */
export function firstCellOf(pairing?: Pairing) {
  if (!pairing) return null;
  const { index, mine, right } = pairing.cells[pairing.first];
  return {
    table: tableNameOf(pairing.mine),
    index,
    expected: plainValue(right.value),
    got: plainValue(mine.value),
    line: mine.line || null,
  };
}
