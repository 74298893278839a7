/** Works out which cell each call stands for, from the calls that stored a cell. */
import { group } from 'd3-array';
import type { Call } from './data/calls';
import { FIRST_OBJECT_KEY, Kind, type IndexPart } from '../log/contract';
import { type KeyContext } from './data/keys';
import { Flag, kindAt, NONE, retag, startOf, Tag, tagAt, type Dataflow } from './data/dataflow';
import { chainTo, newContainer } from './data/containers';
import { indexOf, numberText } from './values';

interface CallContext extends KeyContext {
  dataflow: Dataflow;
  texts: string[];
}

/** Says which argument gives one index of a call's cell, and what is added to that argument. */
type IndexRule = { argument: number; offset: number } | undefined;

const MOST_SAMPLES = 40;

function argumentsOf(
  { dataflow, texts, notation }: CallContext,
  { argumentsEnd }: Call,
): IndexPart[] {
  const parts: IndexPart[] = [];
  for (let entry = startOf(dataflow, argumentsEnd); entry < argumentsEnd; entry += 1) {
    const value = dataflow.values[entry];
    const kind = kindAt(dataflow, entry);
    if (kind === Kind.integer) parts.push(value);
    else parts.push(kind === Kind.object ? texts[value] : numberText(notation, { kind, value }));
  }
  return parts;
}

function indexAt(context: CallContext, entry: number): IndexPart[] {
  const { containers, keys } = context.dataflow;
  return indexOf(context, containers[entry], keys[entry]);
}

/** Texts have an offset of 0 if they are equal, and otherwise `NaN`. */
function offsetBetween(index: IndexPart, argument: IndexPart): number {
  if (typeof index === 'number' && typeof argument === 'number') return index - argument;
  return index === argument ? 0 : NaN;
}

const sampleOf = (calls: Call[]) =>
  calls.filter((_, at) => at % Math.ceil(calls.length / MOST_SAMPLES) === 0);

function learnIndices(context: CallContext, stored: Call[]): IndexRule[] {
  const samples = sampleOf(stored).map((call) => ({
    args: argumentsOf(context, call),
    index: indexAt(context, call.cell),
  }));
  const [{ args, index }] = samples;
  const used = new Set<number>();
  return index.map((part, axis) => {
    const fitting = args
      .map((value, argument) => ({ argument, offset: offsetBetween(part, value) }))
      .filter(({ argument, offset }) =>
        samples.every(
          (sample) => offsetBetween(sample.index[axis], sample.args[argument]) === offset,
        ),
      )
      .sort((left, right) => Math.abs(left.offset) - Math.abs(right.offset));
    const chosen = fitting.find(({ argument }) => !used.has(argument));
    if (chosen) used.add(chosen.argument);
    return chosen;
  });
}

/** The indices of a call's cell, or `undefined` if its arguments do not give all of them. */
function indexByRules(
  context: CallContext,
  rules: IndexRule[],
  call: Call,
): IndexPart[] | undefined {
  const args = argumentsOf(context, call);
  const index: IndexPart[] = [];
  for (const rule of rules) {
    if (!rule) return undefined;
    const part = args[rule.argument];
    if (part === undefined) return undefined;
    index.push(typeof part === 'number' ? part + rule.offset : part);
  }
  return index;
}

/** Finds a cell by its indices, and makes a row and a key for it if the program never did. */
function cellFinder({ containers, keys }: CallContext) {
  const codes = new Map(keys.map((key, at) => [JSON.stringify(key), FIRST_OBJECT_KEY + at]));
  const rows = new Map(containers.map(({ parent, key }, at) => [`${parent} ${key}`, at]));

  /** Makes a key of the same shape as `modelKey`, and removes the parts that it uses from `index`. */
  function keyFor(index: IndexPart[], parent: number, modelKey: number): number {
    const model = keys[modelKey - FIRST_OBJECT_KEY];
    const { hasRaggedKeys, droppedParts } = containers[parent];
    const isTuple = model && 'parts' in model && !hasRaggedKeys;
    const nextPart = () => index.shift() ?? '?';
    const key = isTuple
      ? {
          ...model,
          parts: model.parts.map((part, at) => (droppedParts.includes(at) ? part : nextPart())),
        }
      : { whole: nextPart() };
    if ('whole' in key && typeof key.whole === 'number' && key.whole < FIRST_OBJECT_KEY)
      return key.whole;
    const name = JSON.stringify(key);
    if (!codes.has(name)) {
      codes.set(name, FIRST_OBJECT_KEY + keys.length);
      keys.push(key);
    }
    return codes.get(name) ?? 0;
  }
  function rowIn(parent: number, key: number, model: number): number {
    const name = `${parent} ${key}`;
    if (!rows.has(name)) {
      const { original, length, initial } = newContainer(containers.length, 0);
      rows.set(name, containers.length);
      containers.push({ ...containers[model], original, length, initial, parent, key });
    }
    return rows.get(name) ?? NONE;
  }
  return (index: IndexPart[], modelContainer: number, modelKey: number) => {
    const rest = [...index];
    let container = containers[modelContainer].root;
    for (const model of chainTo(containers, modelContainer))
      container = rowIn(container, keyFor(rest, container, model.key), model.original);
    return { container, key: keyFor(rest, container, modelKey) };
  };
}

/**
 * A call is no memo hit if it returns another call's cell, such as a base case filled in earlier.
 */
function checkHits(context: CallContext, hits: Call[], stored: Call[], rules: IndexRule[]): void {
  const { dataflow, containers } = context;
  const nameAt = (entry: number) =>
    containers[containers[dataflow.containers[entry]].root].names[0];
  const names = new Set(sampleOf(stored).map(({ cell }) => nameAt(cell)));
  const isOwnCell = (call: Call) => {
    const index = indexByRules(context, rules, call);
    return (
      names.has(nameAt(call.cell)) && (!index || `${index}` === `${indexAt(context, call.cell)}`)
    );
  };
  for (const callsOfSite of group(hits, ({ cell }) => dataflow.sites[cell]).values())
    if (!sampleOf(callsOfSite).every(isOwnCell))
      for (const call of callsOfSite) call.outcome = 'passed';
}

/** Every cell that the run writes, as its original and its key. */
function writtenCells({ dataflow, containers }: CallContext): Set<string> {
  const written = new Set<string>();
  for (let entry = 0; entry < dataflow.flags.length; entry += 1)
    if (tagAt(dataflow, entry) === Tag.write)
      written.add(`${containers[dataflow.containers[entry]].original} ${dataflow.keys[entry]}`);
  return written;
}

/**
 * A base case is often returned and never stored. It is given the cell that its arguments name, and
 * its result becomes a read of that cell. This is done only if the indices alone decide the result:
 * no base case may name a written cell, and two that name one cell must agree.
 */
export function placeCalls(context: CallContext, calls: Call[]): void {
  const { dataflow } = context;
  const loggedCalls = calls.filter(({ argumentsEnd }) => argumentsEnd !== NONE);
  let findCell: ReturnType<typeof cellFinder> | undefined;
  let written: Set<string> | undefined;

  /** The cell that a call's arguments name, in the table of another call's cell. */
  function cellBeside(model: Call, call: Call, rules: IndexRule[]) {
    const index = indexByRules(context, rules, call);
    if (!index) return undefined;
    findCell ??= cellFinder(context);
    written ??= writtenCells(context);
    const cell = findCell(index, dataflow.containers[model.cell], dataflow.keys[model.cell]);
    const name = `${context.containers[cell.container].original} ${cell.key}`;
    return { ...cell, name, isWritten: written.has(name) };
  }

  /** The caller of a call, if that stands for a cell of the same function. */
  function modelOf(call: Call): Call | undefined {
    const model = calls[call.parent];
    const hasCell = model?.isCellReturned || model?.outcome === 'relayed';
    const isSibling =
      hasCell && dataflow.sites[model.argumentsEnd] === dataflow.sites[call.argumentsEnd];
    return isSibling ? model : undefined;
  }

  /** `ofFunction` are all the calls of one function, in order. */
  function placeRelays(ofFunction: Call[], rules: IndexRule[]): void {
    for (const [at, call] of ofFunction.entries()) {
      const isInside = (other?: Call) => !!other && other.start < call.end;
      if (call.outcome !== 'passed' || !call.hasResult || !isInside(ofFunction[at + 1])) continue;
      let model = modelOf(call);
      for (let later = at + 1; !model && isInside(ofFunction[later]); later += 1)
        if (ofFunction[later].isCellReturned) model = ofFunction[later];
      const cell = model && cellBeside(model, call, rules);
      if (!cell || cell.isWritten) continue;
      call.outcome = 'relayed';
      call.cell = call.argumentsEnd;
      dataflow.containers[call.cell] = cell.container;
      dataflow.keys[call.cell] = cell.key;
    }
  }

  function placeBases(bases: Call[], rules: IndexRule[]): void {
    const results = new Map<string, number>();
    const placements: { call: Call; container: number; key: number }[] = [];
    for (const call of bases) {
      const model = modelOf(call);
      const cell = model && cellBeside(model, call, rules);
      if (!cell) continue;
      const result = dataflow.values[call.cell];
      if (cell.isWritten || (results.get(cell.name) ?? result) !== result) return;
      results.set(cell.name, result);
      placements.push({ call, ...cell });
    }
    for (const { call, container, key } of placements) {
      call.outcome = 'base';
      for (const entry of [call.cell, call.resultEntry]) {
        if (entry === NONE) continue;
        dataflow.containers[entry] = container;
        dataflow.keys[entry] = key;
        dataflow.flags[entry] |= Flag.unstored;
        dataflow.links[entry] = NONE;
      }
      if (call.resultEntry !== NONE) retag(dataflow, call.resultEntry, Tag.read);
    }
  }

  for (const callsOfSite of group(
    loggedCalls,
    ({ argumentsEnd }) => dataflow.sites[argumentsEnd],
  ).values()) {
    const withOutcome = (wanted: Call['outcome']) =>
      callsOfSite.filter(({ outcome }) => outcome === wanted);
    const stored = withOutcome('stored');
    const bases = withOutcome('base');
    const rules = stored.length > 0 ? learnIndices(context, stored) : [];
    for (const call of bases) call.outcome = 'passed';
    checkHits(context, withOutcome('hit'), stored, rules);
    if (stored.length === 0) continue;
    if (!rules.some(Boolean)) for (const call of stored) call.isCellForeign = !call.isCellReturned;
    if (stored.every(({ isCellReturned }) => isCellReturned)) placeRelays(callsOfSite, rules);
    placeBases(bases, rules);
  }
}
