/** The inputs that label a table's axes: those whose item depends on one index of the cell alone. */
import { greatest, group } from 'd3-array';
import { memoize } from '../../base/memoize';
import { range, sum } from '../../base/numbers';
import { isByPosition, rowPositionOf, siteOf } from '../decisions/statement';
import type { Grid } from '../layout/grid';
import { oneLine } from '../layout/names';
import type { ProgramTrace } from '../layout/trace';
import { ObjectKind } from '../log/contract';
import { NONE } from '../replay/data/dataflow';
import type { Run } from '../replay/run';
import { valueAt } from '../replay/values';
import { maskAxesOf } from './masks';
import { itemText, sequenceOf, sharedNumber, sightingsOf, type Sighting } from './sightings';

export interface AxisInput {
  axis: number;
  /** The variable or the list, and how the program writes the item, such as `a[i - 1]`. */
  name: string;
  written: string;
  /** The variable that the item is taken from, such as the `a` of `a[i][0]`. */
  root: string;
  /** For a list that the axis indexes: the key of a tick's item is the tick plus this. */
  offset?: number;
  /** How often the program looked at it. */
  looks: number;
  /** The item at a position of the axis. */
  textAt(position: number): string | undefined;
}

const MOST_INPUTS_ON_AN_AXIS = 3;
const MOST_ITEMS_COMPARED = 50;

/** A look for each position of an axis, if all the looks at one position saw the same item. */
function looksByPosition(run: Run, sightings: Sighting[], axis: number) {
  const { values, keys } = run.dataflow;
  const isInRows = rowPositionOf(run, sightings[0].entry) !== NONE;
  // Two cells of a map may hold the same, and are still two items.
  const isSameItem = (one: number, other: number) =>
    values[one] === values[other] &&
    (!isInRows ||
      (keys[one] === keys[other] && rowPositionOf(run, one) === rowPositionOf(run, other)));
  const looks = new Map<number, number>();
  for (const { entry, positions } of sightings) {
    if (!isSameItem(looks.get(positions[axis]) ?? entry, entry)) return undefined;
    looks.set(positions[axis], entry);
  }
  return looks;
}

/** Whether a site only ran along one line of the table, as one that fills a border does. */
const keepsToOneLine = ({ axes }: Grid, sightings: Sighting[], axis: number) =>
  axes.some(
    ({ ticks }, other) =>
      other !== axis &&
      ticks.length > 2 &&
      sightings.every(({ positions }) => positions[other] === sightings[0].positions[other]),
  );

/** Whether a site only ran along a diagonal, where it cannot be told which axis its item goes with. */
const keepsToDiagonal = (sightings: Sighting[]) =>
  sightings[0].positions.length === 2 &&
  sharedNumber(sightings.map(({ positions: [row, column] }) => row - column)) !== undefined;

/** The input that a site's looks are of, if its item follows from the position on one axis. */
function inputOnAxis(
  trace: ProgramTrace,
  grid: Grid,
  sightings: Sighting[],
  axis: number,
): AxisInput | undefined {
  const { run } = trace;
  const { keys, values } = run.dataflow;
  const { ticks } = grid.axes[axis];
  const [{ entry: first }] = sightings;
  const { name, role, span } = siteOf(run, first);
  const isTick = role !== 'read' && grid.axes.some(({ symbol }) => symbol === name);
  const isItem = role !== 'range' && valueAt(run, first).objectKind !== ObjectKind.collection;
  const looks = isItem && !isTick ? looksByPosition(run, sightings, axis) : undefined;
  if (!looks || looks.size < 2 || keepsToOneLine(grid, sightings, axis)) return undefined;

  const written = oneLine(run.code.slice(...span));
  const input = { axis, name, root: name, written, looks: sightings.length };
  const isIndexed = isByPosition(run, first);
  const isPasses = axis === 0 && !!grid.passes;
  if (isIndexed && !isPasses) {
    const offset = sharedNumber(
      sightings.map(({ entry, positions }) => keys[entry] - Number(ticks[positions[axis]])),
    );
    if (offset === undefined || Number.isNaN(offset)) return undefined;
    const { itemAt } = sequenceOf(trace, name);
    return { ...input, offset, textAt: (position) => itemAt(Number(ticks[position]) + offset) };
  }
  // What follows from a set, as `d[0][v]` does where the set is `1 << v`, belongs to no one axis.
  if (maskAxesOf(trace).some((mask) => looksByPosition(run, sightings, mask.axis)))
    return undefined;
  // What is the same all along the axis is a constant of the program.
  const varying = isIndexed ? keys : values;
  if ([...looks.values()].every((entry) => varying[entry] === varying[first])) return undefined;
  function textAt(position: number) {
    const entry = looks?.get(position);
    return entry === undefined ? undefined : itemText(valueAt(run, entry));
  }
  return { ...input, name: isIndexed ? name : written, textAt };
}

/** Of `h[i]` and `h[i - 1]`, the cell's own is the one that is looked at more, or else the nearer. */
function ownOf(sameName: AxisInput[]): AxisInput {
  const looksWith = (offset?: number) =>
    sum(sameName.filter((input) => input.offset === offset).map(({ looks }) => looks));
  const weightOf = ({ offset }: AxisInput) => looksWith(offset) - Math.abs(offset ?? 0) / 10;
  return greatest(sameName, weightOf) ?? sameName[0];
}

/** Whether a variable only carries the item of a list, and so says nothing more. */
function isCopyOf(input: AxisInput, other: AxisInput): boolean {
  const isVariable = ({ name, written }: AxisInput) => name === written;
  const agreesAt = (position: number) =>
    [undefined, other.textAt(position)].includes(input.textAt(position));
  return isVariable(input) && !isVariable(other) && range(0, MOST_ITEMS_COMPARED).every(agreesAt);
}

/** Where the program first has the word that a name starts with. */
const firstMention = ({ code }: Run, { name }: AxisInput) =>
  code.search(new RegExp(`\\b${name.match(/^\w+/)?.[0] ?? ''}\\b`));

/** The inputs of each axis, in the order in which the program first names them. */
export const axisInputsOf = memoize((trace: ProgramTrace): AxisInput[][] => {
  const { run, grid } = trace;
  if (!grid) return [];
  const inputsOf = (sites: Sighting[][]) =>
    sites.flatMap(
      (sightings) =>
        grid.axes.map((_, axis) => inputOnAxis(trace, grid, sightings, axis)).find(Boolean) ?? [],
    );
  const certain = inputsOf(sightingsOf(trace).filter((site) => !keepsToDiagonal(site)));
  const ofDiagonals = inputsOf(sightingsOf(trace).filter(keepsToDiagonal));
  const found = [
    ...certain,
    ...ofDiagonals.filter(({ root }) => !certain.some((other) => other.root === root)),
  ];
  return grid.axes.map((_, axis) => {
    const onAxis = found.filter((input) => input.axis === axis);
    const inputs = [...group(onAxis, ({ name }) => name).values()].map(ownOf);
    return inputs
      .filter((input) => !inputs.some((other) => isCopyOf(input, other)))
      .sort((left, right) => firstMention(run, left) - firstMention(run, right))
      .slice(0, MOST_INPUTS_ON_AN_AXIS);
  });
});

/** The items at a position of an axis, as one text. */
export function itemsAt(trace: ProgramTrace, axis: number, position: number): string {
  const inputs = axisInputsOf(trace)[axis];
  return inputs.flatMap(({ textAt }) => textAt(position) ?? []).join(', ');
}
