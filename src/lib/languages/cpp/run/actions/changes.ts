/** The probes that log what the library does to a container, as `push_back` and `sort` do. */
import { ONLY_MOVED } from '../../../../program';
import { sharedSite, type Probe } from '../../instrument/probes';
import type { Cell, Container } from '../heap/containers';
import type { Logged } from '../log/columns';
import type { Recorder } from '../log/recorder';
import { ABSENT, isSame } from '../log/values';
import type { Actions } from './action';
import { forgetContents, retire } from './refill';

/** Comparing a container with its earlier self costs its length. Past these totals, it is forgotten. */
const MOST_COMPARED_PER_CONTAINER = 50_000;
const MOST_COMPARED = 1_000_000;
const NO_POSITION = -1;

type Contents = Map<number, { logged: Logged; address: number }>;

interface Change {
  place: Cell;
  container?: Container;
  before?: Contents;
}

export function changeActions(recorder: Recorder) {
  const { containers, values } = recorder;
  const changes: Change[] = [];
  let totalCompared = 0;

  function contentsOf(container: Container): Contents {
    const cells = recorder.initialCells.cellsOf(container);
    return new Map(
      cells.map((cell) => [cell.key, { logged: values.of(cell), address: cell.address }]),
    );
  }

  function contentsIfAffordable(container: Container): Contents | undefined {
    const cost = container.length + 1;
    const isAffordable =
      container.comparedCells + cost <= MOST_COMPARED_PER_CONTAINER &&
      totalCompared + cost <= MOST_COMPARED;
    if (!isAffordable) return undefined;
    container.comparedCells += cost;
    totalCompared += cost;
    return contentsOf(container);
  }

  /** Ends the change that began last. It has a container only if the log must tell of it. */
  function finish(): Change {
    const { place, container, before } = changes.pop() as Change;
    if (!container) return { place };
    container.openChanges -= 1;
    containers.follow(container, place);
    if (!container.isLogged) forgetContents(container);
    if (!container.isLogged || recorder.isCut) return { place };
    container.isChanged = true;
    return { place, container, before };
  }

  function logDifferences(container: Container, before?: Contents): void {
    if (!before) return recorder.add(sharedSite('forget'), undefined, 0, container);
    const after = contentsOf(container);
    for (const [key, { address }] of [...before].reverse()) {
      if (after.has(key)) continue;
      containers.unbind(address);
      recorder.add(sharedSite('set'), ABSENT, key, container);
    }
    for (const [key, { logged }] of after)
      if (!isSame(before.get(key)?.logged ?? ABSENT, logged))
        recorder.add(sharedSite('set'), logged, key, container);
  }

  /** A text is one value, so a change to it is a change to the cell that holds it. */
  function logChangeOfCell({ site }: Probe, { place }: Change): void {
    const { container, type, key } = place;
    const isValue = type.kind === 'text' || type.kind === 'record' || type.isScalar;
    if (!container?.isLogged || !isValue || type.hasCells) return;
    recorder.write(sharedSite('set'), place, container);
    recorder.add(site, undefined, key, container);
  }

  return {
    /** `site` is for the row, if the container is one. */
    changing({ isFromTable, compares, site }, place) {
      const isFollowed = place.type.hasCells && place.type.kind !== 'bitset';
      const container = isFollowed ? containers.at(place) : undefined;
      if (container && place.container) recorder.link(place.container, place.key, container, site);
      const changed = container ?? place.container;
      if (changed && (isFromTable || changed.isLogged || changed.isValue)) recorder.open(changed);
      if (container) container.openChanges += 1;
      const isCompared =
        container?.isLogged &&
        !recorder.isCut &&
        (compares === 'always' || (compares === 'unless-dict' && container.type.kind !== 'dict'));
      changes.push({
        place,
        container,
        before: isCompared ? contentsIfAffordable(container) : undefined,
      });
    },
    /** `cellSite` is the write, and `site` is the change for what has no cells. */
    append(probe) {
      const change = finish();
      const { container } = change;
      if (!container) return logChangeOfCell(probe, change);
      recorder.write(probe.cellSite, containers.cellOf(container, container.length - 1), container);
    },
    pop(probe) {
      const change = finish();
      const { container } = change;
      if (!container) return logChangeOfCell(probe, change);
      recorder.add(sharedSite('set'), ABSENT, container.length, container);
      recorder.add(probe.site, undefined, NO_POSITION, container);
    },
    /** After an `insert` into a map, the place is the new entry. It has no address if there is none. */
    change(probe, entry) {
      const change = finish();
      const { container, before } = change;
      if (!container) return logChangeOfCell(probe, change);
      if (!entry.container) logDifferences(container, before);
      else if (entry.address) recorder.write(sharedSite('set'), entry, container);
      recorder.add(probe.site, undefined, NO_POSITION, container);
    },
    reorder({ site }) {
      const { container, before } = finish();
      if (!container) return;
      // An array that is too long to compare counts as a new one.
      if (!before) return retire(recorder, container, false);
      logDifferences(container, before);
      recorder.add(site, undefined, ONLY_MOVED, container);
    },
  } satisfies Partial<Actions>;
}
