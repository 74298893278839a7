/**
 * Cuts a run into the cases of one recursion. A new case begins where the function is defined anew,
 * as a nested one is, or where it has another memo.
 */
import type { Log } from '../log/contract';
import { NONE } from '../replay/data/dataflow';
import { enclosingFunction, type FunctionGroup } from './functions';

/** The records from `start` up to, but not including, `end`. */
export interface Case {
  start: number;
  end: number;
  /** The first table that its calls write, as a position in the run's `tables`, or `NONE`. */
  table: number;
}

const MOST_CASES = 24;

/** Where the reader's Call begins, if it calls the group. What came before only set it up. */
function firstRecordOf({ head, sites }: Log, { members }: FunctionGroup): number {
  const startSite = head.sites.findIndex(({ role }) => role === 'start');
  const start = startSite < 0 ? NONE : sites.indexOf(startSite);
  return start !== NONE && members.some((member) => sites.includes(member, start)) ? start : 0;
}

/** `tableOfId` has the table of each container that is in one, by the container's id. */
export function casesOf(log: Log, group: FunctionGroup, tableOfId: Map<number, number>): Case[] {
  const { head, sites, containerIds } = log;
  const roles = head.sites.map(({ role }) => role);
  const isMember = head.sites.map((_, site) => group.members.includes(site));
  const definers = group.members.map((member) => enclosingFunction(head.sites, member));
  const cases: Case[] = [];
  const open: number[] = [];
  let depth = 0;
  let isRedefined = true;
  /** Where the outermost call that is under way has its parameters from. */
  let rootStart = firstRecordOf(log, group);
  let rootMemo: number | undefined;
  let caseMemo: number | undefined;

  function startCase(): void {
    const last = cases.at(-1);
    if (last) last.end = rootStart;
    cases.push({ start: rootStart, end: sites.length, table: NONE });
    caseMemo = undefined;
    isRedefined = false;
  }
  function noteStore(id: number, isCache: boolean): void {
    const table = tableOfId.get(id);
    // A cache that is no table goes by its id, which is negated to tell it from a table.
    rootMemo = table ?? (isCache ? -id : undefined);
    if (rootMemo === undefined) return;
    if (caseMemo !== undefined && caseMemo !== rootMemo) startCase();
    caseMemo = rootMemo;
    cases[cases.length - 1].table = table ?? NONE;
  }

  for (let record = rootStart; record < sites.length && cases.length <= MOST_CASES; record += 1) {
    const site = Math.abs(sites[record]);
    const role = roles[site];
    if (role === 'enter') {
      open.push(site);
      if (depth === 0 && isMember[site]) {
        if (isRedefined) startCase();
        rootMemo = undefined;
      }
      if (isMember[site]) depth += 1;
      else if (depth === 0 && definers.includes(site)) isRedefined = true;
    } else if (role === 'leave' && isMember[open.pop() ?? 0]) {
      depth -= 1;
      if (depth === 0) rootStart = record + 1;
    } else if (depth > 0 && rootMemo === undefined) {
      // Of functions that call each other, each may have a memo. That of the first one counts.
      const isOfFirst = open[open.length - 1] === group.members[0];
      if (role === 'cache-result' && isOfFirst) noteStore(containerIds[record], true);
      else if (role === 'write' && isOfFirst) noteStore(containerIds[record], false);
    }
  }
  return cases.slice(0, MOST_CASES);
}
