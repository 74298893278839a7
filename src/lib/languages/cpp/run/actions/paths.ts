/** The probes on the way to a cell, and those that read many cells at once. */
import type { Cell } from '../heap/containers';
import type { Recorder } from '../log/recorder';
import { integer } from '../log/values';
import type { Actions } from './action';

export function pathActions(recorder: Recorder) {
  const { memory, containers } = recorder;
  /** A container, and then the addresses at which iterators point. One that is no pointer has `NaN`. */
  const held: { place: Cell; pointsAt: number }[] = [];

  const pointsAt = ({ address, type }: Cell) =>
    type.kind === 'pointer' ? memory.word(address) : NaN;

  /** The container at a place, as a row of the container that the place is a cell of. */
  function containerAt(place: Cell, rowSite: number) {
    const container = containers.at(place);
    if (place.container) recorder.link(place.container, place.key, container, rowSite);
    return container;
  }

  return {
    /** Anything but a row is read, as it may be a table's value of which a part is wanted. */
    row({ site }, place) {
      const { container, type } = place;
      const isRow = type.hasCells && !(type.kind === 'bitset' && container?.isChanged);
      if (isRow) recorder.lastRow = containerAt(place, site);
      else if (container) recorder.read(site, place, container);
    },
    /** `site` is for a row, which is known by its own cells and needs no binding. */
    bind({ site }, place) {
      if (place.type.hasCells && place.type.kind !== 'pointer') containerAt(place, site);
      else containers.bind(place);
    },
    // The hook has checked the index.
    check() {},
    touch(_, place) {
      if (place.type.kind === 'array') containers.at(place);
    },
    walk({ site }, place) {
      if (place.type.hasCells) recorder.open(containerAt(place, site));
    },
    /** `site` is for the row, if the container is one. */
    hold({ site }, place) {
      if (place.container && place.type.hasCells) containerAt(place, site);
      held.push({ place, pointsAt: pointsAt(place) });
    },
    /** With a `count` of 2, the place is the iterator at the end. With 1, the range is the whole. */
    range({ site, count }, place) {
      const [whole, first] = held.splice(-count);
      if (!whole.place.type.hasCells || !recorder.wants(site)) return;
      const container = containers.at(whole.place);
      const { address, length, type } = container;
      const bounds = first
        ? [first.pointsAt, pointsAt(place)].map((end) => (end - address) / type.element.size)
        : [0, length];
      const [from, to] = bounds.every((end) => Number.isInteger(end) && end >= 0 && end <= length)
        ? bounds
        : [0, 0];
      recorder.markRead(container);
      recorder.addWhole(site, container, from, integer(to));
    },
    found(_, place) {
      const whole = held.pop()?.place;
      if (!whole?.type.hasCells) return;
      const container = containers.at(whole);
      const key = (pointsAt(place) - container.address) / container.type.element.size;
      if (container.isInOnePiece && Number.isInteger(key) && key >= 0 && key < container.length)
        containers.bind(containers.cellOf(container, key));
    },
  } satisfies Partial<Actions>;
}
