/** What is said of the choices on the way to the answer. */
import { group } from 'd3-array';
import { memoize } from '../../../base/memoize';
import { listed, range } from '../../../base/numbers';
import {
  axisInputsOf,
  choicesOf,
  counterOf,
  generalNameOf,
  itemsAt,
  Kind,
  maskAxesOf,
  membersOf,
  nameAt,
  NONE,
  placeAt,
  sentenceText,
  stretchesOf,
  tickPositionsOf,
  valueAt,
  valueIn,
  winningPath,
  type Choice,
  type Grid,
  type ProgramTrace,
  type Stretches,
} from '../../../program';
import { sentences } from '../../sentences';
import { nameOfCandidate, typicalDecisionOf } from './candidates';
import { nameOfPlace } from './sheet';

/** One choice that changed the value or used an item. */
export interface ToldChoice {
  choice: Choice;
  /** What a comment calls it, or else the variable that carried it. */
  name?: string;
  /** The items that it took, or the parts that it split a stretch into. */
  items?: string;
  /** The positions, on each axis, that it moved on to. */
  moved: [axis: number, position: number][];
  cellName: string;
  value: string;
}

const LONGEST_SENTENCES = 120;
const MOST_ITEMS_IN_A_PART = 7;

/** A stretch by its items, or by its ends if it is long or its items are not known. */
export function stretchInWords({ sequence, endsOf }: Stretches, place: number): string {
  const [first, last] = endsOf(place);
  const items =
    last - first < MOST_ITEMS_IN_A_PART
      ? range(first, last).map((key) => sequence?.itemAt(key))
      : [];
  if (items.length === 0 || items.includes(undefined))
    return first === last ? `${first}` : `${first}–${last}`;
  return items.join(items.every((item) => /^\D$/u.test(item ?? '')) ? '' : ' ');
}

/** The axes along which a choice moved, or whose item it used. A pass's item is always used. */
function movedBy(trace: ProgramTrace, grid: Grid, choice: Choice): ToldChoice['moved'] {
  const { place, sources, inputs } = choice;
  const isUsed = (axis: number) =>
    (axis === 0 && !!grid.passes) ||
    axisInputsOf(trace)[axis].some(({ name }) => inputs.includes(name));
  // Where a value came from a call that is not drawn, it is not known along which axes it moved.
  const isUnknown = sources.length === 0 && grid.axes.length > 1 && trace.run.calls.length > 0;
  const from = sources.length === 1 || isUnknown ? tickPositionsOf(grid, sources[0] ?? place) : [];
  return [...tickPositionsOf(grid, place).entries()].filter(
    ([axis, at]) => from[axis] !== at || isUsed(axis),
  );
}

function itemsOf(trace: ProgramTrace, grid: Grid, choice: Choice): string | undefined {
  const { place, sources } = choice;
  const stretches = stretchesOf(trace);
  if (stretches && sources.length > 1)
    return sources.map((source) => stretchInWords(stretches, source)).join(' | ');
  // A cut that has an empty part loses no items at the ends.
  const cut = stretches && choice.winner && counterOf(trace, choice.winner);
  if (cut) return cut;
  if (stretches) {
    const [first, last] = stretches.endsOf(place);
    const [from, to] = sources.length > 0 ? stretches.endsOf(sources[0]) : [Infinity, 0];
    const dropped = range(first, last).filter((key) => key < from || key > to);
    const ends = dropped.map((key) => stretches.sequence?.itemAt(key) ?? key);
    return ends.length > 1 ? `(${ends.join(', ')})` : ends.join();
  }
  const [mask] = maskAxesOf(trace);
  if (mask && sources.length === 1) {
    const [to, from] = [place, sources[0]].map((one) =>
      Number(grid.axes[mask.axis].ticks[tickPositionsOf(grid, one)[mask.axis]]),
    );
    if (to !== from) return membersOf(to ^ from).join(', ');
  }
  const texts = movedBy(trace, grid, choice).flatMap(([axis, position]) => {
    const { symbol, ticks } = grid.axes[axis];
    const isPasses = axis === 0 && grid.passes && axisInputsOf(trace)[0].length === 0;
    const text =
      isPasses && symbol ? `${symbol} = ${ticks[position]}` : itemsAt(trace, axis, position);
    if (!text) return [];
    return [axisInputsOf(trace)[axis].length > 1 ? `(${text})` : text];
  });
  // Equal items of two inputs are one match. Those at two positions of one input are two items.
  const [rows = [], columns = []] = axisInputsOf(trace);
  const [row, column] = tickPositionsOf(grid, place).map((at, axis) =>
    Number(grid.axes[axis].ticks[at]),
  );
  const areTwoItems = rows.some(({ name, offset = NaN }) =>
    columns.some(
      (other) => other.name === name && Math.abs(row + offset - column - (other.offset ?? NaN)) > 0,
    ),
  );
  const distinct = areTwoItems ? texts : [...new Set(texts)];
  if (distinct.length > 1) return `(${distinct.join(', ')})`;
  return distinct[0] ?? (choice.winner && counterOf(trace, choice.winner));
}

const isExplained = ({ name, items }: ToldChoice) => !!(name || items);

export const toldChoicesOf = memoize((trace: ProgramTrace): ToldChoice[] => {
  const { run, grid } = trace;
  if (!grid || run.ending) return [];
  const told = choicesOf(trace)
    .filter(({ isTelling }) => isTelling)
    .map((choice) => ({
      choice,
      name: choice.winner && nameOfCandidate(trace, choice.winner),
      items: itemsOf(trace, grid, choice),
      moved: movedBy(trace, grid, choice),
      cellName: nameAt(run, choice.entry),
      value: sentenceText(valueAt(run, choice.entry)),
    }));
  // A path that neither names nor items explain is told by its arrows alone.
  if (!told.some(isExplained)) return [];
  // Where a path starts is no choice, unless it is in a pass whose item is not known.
  const hasItems = !!grid.passes && axisInputsOf(trace)[0].length > 0;
  const isChoice = ({ winner, sources }: Choice) =>
    !!winner && !winner.isHeld && (hasItems || sources.length > 0);
  return told.filter((one) => isExplained(one) || isChoice(one.choice));
});

/** Where a path starts belongs among its items, but not among choices that have names. */
export function withoutStart(told: ToldChoice[]): ToldChoice[] {
  const moves = told.filter(({ choice }) => !choice.isStart);
  return moves.some(({ name }) => name) ? moves : told;
}

const itemsIn = (told: ToldChoice[]) =>
  listed(told.map(({ items, cellName }) => items ?? cellName));

/** Says what the items of a path with no names are. */
function itemsInWords(trace: ProgramTrace, told: ToldChoice[]): string {
  const items = itemsIn(told);
  const names = [...new Set(axisInputsOf(trace).flatMap((all) => all.map(({ name }) => name)))];
  if (maskAxesOf(trace).length > 0) return `The members along the path are ${items}.`;
  if (names.length === 0 || items.includes(' = '))
    return `The choices along the path are ${items}.`;
  // A path between two inputs also passes items that it only matches.
  const isBetweenInputs =
    !stretchesOf(trace) && axisInputsOf(trace).filter(({ length }) => length > 0).length > 1;
  if (isBetweenInputs && told.every(({ choice }) => choice.isChanged))
    return `Along the path, the value changes at ${items}.`;
  return `The items of ${listed(names)} along the path are ${items}.`;
}

const startingCellInWords = (name: string, value: string) =>
  `The path starts from ${name}, which is ${value}.`;

function pathInWords(trace: ProgramTrace, told: ToldChoice[]): string {
  const byName = [...group(told, ({ name }) => name)];
  // Names that differ only in their numbers say less than the items do.
  const generalNames = new Set(
    told.flatMap(({ choice: { winner } }) => (winner && generalNameOf(trace, winner)) ?? []),
  );
  const isOneWay =
    byName.length > 1 &&
    generalNames.size === 1 &&
    told.every(({ name, items, choice }) => items && (name || choice.sources.length === 0));
  if (isOneWay || (byName.length === 1 && !told[0].name)) return itemsInWords(trace, told);
  const moves = withoutStart(told);
  const start = told.find((one) => !moves.includes(one) && one.value !== '0');
  const titles = moves.map(({ name, items, cellName }) =>
    name ? `“${name}”` : (items ?? cellName),
  );
  return sentences(
    moves.length > 1 && moves.every(({ name }) => name && name === moves[0].name)
      ? `Along the path, ${titles[0]} is chosen at ${itemsIn(moves)}.`
      : `Along the path, it chose ${listed(titles)}.`,
    start && startingCellInWords(start.cellName, start.value),
  );
}

/** A path may begin at a base case that already has a value, which its choices do not account for. */
function startInWords(trace: ProgramTrace, told: ToldChoice[]): string | undefined {
  const { run, grid } = trace;
  const start = winningPath(trace).at(-1);
  if (grid?.axes.length !== 2 || grid.passes || !start || stretchesOf(trace)) return undefined;
  const place = placeAt(run, grid, start.entry, start.key, start.container);
  const value = place === NONE ? undefined : valueIn(run, grid, place, start.entry);
  const isTold = told.some(({ choice }) => choice.place === place);
  if (!value?.number || value.kind === Kind.boolean || isTold) return undefined;
  if (value.isUnstored) return `The path starts from a base case of ${sentenceText(value)}.`;
  return startingCellInWords(nameOfPlace(run, grid, place), sentenceText(value));
}

export function choicesInWords(trace: ProgramTrace): string | undefined {
  const told = toldChoicesOf(trace);
  if (told.length === 0) return undefined;
  const [{ items, choice }] = told;
  if (stretchesOf(trace) && choice.sources.length > 1 && told.length === 1)
    return `The whole is split into ${items}.`;
  if (stretchesOf(trace) && choice.sources.length > 1)
    return `The whole is split into ${items}, and so on. The cuts are numbered.`;
  const words = sentences(pathInWords(trace, told), startInWords(trace, told));
  if (words.length <= LONGEST_SENTENCES && told.every(isExplained)) return words;
  // Only a table that weighs candidates has a list.
  return typicalDecisionOf(trace) && 'The list shows what the path chose.';
}
