/** A list that is updated in place, or swapped with another, has a row for each pass of the outer loop. */
import { isSameCell, NONE, Tag, tagAt } from './ledger';
import { holderOf, splitIntoPasses, type Passes } from './pass-rows';
import type { Tick } from './replay';
import type { Run } from './run';
import { readsOf, type Wanted } from './sources';
import { outerTicks, tickBefore } from './ticks';
import { indexOf } from './values';
import type { Writes } from './writes';

const MOST_LOOKED_AT = 200_000;

/** Whether one picture of the cells would lose what they held: a value is used, and then replaced. */
function isOverwritten(run: Run, writes: number[], ticks: Tick[], isOwn: Wanted): boolean {
  const { ledger } = run;
  const isOneList = indexOf(run, ledger.strips[writes[0]], ledger.keys[writes[0]]).length === 1;
  /** By cell, the pass in which another first read it. */
  const used = new Map<string, number>();
  const nameOf = (entry: number) => `${ledger.strips[entry]} ${ledger.keys[entry]}`;
  const hasRewrite = writes.some((write) => ledger.links[write] !== NONE);
  for (const write of hasRewrite || isOneList ? writes.slice(0, MOST_LOOKED_AT) : []) {
    const pass = tickBefore(ticks, write);
    const usedIn = used.get(nameOf(write)) ?? Infinity;
    const earlier = ledger.links[write];
    const wasWritten = earlier >= writes[0] && tickBefore(ticks, earlier) < pass;
    if (usedIn <= pass && (wasWritten || (isOneList && usedIn === pass))) return true;
    for (const read of readsOf(ledger, write, isOwn, 8)) {
      const isOther = tagAt(ledger, read) === Tag.range || !isSameCell(ledger, read, write);
      if (isOther && (isOneList || !used.has(nameOf(read)))) used.set(nameOf(read), pass);
    }
  }
  return false;
}

/** Whether an inner loop alone picks the cells of one list, so that each turn may go over them all. */
function isSweptEachTurn(run: Run, writes: number[], ticks: Tick[], isOwn: Wanted): boolean {
  const { ledger, sites } = run;
  const write = writes[writes.length >> 1];
  const { level, indices, loops } = sites[ledger.sites[write]];
  const isInner = (entry: number) => {
    const site = sites[ledger.sites[entry]];
    return site.role !== 'call' && site.level >> 1 === level >> 1;
  };
  const { parameters } = sites[ticks[0].site];
  const isAround = loops.includes(ticks[0].site) && parameters.length > 0;
  const reads = readsOf(ledger, write, isOwn, 8);
  const isDeep = level >> 1 > loops.indexOf(ticks[0].site) + 1;
  const isOwnCounter = indices.length === 1 && !parameters.includes(indices[0]);
  return (
    isAround &&
    isDeep &&
    isOwnCounter &&
    reads.length > 0 &&
    reads.every(isInner) &&
    run.calls.length === 0
  );
}

/** Whether a table has two rows, or two places for rows, that are filled in turn. */
function alternates(run: Run, writes: number[], ticks: Tick[], isOwn: Wanted): boolean {
  const { ledger, strips } = run;
  let last = NONE;
  let lastPass = NONE;
  let changes = 0;
  for (const write of writes) {
    const strip = ledger.strips[write];
    if (strips[strip].depth === 0 || strips[strips[strip].root].length !== 2) return false;
    const holder = holderOf(run, strip, true);
    if (holder === last) continue;
    const pass = tickBefore(ticks, write);
    if (pass === lastPass) return false;
    last = holder;
    lastPass = pass;
    changes += 1;
  }
  if (changes !== 2) return changes > 2;
  // After only two turns, it takes each row reading the other.
  const holderAt = (entry: number) => holderOf(run, ledger.strips[entry], true);
  const readsOther = (write: number) =>
    readsOf(ledger, write, isOwn, 8).some((read) => holderAt(read) !== holderAt(write));
  return new Set(writes.filter(readsOther).map(holderAt)).size === 2;
}

/** Nothing for a table that one picture shows whole, or that has more than `mostPasses`. */
export function findPasses(
  run: Run,
  table: number,
  writes: Writes,
  mostPasses: number,
): Passes | undefined {
  const { dependent } = writes;
  if (dependent.length === 0) return undefined;
  const isOwn = (strip: number) => run.tableOf[strip] === table;
  const { roots } = run.tables[table];
  const ticks = outerTicks(run, roots, dependent);
  const isSingle = roots.length === 1;
  const isAlternating = isSingle && alternates(run, dependent, ticks, isOwn);
  if (isSingle && !isAlternating) {
    if (ticks.length < 2 || ticks.length > mostPasses) return undefined;
    const isOneList = run.strips[run.ledger.strips[dependent[0]]].depth === 0;
    const isSwept = isOneList && isSweptEachTurn(run, dependent, ticks, isOwn);
    if (!isSwept && !isOverwritten(run, dependent, ticks, isOwn)) return undefined;
  }
  return splitIntoPasses(run, table, writes, ticks, isAlternating);
}
