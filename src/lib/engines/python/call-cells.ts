/** Which cell a call stands for, as the calls that stored one show. */
import { group } from 'd3-array';
import type { Call } from './calls';
import { FIRST_OBJECT_KEY, type Keyed } from './keys';
import { Flag, Kind, kindAt, NONE, retag, startOf, Tag, tagAt, type Ledger } from './ledger';
import type { Part } from './reply';
import { chainTo, newStrip } from './strips';
import { indexOf, numberText } from './values';

interface Records extends Keyed {
  ledger: Ledger;
  texts: string[];
}

/** For one index of the cell: which argument it is, and what is added to that. */
type IndexRule = { argument: number; offset: number } | undefined;

const MOST_SAMPLES = 40;

function argumentsOf({ ledger, texts }: Records, { entered }: Call): Part[] {
  const parts: Part[] = [];
  for (let entry = startOf(ledger, entered); entry < entered; entry += 1) {
    const value = ledger.values[entry];
    const kind = kindAt(ledger, entry);
    if (kind === Kind.integer) parts.push(value);
    else parts.push(kind === Kind.object ? texts[value] : numberText({ kind, value }));
  }
  return parts;
}

function indexAt(records: Records, entry: number): Part[] {
  const { strips, keys } = records.ledger;
  return indexOf(records, strips[entry], keys[entry]);
}

function gap(index: Part, given: Part): number {
  if (typeof index === 'number' && typeof given === 'number') return index - given;
  return index === given ? 0 : NaN;
}

const someOf = (calls: Call[]) =>
  calls.filter((_, at) => at % Math.ceil(calls.length / MOST_SAMPLES) === 0);

function learnIndices(records: Records, stored: Call[]): IndexRule[] {
  const samples = someOf(stored).map((call) => ({
    given: argumentsOf(records, call),
    index: indexAt(records, call.cell),
  }));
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

/** Nothing where the arguments do not tell. */
function indexByRules(records: Records, rules: IndexRule[], call: Call): Part[] | undefined {
  const given = argumentsOf(records, call);
  const index = rules.flatMap((rule) => {
    const part = rule && given[rule.argument];
    if (part === undefined) return [];
    return typeof part === 'number' ? part + (rule?.offset ?? 0) : part;
  });
  return index.length === rules.length ? index : undefined;
}

/** Finds a cell by its indices, and makes a row and a key for it if the program never did. */
function cellFinder({ strips, keys }: Records) {
  const codes = new Map(keys.map((key, at) => [JSON.stringify(key), FIRST_OBJECT_KEY + at]));
  const rows = new Map(strips.map(({ parent, key }, at) => [`${parent} ${key}`, at]));

  /** Takes as many indices as the key `like` has. */
  function keyFor(index: Part[], holder: number, like: number): number {
    const model = keys[like - FIRST_OBJECT_KEY];
    const { hasRaggedKeys, droppedParts } = strips[holder];
    const isTuple = model && 'parts' in model && !hasRaggedKeys;
    const taken = () => index.shift() ?? '?';
    const key = isTuple
      ? {
          ...model,
          parts: model.parts.map((part, at) => (droppedParts.includes(at) ? part : taken())),
        }
      : { whole: taken() };
    if ('whole' in key && typeof key.whole === 'number' && key.whole < FIRST_OBJECT_KEY)
      return key.whole;
    const name = JSON.stringify(key);
    if (!codes.has(name)) codes.set(name, FIRST_OBJECT_KEY + keys.push(key) - 1);
    return codes.get(name) ?? 0;
  }
  function rowIn(parent: number, key: number, like: number): number {
    const name = `${parent} ${key}`;
    if (!rows.has(name)) {
      const { container, length, initial } = newStrip(strips.length, 0);
      rows.set(name, strips.push({ ...strips[like], container, length, initial, parent, key }) - 1);
    }
    return rows.get(name) ?? NONE;
  }
  return (index: Part[], likeStrip: number, likeKey: number) => {
    const rest = [...index];
    let strip = strips[likeStrip].root;
    for (const like of chainTo(strips, likeStrip))
      strip = rowIn(strip, keyFor(rest, strip, like.key), like.container);
    return { strip, key: keyFor(rest, strip, likeKey) };
  };
}

/** A `return` of some other cell, as of a base case that was filled in beforehand, is no hit. */
function checkHits(records: Records, hits: Call[], stored: Call[], rules: IndexRule[]): void {
  const { ledger, strips } = records;
  const nameAt = (entry: number) => strips[strips[ledger.strips[entry]].root].names[0];
  const names = new Set(someOf(stored).map(({ cell }) => nameAt(cell)));
  const isOwnCell = (call: Call) => {
    const index = indexByRules(records, rules, call);
    return (
      names.has(nameAt(call.cell)) && (!index || `${index}` === `${indexAt(records, call.cell)}`)
    );
  };
  for (const same of group(hits, ({ cell }) => ledger.sites[cell]).values())
    if (!someOf(same).every(isOwnCell)) for (const call of same) call.outcome = 'passed';
}

/** Every cell of a run that is written, as its container and its key. */
function writtenCells({ ledger, strips }: Records): Set<string> {
  const written = new Set<string>();
  for (let entry = 0; entry < ledger.flags.length; entry += 1)
    if (tagAt(ledger, entry) === Tag.write)
      written.add(`${strips[ledger.strips[entry]].container} ${ledger.keys[entry]}`);
  return written;
}

/**
 * A base case is often returned and never stored. Its cell is the one that its arguments would have
 * named, and its result is made a read of that cell. That holds only if the indices alone decide
 * the result: no base case may name a cell that is written, or that has another value in another.
 */
export function placeCalls(records: Records, calls: Call[]): void {
  const { ledger } = records;
  const own = calls.filter(({ entered }) => entered !== NONE);
  let findCell: ReturnType<typeof cellFinder> | undefined;
  let written: Set<string> | undefined;

  function placeBases(bases: Call[], rules: IndexRule[]): void {
    const results = new Map<string, number>();
    const placed: { call: Call; strip: number; key: number }[] = [];
    for (const call of bases) {
      const like = calls[call.parent];
      const isSibling =
        like?.isCellReturned && ledger.sites[like.entered] === ledger.sites[call.entered];
      const index = isSibling ? indexByRules(records, rules, call) : undefined;
      if (!index) continue;
      findCell ??= cellFinder(records);
      written ??= writtenCells(records);
      const cell = findCell(index, ledger.strips[like.cell], ledger.keys[like.cell]);
      const name = `${records.strips[cell.strip].container} ${cell.key}`;
      const result = ledger.values[call.cell];
      if (written.has(name) || (results.get(name) ?? result) !== result) return;
      results.set(name, result);
      placed.push({ call, ...cell });
    }
    for (const { call, strip, key } of placed) {
      call.outcome = 'base';
      for (const entry of [call.cell, call.taken].filter((one) => one !== NONE)) {
        ledger.strips[entry] = strip;
        ledger.keys[entry] = key;
        ledger.flags[entry] |= Flag.unstored;
        ledger.links[entry] = NONE;
      }
      if (call.taken !== NONE) retag(ledger, call.taken, Tag.read);
    }
  }

  for (const same of group(own, ({ entered }) => ledger.sites[entered]).values()) {
    const having = (wanted: Call['outcome']) => same.filter(({ outcome }) => outcome === wanted);
    const stored = having('stored');
    const bases = having('base');
    const rules = stored.length > 0 ? learnIndices(records, stored) : [];
    for (const call of bases) call.outcome = 'passed';
    checkHits(records, having('hit'), stored, rules);
    if (stored.length > 0) placeBases(bases, rules);
  }
}
