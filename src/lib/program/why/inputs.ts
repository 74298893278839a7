/** The inputs that label a table's axes: those whose item depends on one index of the cell alone. */
import { group, greatest } from 'd3-array';
import { memoize } from '../../base/memoize';
import { range } from '../../base/numbers';
import { isByPosition, isInside, siteOf } from '../decisions/statement';
import { turnBefore } from '../decisions/turn';
import { isWriteAction } from '../layout/actions';
import { placeAt, tickPositionsOf, type Grid } from '../layout/grid';
import { oneLine } from '../layout/names';
import type { ProgramTrace } from '../layout/trace';
import { ObjectKind, type Site } from '../log/contract';
import { NONE, startOf, Tag, tagAt } from '../replay/data/dataflow';
import { contentAt } from '../replay/data/history';
import { isInputSite } from '../replay/records/detail-replay';
import type { Run } from '../replay/run';
import { sentenceText, valueAt, valueOf, type Value } from '../replay/values';

/** A list or a text of the input. */
export interface Sequence {
  name: string;
  itemAt(key: number): string | undefined;
}

export interface AxisInput {
  axis: number;
  /** The variable or the list, and how the program writes the item, such as `a[i - 1]`. */
  name: string;
  written: string;
  /** For a list that the axis indexes: the key of a tick's item is the tick plus this. */
  offset?: number;
  /** The item at a position of the axis. */
  textAt(position: number): string | undefined;
}

/** One look at an input, with the cell that was being worked out. */
interface Sighting {
  entry: number;
  positions: number[];
}

/** Of a long run, every so many writes are looked at. A prime does not keep to the same columns. */
const STRIDES = [1, 7, 37, 101];
const MOST_WRITES = 30_000;
const MOST_INPUTS_ON_AN_AXIS = 3;

/** An item as it is set beside a tick: a text has no quotation marks. */
export const itemText = (value: Value) => sentenceText(value).replace(/^(['"])(\S.*)\1$/, '$2');

/** Whether an entry is a look at the input, and not at a table. */
export function isInput(run: Run, entry: number): boolean {
  const { dataflow, tableOf } = run;
  const site = siteOf(run, entry);
  const tag = tagAt(dataflow, entry);
  if (site.role === 'range') return tag === Tag.end;
  if (!isInputSite(site) || !site.name || tag === Tag.link || tag > Tag.end) return false;
  const container = dataflow.containers[entry];
  return container === NONE || (tag === Tag.read && tableOf[container] < 0);
}

/** The looks at the input in some statements. */
export const inputsIn = (run: Run, statements: number[]) =>
  statements
    .flatMap((end) => {
      const isAlone = siteOf(run, end).statement !== run.dataflow.sites[end];
      return isAlone && tagAt(run.dataflow, end) === Tag.end
        ? [end]
        : range(startOf(run.dataflow, end), end - 1);
    })
    .filter((entry) => isInput(run, entry));

/** The looks at the input of each site, from the statements that went into the table's writes. */
export const sightingsOf = memoize(({ run, grid, actions }: ProgramTrace): Sighting[][] => {
  const tableNames = run.tables.flatMap(({ names }) => names);
  const mayBeInput = run.sites.some(
    (site) =>
      (isInputSite(site) || site.role === 'range') && site.name && !tableNames.includes(site.name),
  );
  if (!grid || !mayBeInput) return [];
  const stride = STRIDES.find((one) => actions.length / one <= MOST_WRITES) ?? STRIDES[3];
  const sightings: Sighting[] = [];
  /** The variables of the loops around a write that run while its cell stays the same. */
  const countersInside = memoize((write: Site) =>
    run.sites
      .filter(({ role }) => role === 'turn' || role === 'iteration')
      .filter(
        ({ loopDepth, span }) =>
          !write.isAppend && loopDepth > write.loopDepth && isInside(write.span, span),
      )
      .flatMap(({ parameters }) => parameters),
  );
  for (let at = 0; at < actions.length; at += stride) {
    const write = actions[at];
    const place = isWriteAction(write) ? placeAt(run, grid, write) : NONE;
    if (place === NONE) continue;
    const positions = tickPositionsOf(grid, place);
    const { statements, isOfCell } = turnBefore(run, write);
    const innerCounters = countersInside(siteOf(run, write));
    for (const entry of inputsIn(run, [...(isOfCell ? statements : []), write]))
      if (!innerCounters.includes(siteOf(run, entry).name)) sightings.push({ entry, positions });
  }
  return [...group(sightings, ({ entry }) => run.dataflow.sites[entry]).values()];
});

/** An input by its name. Items that were never looked at are known if it is a list that the log has. */
export function sequenceOf(trace: ProgramTrace, name: string): Sequence {
  const { run, actions } = trace;
  const seen = new Map<number, number>();
  for (const sightings of sightingsOf(trace))
    if (siteOf(run, sightings[0].entry).name === name && isByPosition(run, sightings[0].entry))
      for (const { entry } of sightings) seen.set(run.dataflow.keys[entry], entry);
  const lists = run.containers.filter(
    ({ names, depth, isDict }) => depth === 0 && !isDict && names.includes(name),
  );
  const time = actions.findLast(isWriteAction) ?? 0;
  return {
    name,
    itemAt(key) {
      const entry = seen.get(key);
      if (entry !== undefined) return itemText(valueAt(run, entry));
      const content =
        lists.length === 1 && key >= 0 && contentAt(run, lists[0].original, key, time);
      return content ? itemText(valueOf(run, content.kind, content.value)) : undefined;
    },
  };
}

/** The one number that some numbers all are, if they are. */
export const sharedNumber = (numbers: number[]) =>
  numbers.every((number) => number === numbers[0]) ? numbers[0] : undefined;

/** The input that a site's looks are of, if its item follows from the position on one axis. */
function inputOnAxis(trace: ProgramTrace, grid: Grid, sightings: Sighting[], axis: number) {
  const { run } = trace;
  const { keys, values } = run.dataflow;
  const entries = new Map<number, number>();
  for (const { entry, positions } of sightings) {
    if (values[entries.get(positions[axis]) ?? entry] !== values[entry]) return undefined;
    entries.set(positions[axis], entry);
  }
  const [{ entry: first }] = sightings;
  // A line that only fills a border says nothing of the other rows.
  const staysOn = (other: number) =>
    other !== axis &&
    grid.axes[other].ticks.length > 2 &&
    sightings.every(({ positions }) => positions[other] === sightings[0].positions[other]);
  if ([...grid.axes.keys()].some(staysOn)) return undefined;
  const { name, role, span } = siteOf(run, first);
  const isTooLong = valueAt(run, first).objectKind === ObjectKind.collection;
  if (entries.size < 2 || role === 'range' || isTooLong) return undefined;
  const written = oneLine(run.code.slice(...span));
  const { ticks } = grid.axes[axis];
  const isPasses = axis === 0 && !!grid.passes;
  const offset =
    isByPosition(run, first) && !isPasses
      ? sharedNumber(
          sightings.map(({ entry, positions }) => keys[entry] - Number(ticks[positions[axis]])),
        )
      : undefined;
  if (offset !== undefined) {
    const { itemAt } = sequenceOf(trace, name);
    return {
      axis,
      name,
      written,
      offset,
      textAt: (at: number) => itemAt(Number(ticks[at]) + offset),
    };
  }
  const hasKeys = isByPosition(run, first) && isPasses;
  const varying = hasKeys ? keys : values;
  const isSame = [...entries.values()].every((entry) => varying[entry] === varying[first]);
  // What is only the tick itself, or is indexed by something else, labels nothing.
  const isTick = role !== 'read' && name === grid.axes[axis].symbol;
  if (isSame || isTick || (isByPosition(run, first) && !isPasses)) return undefined;
  function textAt(position: number) {
    const entry = entries.get(position);
    return entry === undefined ? undefined : itemText(valueAt(run, entry));
  }
  return { axis, name: hasKeys ? name : written, written, textAt };
}

/** The inputs of each axis, in the order in which the program first names them. */
export const axisInputsOf = memoize((trace: ProgramTrace): AxisInput[][] => {
  const { run, grid } = trace;
  if (!grid) return [];
  const found = sightingsOf(trace).flatMap((sightings) => {
    const input: AxisInput | undefined = grid.axes
      .map((_, axis) => inputOnAxis(trace, grid, sightings, axis))
      .find(Boolean);
    return input ? [{ input, count: sightings.length }] : [];
  });
  return grid.axes.map((_, axis) => {
    const onAxis = found.filter(({ input }) => input.axis === axis);
    // Of `h[i]` and `h[i - 1]`, the one that is looked at more often is the cell's own.
    const inputs = [...group(onAxis, ({ input }) => input.name).values()].flatMap((same) => {
      const weightOf = ({ input: { offset = 0 } }: (typeof same)[number]) =>
        same.reduce((sum, one) => sum + ((one.input.offset ?? 0) === offset ? one.count : 0), 0) -
        Math.abs(offset) / 10;
      return greatest(same, weightOf)?.input ?? [];
    });
    const positions = range(0, Math.min(grid.axes[axis].ticks.length, 50) - 1);
    // A variable that only carries another input's item says nothing more.
    const isCopy = (input: AxisInput) =>
      input.offset === undefined &&
      inputs.some(
        (other) =>
          other !== input &&
          (other.offset !== undefined ||
            (other.written !== other.name && input.written === input.name)) &&
          positions.every((at) => [undefined, other.textAt(at)].includes(input.textAt(at))),
      );
    const firstNamed = ({ name }: AxisInput) =>
      run.code.search(new RegExp(`\\b${name.match(/^\w+/)?.[0] ?? ''}\\b`));
    return inputs
      .filter((input) => !isCopy(input))
      .sort((left, right) => firstNamed(left) - firstNamed(right))
      .slice(0, MOST_INPUTS_ON_AN_AXIS);
  });
});

/** The items at a position of an axis, as one text. */
export const itemsAt = (trace: ProgramTrace, axis: number, position: number) =>
  axisInputsOf(trace)
    [axis].flatMap(({ textAt }) => textAt(position) ?? [])
    .join(', ');
