/** The tests that chose what a call does. */
import { reasonSince, type Condition } from '../decisions/conditions';
import { siteAt, siteNumberAt } from '../log/read-log';
import { DETAIL_ROLES, VALUE_ROLES, type Site } from '../log/site';
import { DataflowWriter, NONE, Tag } from '../replay/data/dataflow';
import type { Run } from '../replay/run';
import { LIMITS } from '../request';
import type { Recursion } from './recursion';
import { takingRecordOf } from './statements';
import { isLeaf } from './tree';

/** A run need not have a dataflow for its calls, so a condition comes with one of its own. */
export interface CallReason {
  run: Run;
  condition: Condition;
}

const MOST_RECORDS = 300;
const ROLES_OF_VALUES = new Set<Site['role']>([...VALUE_ROLES, ...DETAIL_ROLES]);

/** The tests among some records, and then the statement of `lastSite` as far as those records go. */
function dataflowOf({ log }: Recursion, start: number, end: number, lastSite: number) {
  const dataflow = new DataflowWriter(end - start);
  let pending: number[] = [];
  function add(record: number, site: number, tag: number): void {
    const content = { kind: log.kinds[record], value: log.values[record], key: log.keys[record] };
    dataflow.add({ ...content, site, tag, container: NONE, link: NONE, flags: 0 });
  }
  function commit(record: number, site: number): void {
    for (const value of pending)
      if (siteAt(log, value).statement === site) add(value, siteNumberAt(log, value), Tag.value);
    add(record, site, Tag.end);
    pending = [];
  }
  for (let record = start; record < end; record += 1) {
    const { role, isHidden } = siteAt(log, record);
    if (role === 'test') commit(record, siteNumberAt(log, record));
    else if (ROLES_OF_VALUES.has(role) && role !== 'range' && !isHidden) pending.push(record);
  }
  commit(end, lastSite);
  return dataflow.close();
}

/** The test among the records from `start` up to `end` that led to the statement of the record `chosen`. */
function reasonAmong(recursion: Recursion, start: number, end: number, chosen: number) {
  const isLogged = end >= start && end < LIMITS.detailedRecords && chosen !== NONE;
  if (!isLogged || end - start > MOST_RECORDS) return undefined;
  const dataflow = dataflowOf(recursion, start, end, siteAt(recursion.log, chosen).statement);
  const run = { ...recursion.run, dataflow };
  const condition = reasonSince(run, 0, dataflow.flags.length - 1);
  return condition && { run, condition };
}

/** The test that made a call return at once, or that led to its first call. */
export function reasonOfCall(recursion: Recursion, call: number): CallReason | undefined {
  const { calls, tree } = recursion;
  const start = calls.enters[call] + 1;
  return isLeaf(tree, call)
    ? reasonAmong(recursion, start, calls.results[call], calls.results[call])
    : reasonAmong(recursion, start, calls.enters[call + 1], takingRecordOf(recursion, call + 1));
}

/** The test that chose a call's `return`, after the last call that it made. */
export function reasonOfReturn(recursion: Recursion, call: number): CallReason | undefined {
  const { calls, tree } = recursion;
  const lastChild = tree.nodesByStep[tree.closeSteps[call] - 1];
  const result = calls.results[call];
  return reasonAmong(recursion, calls.leaves[lastChild] + 1, result, result);
}
