/** Which cell a call stands for, as the calls that stored one show. */
import { group } from 'd3-array';
import type { Call } from './calls';
import { FIRST_OBJECT_KEY, Kind, type IndexPart } from '../log/contract';
import { type Keyed } from './keys';
import { Flag, kindAt, NONE, retag, startOf, Tag, tagAt, type Dataflow } from './dataflow';
import { chainTo, newContainer } from './containers';
import { indexOf, numberText } from './values';

interface Records extends Keyed {
  dataflow: Dataflow;
  texts: string[];
}

/** For one index of the cell: which argument it is, and what is added to that. */
type IndexRule = { argument: number; offset: number } | undefined;

const MOST_SAMPLES = 40;

function argumentsOf({ dataflow, texts, notation }: Records, { entered }: Call): IndexPart[] {
  const parts: IndexPart[] = [];
  for (let entry = startOf(dataflow, entered); entry < entered; entry += 1) {
    const value = dataflow.values[entry];
    const kind = kindAt(dataflow, entry);
    if (kind === Kind.integer) parts.push(value);
    else parts.push(kind === Kind.object ? texts[value] : numberText(notation, { kind, value }));
  }
  return parts;
}

function indexAt(records: Records, entry: number): IndexPart[] {
  const { containers, keys } = records.dataflow;
  return indexOf(records, containers[entry], keys[entry]);
}

function gap(index: IndexPart, given: IndexPart): number {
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
function indexByRules(records: Records, rules: IndexRule[], call: Call): IndexPart[] | undefined {
  const given = argumentsOf(records, call);
  const index = rules.flatMap((rule) => {
    const part = rule && given[rule.argument];
    if (part === undefined) return [];
    return typeof part === 'number' ? part + (rule?.offset ?? 0) : part;
  });
  return index.length === rules.length ? index : undefined;
}

/** Finds a cell by its indices, and makes a row and a key for it if the program never did. */
function cellFinder({ containers, keys }: Records) {
  const codes = new Map(keys.map((key, at) => [JSON.stringify(key), FIRST_OBJECT_KEY + at]));
  const rows = new Map(containers.map(({ parent, key }, at) => [`${parent} ${key}`, at]));

  /** Takes as many indices as the key `like` has. */
  function keyFor(index: IndexPart[], holder: number, like: number): number {
    const model = keys[like - FIRST_OBJECT_KEY];
    const { hasRaggedKeys, droppedParts } = containers[holder];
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
      const { original, length, initial } = newContainer(containers.length, 0);
      rows.set(
        name,
        containers.push({ ...containers[like], original, length, initial, parent, key }) - 1,
      );
    }
    return rows.get(name) ?? NONE;
  }
  return (index: IndexPart[], likeContainer: number, likeKey: number) => {
    const rest = [...index];
    let container = containers[likeContainer].root;
    for (const like of chainTo(containers, likeContainer))
      container = rowIn(container, keyFor(rest, container, like.key), like.original);
    return { container, key: keyFor(rest, container, likeKey) };
  };
}

/** A `return` of some other cell, as of a base case that was filled in beforehand, is no hit. */
function checkHits(records: Records, hits: Call[], stored: Call[], rules: IndexRule[]): void {
  const { dataflow, containers } = records;
  const nameAt = (entry: number) =>
    containers[containers[dataflow.containers[entry]].root].names[0];
  const names = new Set(someOf(stored).map(({ cell }) => nameAt(cell)));
  const isOwnCell = (call: Call) => {
    const index = indexByRules(records, rules, call);
    return (
      names.has(nameAt(call.cell)) && (!index || `${index}` === `${indexAt(records, call.cell)}`)
    );
  };
  for (const same of group(hits, ({ cell }) => dataflow.sites[cell]).values())
    if (!someOf(same).every(isOwnCell)) for (const call of same) call.outcome = 'passed';
}

/** Every cell of a run that is written, as its original and its key. */
function writtenCells({ dataflow, containers }: Records): Set<string> {
  const written = new Set<string>();
  for (let entry = 0; entry < dataflow.flags.length; entry += 1)
    if (tagAt(dataflow, entry) === Tag.write)
      written.add(`${containers[dataflow.containers[entry]].original} ${dataflow.keys[entry]}`);
  return written;
}

/**
 * A base case is often returned and never stored. Its cell is the one that its arguments would have
 * named, and its result is made a read of that cell. That holds only if the indices alone decide
 * the result: no base case may name a cell that is written, or that has another value in another.
 */
export function placeCalls(records: Records, calls: Call[]): void {
  const { dataflow } = records;
  const own = calls.filter(({ entered }) => entered !== NONE);
  let findCell: ReturnType<typeof cellFinder> | undefined;
  let written: Set<string> | undefined;

  function placeBases(bases: Call[], rules: IndexRule[]): void {
    const results = new Map<string, number>();
    const placed: { call: Call; container: number; key: number }[] = [];
    for (const call of bases) {
      const like = calls[call.parent];
      const isSibling =
        like?.isCellReturned && dataflow.sites[like.entered] === dataflow.sites[call.entered];
      const index = isSibling ? indexByRules(records, rules, call) : undefined;
      if (!index) continue;
      findCell ??= cellFinder(records);
      written ??= writtenCells(records);
      const cell = findCell(index, dataflow.containers[like.cell], dataflow.keys[like.cell]);
      const name = `${records.containers[cell.container].original} ${cell.key}`;
      const result = dataflow.values[call.cell];
      if (written.has(name) || (results.get(name) ?? result) !== result) return;
      results.set(name, result);
      placed.push({ call, ...cell });
    }
    for (const { call, container, key } of placed) {
      call.outcome = 'base';
      for (const entry of [call.cell, call.taken].filter((one) => one !== NONE)) {
        dataflow.containers[entry] = container;
        dataflow.keys[entry] = key;
        dataflow.flags[entry] |= Flag.unstored;
        dataflow.links[entry] = NONE;
      }
      if (call.taken !== NONE) retag(dataflow, call.taken, Tag.read);
    }
  }

  for (const same of group(own, ({ entered }) => dataflow.sites[entered]).values()) {
    const having = (wanted: Call['outcome']) => same.filter(({ outcome }) => outcome === wanted);
    const stored = having('stored');
    const bases = having('base');
    const rules = stored.length > 0 ? learnIndices(records, stored) : [];
    for (const call of bases) call.outcome = 'passed';
    checkHits(records, having('hit'), stored, rules);
    if (stored.length > 0) placeBases(bases, rules);
  }
}
