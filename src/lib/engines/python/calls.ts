/** The calls of a program's recursive functions, and the cells that they stand for. */
import { kindAt, Kind, NONE, retag, startOf, Tag, type Ledger } from './ledger';
import type { Part, Reply } from './reply';
import { FIRST_OBJECT_KEY, newStrip, partsOf, pathOf, type Strip } from './strips';

export interface Call {
  parent: number;
  /** The end of the statement that holds its arguments, or `NONE` for a hit in `functools`' cache. */
  entered: number;
  /** The ledger's length as it began, and as it returned. */
  start: number;
  end: number;
  /** `passed` is a call that only handed on what others found. */
  outcome: 'stored' | 'hit' | 'base' | 'passed';
  /** The entry that wrote or read its cell. For a base case, its result. */
  cell: number;
  /** Of a base case: the entry at which its caller took the result. */
  taken: number;
}

export const newCall = (parent: number, entered: number, start: number): Call => ({
  parent,
  entered,
  start,
  end: 2 ** 30,
  outcome: 'passed',
  cell: NONE,
  taken: NONE,
});

/** The sites of the functions that call themselves, or that a cache is around. */
export function recursiveFunctions({ head, sites }: Reply): Set<number> {
  const [found, open] = [new Set<number>(), [] as number[]];
  const depths = new Int32Array(head.sites.length);
  let left = NONE;
  for (let event = 0; event < head.events; event += 1) {
    const site = Math.abs(sites[event]);
    const { role } = head.sites[site];
    if (role === 'enter' && (open.push(site), ++depths[site] > 1)) found.add(site);
    if (role === 'leave') depths[(left = open.pop() ?? 0)] -= 1;
    if (role === 'store') found.add(left);
  }
  return found;
}

interface Records {
  ledger: Ledger;
  strips: Strip[];
  keys: Part[][];
  texts: string[];
}

function argumentsOf({ ledger, texts }: Records, { entered }: Call): Part[] {
  const parts: Part[] = [];
  for (let entry = startOf(ledger, entered); entry < entered; entry += 1) {
    const value = ledger.values[entry];
    const text = kindAt(ledger, entry) === Kind.object ? texts[value] : undefined;
    // A tuple of arguments, as a decorator gets them, is its parts.
    if (/^\(-?\d+(, -?\d+)*\)$/.test(text ?? ''))
      parts.push(...(text?.match(/-?\d+/g) ?? []).map(Number));
    else parts.push(text ?? value);
  }
  return parts;
}

const MOST_SAMPLES = 40;

/** For each index of the cell: which argument it is, and what is added to that. */
function learnIndices(samples: { given: Part[]; index: Part[] }[]) {
  const gap = (index: Part, given: Part) =>
    typeof index === 'number' && typeof given === 'number'
      ? index - given
      : index === given
        ? 0
        : NaN;
  const [{ given, index }] = samples;
  const used = new Set<number>();
  return index.map((part, axis) => {
    const fitting = given
      .map((one, argument) => ({ argument, offset: gap(part, one) }))
      .filter(({ argument, offset }) =>
        samples.every((sample) => gap(sample.index[axis], sample.given[argument]) === offset),
      )
      .sort((one, other) => Math.abs(one.offset) - Math.abs(other.offset));
    const chosen = fitting.find(({ argument }) => !used.has(argument));
    if (chosen) used.add(chosen.argument);
    return chosen;
  });
}

/**
 * A base case is often returned and never stored. Its cell is the one that its arguments would have
 * named, as the calls that did store show. That cell is made a read, with a row for it if need be.
 */
export function placeBaseCases(records: Records, calls: Call[]): void {
  const { ledger, strips, keys } = records;
  const bases = calls.filter(({ outcome }) => outcome === 'base');
  if (bases.length === 0) return;
  const keysAt = (entry: number) => [...pathOf(strips, ledger.strips[entry]), ledger.keys[entry]];
  const stored = new Map<number, Call[]>();
  for (const call of calls.filter(({ outcome }) => outcome === 'stored')) {
    const site = ledger.sites[call.entered];
    if (!stored.has(site)) stored.set(site, []);
    stored.get(site)?.push(call);
  }
  const rules = new Map(
    [...stored].map(([site, all]) => {
      const stride = Math.ceil(all.length / MOST_SAMPLES);
      const samples = all
        .filter((_, at) => at % stride === 0)
        .map((call) => ({
          given: argumentsOf(records, call),
          index: keysAt(call.cell).flatMap((key) => partsOf(keys, key)),
        }));
      return [site, learnIndices(samples)];
    }),
  );
  const codes = new Map(keys.map((parts, at) => [JSON.stringify(parts), FIRST_OBJECT_KEY + at]));
  const rows = new Map(strips.map(({ parent, key }, at) => [`${parent} ${key}`, at]));

  function keyFor(parts: Part[], like: number): number {
    if (like < FIRST_OBJECT_KEY && typeof parts[0] === 'number') return parts[0];
    const name = JSON.stringify(parts);
    if (!codes.has(name)) codes.set(name, FIRST_OBJECT_KEY + keys.push(parts) - 1);
    return codes.get(name) ?? 0;
  }
  function rowIn(parent: number, key: number): number {
    const { root, depth } = strips[parent];
    if (!rows.has(`${parent} ${key}`)) {
      const row = { ...newStrip(root, true, 0), parent, key, depth: depth + 1, isTracked: true };
      rows.set(`${parent} ${key}`, strips.push(row) - 1);
    }
    return rows.get(`${parent} ${key}`) ?? NONE;
  }

  for (const call of bases) {
    const [site, given] = [ledger.sites[call.entered], argumentsOf(records, call)];
    const caller = calls[call.parent];
    const like =
      caller?.outcome === 'stored' && ledger.sites[caller.entered] === site ? caller : undefined;
    const index = rules.get(site)?.map((rule) => {
      const part = rule && given[rule.argument];
      return typeof part === 'number' ? part + (rule?.offset ?? 0) : part;
    });
    if (!like || !index?.every((part) => part !== undefined)) {
      call.outcome = 'passed';
      continue;
    }
    const path = keysAt(like.cell).map((key) =>
      keyFor(index.splice(0, partsOf(keys, key).length), key),
    );
    const strip = path.slice(0, -1).reduce(rowIn, strips[ledger.strips[like.cell]].root);
    for (const entry of [call.cell, call.taken].filter((one) => one !== NONE)) {
      [ledger.strips[entry], ledger.keys[entry]] = [strip, path[path.length - 1]];
      if (entry === call.cell) continue;
      retag(ledger, entry, Tag.read);
      ledger.links[entry] = NONE;
    }
  }
}
