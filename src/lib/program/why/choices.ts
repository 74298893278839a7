/** What the winners chose on the way to the answer. */
import { pairs, sort } from 'd3-array';
import { memoize } from '../../base/memoize';
import { sum } from '../../base/numbers';
import { isChoosing, type Candidate } from '../decisions/candidate';
import { readsOfCandidate } from '../decisions/decision';
import { siteOf } from '../decisions/statement';
import { isInside } from '../log/site';
import { writeSeenBy } from '../layout/answer';
import { placeAt, tickPositionsOf, type Grid } from '../layout/grid';
import { decisionAt } from '../layout/updates';
import { winningPath, type ProgramTrace } from '../layout/trace';
import { inAnyTable } from '../layout/writes';
import { Kind } from '../log/contract';
import { isSameCell, isWriteEntry, NONE, Tag, tagAt } from '../replay/data/dataflow';
import { valueAt } from '../replay/values';
import { winnersOf } from '../replay/winners';
import { counterOf } from './candidate-names';
import { maskAxesOf } from './masks';
import { inputsIn } from './sightings';
import { indicesAt, stretchesOf } from './stretch';

/** One cell on the way to the answer, and the candidate that gave it its value. */
export interface Choice {
  place: number;
  /** The entry that has the cell's value. */
  entry: number;
  /** The cell that a path starts from may only hold what it was given. */
  winner?: Candidate;
  /** The inputs that the winner looked at, by their names. */
  inputs: string[];
  /** The places that the winner read. */
  sources: number[];
  isChanged?: boolean;
  /** The path begins here, at a value that no item went into. */
  isStart?: boolean;
  /** The winner changed the value, used an item or was one turn of a loop. It did not just hand a value on. */
  isTelling: boolean;
}

/** A longer path is drawn, but its choices are not listed. */
const MOST_CHOICES = 3000;
const MOST_SPLITS = 200;

function choiceAt(trace: ProgramTrace, grid: Grid, write: number) {
  const { run } = trace;
  const { dataflow } = run;
  const { rule, winner } = decisionAt(trace, write);
  const place = placeAt(run, grid, write);
  if (!winner || place === NONE || !(isChoosing(rule) || rule === 'only')) return undefined;
  const reads = readsOfCandidate(run, winner, false).filter(
    (read) => placeAt(run, grid, read) !== NONE,
  );
  const value = valueAt(run, write);
  const isChanged =
    reads.length === 1 && tagAt(dataflow, reads[0]) === Tag.read
      ? valueAt(run, reads[0]).text !== value.text
      : reads.length > 0 || value.number !== 0;
  const inputs = inputsIn(run, [winner.statement])
    .map((entry) => siteOf(run, entry))
    .filter(({ isDeciding, span }) => !isDeciding && isInside(span, winner.span))
    .map(({ name }) => name);
  const sources = reads.map((read) => placeAt(run, grid, read)).filter((one) => one !== place);
  // A truth value is the same all along its path, so what tells is a move to another column.
  const columnOf = (one: number) => tickPositionsOf(grid, one).at(-1);
  const hasMoved =
    value.kind === Kind.boolean && sources.some((one) => columnOf(one) !== columnOf(place));
  const isTelling = isChanged || hasMoved || inputs.length > 0 || !!counterOf(trace, winner);
  return { choice: { place, entry: write, winner, inputs, sources, isChanged, isTelling }, reads };
}

/** Stretches that share more than an end are no parts of a split. */
function areOverlapping(grid: Grid, places: number[]): boolean {
  const ends = places.map((place) => indicesAt(grid, place));
  return pairs(sort(ends, ([left]) => left)).some(([[, right], [left]]) => left < right);
}

/** From the whole stretch down to the shortest ones, each with the parts that it was split into. */
function splitsFrom(trace: ProgramTrace, grid: Grid, answer: number): Choice[] {
  const { dataflow } = trace.run;
  const choices: Choice[] = [];
  const writes = [answer];
  for (const write of writes) {
    const found = isWriteEntry(dataflow, write) && choiceAt(trace, grid, write);
    if (!found) continue;
    if (choices.length === MOST_SPLITS || areOverlapping(grid, found.choice.sources)) return [];
    choices.push(found.choice);
    for (const read of found.reads)
      if (!isSameCell(dataflow, read, write)) writes.push(dataflow.links[read]);
  }
  // The shortest stretches are told only where the path loses items at the ends, and has no cuts.
  const hasCuts = choices.some(({ sources }) => sources.length > 1);
  return choices.filter(({ sources }) => !hasCuts || sources.length > 0);
}

/** A path that ends at a write from several cells, or from another table, is only a part of the whole. */
function goesOnElsewhere({ run }: ProgramTrace, write: number): boolean {
  if (!isWriteEntry(run.dataflow, write)) return false;
  return winnersOf(run, write, { isWanted: inAnyTable(run) }).some(
    ({ entry }) => !isSameCell(run.dataflow, entry, write),
  );
}

/** In the order of the input. Of a stretch, from the answer to its smallest parts. */
export const choicesOf = memoize((trace: ProgramTrace): Choice[] => {
  const { run, grid } = trace;
  const path = winningPath(trace);
  if (!grid || path.length === 0 || path.length > MOST_CHOICES) return [];
  const writes = path.map((access) => writeSeenBy(run, access));
  if (stretchesOf(trace)) return splitsFrom(trace, grid, writes[0]);
  if (goesOnElsewhere(trace, writes[writes.length - 1])) return [];
  const worked = writes.filter((write) => isWriteEntry(run.dataflow, write));
  const placeOf = (write?: number) => (write === undefined ? NONE : placeAt(run, grid, write));
  const choices = worked
    .filter((write, at) => placeOf(write) !== placeOf(worked[at - 1]))
    .flatMap((write) => choiceAt(trace, grid, write)?.choice ?? [])
    .reverse();
  const all = withNamedAlike(grid.axes.length === 1 ? withStart(trace, grid, choices) : choices);
  return startsAtAnswer(trace, grid, all) ? all.toReversed() : all;
});

/** A variable such as `take` that tells at one cell tells wherever it wins, even if it adds 0 there. */
function withNamedAlike(choices: Choice[]): Choice[] {
  const telling = new Set(
    choices.flatMap(({ isTelling, winner }) => (isTelling && winner?.carriedFrom?.site) || []),
  );
  const isAlike = ({ winner }: Choice) => telling.has(winner?.carriedFrom?.site ?? NONE);
  return choices.map((choice) => (isAlike(choice) ? { ...choice, isTelling: true } : choice));
}

/** Whether the answer's cell has the lowest indices, as when a cell is about the rest of the input. */
function startsAtAnswer(trace: ProgramTrace, grid: Grid, choices: Choice[]): boolean {
  const [mask] = maskAxesOf(trace);
  const progressAt = ({ place }: Choice) => {
    const positions = tickPositionsOf(grid, place);
    return mask ? positions[mask.axis] : sum(positions);
  };
  return choices.length > 1 && progressAt(choices[choices.length - 1]) < progressAt(choices[0]);
}

/** In a row, the item of the first cell counts if that cell has a value, or if every move uses one. */
function withStart(trace: ProgramTrace, grid: Grid, choices: Choice[]): Choice[] {
  const { run } = trace;
  const { entry, key, container } = winningPath(trace).at(-1) ?? { entry: NONE };
  const place = placeAt(run, grid, entry, key, container);
  const moves = choices.filter((choice) => choice.place !== place);
  if (place === NONE || moves.length === 0 || tagAt(run.dataflow, entry) !== Tag.read)
    return choices;
  const isTelling =
    valueAt(run, entry).number !== 0 || moves.every(({ inputs }) => inputs.length > 1);
  const start = choices.find((choice) => choice.place === place);
  const isStart = !start?.inputs.length && !start?.sources.length;
  return [{ place, entry, inputs: [], sources: [], ...start, isTelling, isStart }, ...moves];
}
