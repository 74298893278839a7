/** What a table's writes looked at of the program's input. */
import { extent, group, max } from 'd3-array';
import { memoize } from '../../base/memoize';
import { range } from '../../base/numbers';
import { isByPosition, rowPositionOf, siteOf } from '../decisions/statement';
import { isLoopSite, turnBefore } from '../decisions/turn';
import { isSkipAction, isWriteAction, skipIndexOf } from '../layout/actions';
import { placeAt, tickPositionsOf } from '../layout/grid';
import { testsOfSkip } from '../layout/skips';
import type { ProgramTrace } from '../layout/trace';
import { isInside, STATEMENT_ROLES, type Site } from '../log/site';
import { NONE, startOf, Tag, tagAt } from '../replay/data/dataflow';
import { changesAround, contentAt } from '../replay/data/history';
import { isInputSite } from '../replay/records/detail-replay';
import type { Run } from '../replay/run';
import { sentenceText, valueAt, valueOf, type Value } from '../replay/values';

/** A list or a text of the input. */
export interface Sequence {
  name: string;
  itemAt(key: number): string | undefined;
}

/** One look at an input, with the cell that was being worked out. */
export interface Sighting {
  entry: number;
  positions: number[];
}

/** Of a long run, every so many writes are looked at. A prime does not keep to the same columns. */
const STRIDES = [1, 7, 37, 101];
export const MOST_WRITES = 30_000;
const MOST_TESTS_OF_A_SKIP = 20;

/** An item as it is set beside a tick: a text has no quotation marks. */
export const itemText = (value: Value) => sentenceText(value).replace(/^(['"])(\S.*)\1$/, '$2');

/** Whether an entry is a look at the input, and not at a table. */
function isInput(run: Run, entry: number): boolean {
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
      const isAlone = !STATEMENT_ROLES.some((role) => role === siteOf(run, end).role);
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
      .filter(isLoopSite)
      .filter(
        ({ loopDepth, span }) =>
          !write.isAppend && loopDepth > write.loopDepth && isInside(write.span, span),
      )
      .flatMap(({ parameters }) => parameters),
  );
  for (let at = 0; at < actions.length; at += stride) {
    if (isSkipAction(actions[at])) {
      const skip = skipIndexOf(actions[at]);
      const positions = tickPositionsOf(grid, grid.skippedPlaces[skip]);
      const tests = testsOfSkip(grid.skips, skip).slice(0, MOST_TESTS_OF_A_SKIP);
      for (const entry of inputsIn(run, tests))
        if (isByPosition(run, entry) || rowPositionOf(run, entry) !== NONE)
          sightings.push({ entry, positions });
    }
    const write = actions[at];
    const place = isWriteAction(write) ? placeAt(run, grid, write) : NONE;
    if (place === NONE) continue;
    const positions = tickPositionsOf(grid, place);
    const { statements, isOfCell } = turnBefore(run, write);
    const innerCounters = countersInside(siteOf(run, write));
    for (const entry of inputsIn(run, [...(isOfCell ? statements : []), write]))
      if (!innerCounters.includes(siteOf(run, entry).name)) sightings.push({ entry, positions });
  }
  const bySite = [...group(sightings, ({ entry }) => run.dataflow.sites[entry]).values()];
  // What the program changes as it goes is its own state, and no input.
  const nameOf = ([{ entry }]: Sighting[]) => siteOf(run, entry).name;
  const changing = bySite
    .filter((ofSite) => isChangedLater(run, ofSite) || isOfSeveralLists(run, ofSite))
    .map(nameOf);
  return bySite.filter((ofSite) => !changing.includes(nameOf(ofSite)));
});

const containersNamed = ({ containers }: Run, name: string) =>
  containers.filter(({ names, depth }) => depth === 0 && names.includes(name));

/** Whether a cell that a site looked at was changed afterwards, as one of `visited` is. */
function isChangedLater(run: Run, sightings: Sighting[]): boolean {
  const { role, depth, name } = siteOf(run, sightings[0].entry);
  if (role !== 'read' || depth !== 1) return false;
  return containersNamed(run, name).some(({ original }) =>
    sightings.some(
      ({ entry }) => changesAround(run, original, run.dataflow.keys[entry], entry).after !== NONE,
    ),
  );
}

/** Whether a site's name stood for one list after another, as `row` does in `row = grid[i]`. */
function isOfSeveralLists({ containerChanges, dataflow }: Run, sightings: Sighting[]): boolean {
  const [first = 0, last = 0] = extent(sightings, ({ entry }) => entry);
  return !!containerChanges[dataflow.sites[first]]?.some((time) => time > first && time <= last);
}

/** An input by its name. Items that were never looked at are known if it is a list that the log has. */
function findSequence(trace: ProgramTrace, name: string): Sequence {
  const { run, actions } = trace;
  const seen = new Map<number, number>();
  for (const sightings of sightingsOf(trace))
    if (siteOf(run, sightings[0].entry).name === name && isByPosition(run, sightings[0].entry))
      for (const { entry } of sightings) seen.set(run.dataflow.keys[entry], entry);
  const lists = containersNamed(run, name).filter(({ isDict }) => !isDict);
  const time = actions.findLast(isWriteAction) ?? 0;
  const lastSeen = max(seen.keys()) ?? Infinity;
  function unseenAt(key: number): string | undefined {
    const content = lists.length === 1 && key >= 0 && contentAt(run, lists[0].original, key, time);
    return content ? itemText(valueOf(run, content.kind, content.value)) : undefined;
  }
  return {
    name,
    itemAt(key) {
      const entry = seen.get(key);
      if (entry !== undefined) return itemText(valueAt(run, entry));
      // The zeros at the end of an array that is longer than its input are no items.
      const isSpare = key > lastSeen && unseenAt(key) === '0' && unseenAt(key + 1) === '0';
      return isSpare ? undefined : unseenAt(key);
    },
  };
}

const sequencesByName = memoize<ProgramTrace, Map<string, Sequence>>(() => new Map());

export function sequenceOf(trace: ProgramTrace, name: string): Sequence {
  const sequence = sequencesByName(trace).get(name) ?? findSequence(trace, name);
  sequencesByName(trace).set(name, sequence);
  return sequence;
}

/** The one number that some numbers all are, if they are. */
export const sharedNumber = (numbers: number[]) =>
  numbers.every((number) => number === numbers[0]) ? numbers[0] : undefined;
