/** The probes that follow a value into a variable or a cell. */
import { sharedSite, type Probe } from '../../instrument/probes';
import type { Cell, Container } from '../heap/containers';
import { newType, placeOf } from '../heap/value-types';
import type { Recorder } from '../log/recorder';
import { integer } from '../log/values';
import { logValue, type Actions, type Target, type Waiting } from './action';
import { forgetContents, retire, retireFilled, retireWithin } from './refill';

export function storeActions(recorder: Recorder, { targets, extents, sizedTypes }: Waiting) {
  const { containers, values, memory } = recorder;
  let source: Target | undefined;

  const isWhole = ({ type }: Cell) => type.hasCells && type.kind !== 'pointer';

  /** `otherSites` are a `copy-source` and its `copy`. */
  function logCopy({ otherSites: [origin, copy] }: Probe, place: Cell, from?: Container): boolean {
    if (!from?.isLogged || !isWhole(place) || !copy) return false;
    const to = containers.at(place);
    if (to === from) return false;
    recorder.markRead(from);
    recorder.addWhole(origin, from);
    // The write that follows tells of the copy's place.
    to.parent = undefined;
    recorder.addWhole(copy, to);
    return true;
  }

  function logStore(probe: Probe, place: Cell, isCopy = false): void {
    const { container, type } = place;
    if (!container) {
      if (!recorder.wants(probe.site)) return;
      // A small array that holds nothing of a table's is no value yet, and may become a table.
      recorder.add(probe.site, probe.isFromTable ? values.ofVariable(place) : values.of(place));
      return;
    }
    // Until a table is read, a row that is put in it is only a part of its start.
    if (type.hasCells && !probe.isFromTable && !isCopy && !container.isRead) return;
    recorder.open(container);
    recorder.write(probe.cellSite, place, container);
    if (probe.bindsCell) containers.bind(place);
  }

  /** Ends the containers whose cells a store has overwritten. */
  function overwrite(probe: Probe, { place, earlier }: Target, from?: Target): void {
    const isOverwritten = place.type.kind !== 'pointer' || probe.isFill;
    if (earlier && isOverwritten && earlier === containers.known(place)) retire(recorder, earlier);
    if (!place.type.isScalar) retireWithin(recorder, place);
    const bytes = probe.isFill ? extents.pop() : undefined;
    if (bytes)
      retireFilled(recorder, place.type.hasCells ? memory.baseOf(place) : place.address, bytes);
    if (probe.isMove && from?.place.type === place.type) containers.exchange(place, from.place);
  }

  /** An input that is read again for the next test case is a new one. */
  function takeInput({ place, earlier }: Target): void {
    const { container, key } = place;
    if (earlier) retire(recorder, earlier);
    if (!place.type.isScalar) retireWithin(recorder, place);
    if (!container) return;
    if (!container.isLogged) forgetContents(container);
    else if (!container.isChanged && key <= container.highestKey && !container.parent)
      retire(recorder, container);
    else recorder.add(sharedSite('quiet-set'), values.of(place), key, container);
  }

  const targetAt = (place: Cell): Target => ({
    place,
    earlier: place.type.hasCells ? containers.known(place) : undefined,
  });

  function takeSource({ otherSites, isMove }: Probe): Target | undefined {
    const taken = otherSites.length > 0 || isMove ? source : undefined;
    source = undefined;
    return taken;
  }

  function declare(probe: Probe, place: Cell): void {
    const from = takeSource(probe);
    if (!place.type.isScalar) containers.dropWithin(place.address, place.type.size);
    if (probe.isMove && from?.place.type === place.type) containers.exchange(place, from.place);
    if (place.type.kind === 'array') containers.at(place);
    logCopy(probe, place, from?.earlier);
    logStore(probe, place);
  }

  return {
    /** `otherSites` may have one for the 1 that `++` adds. `isFromTable` says that a record follows. */
    target({ site, cellSite, otherSites, isFromTable }, place) {
      if (place.container && isFromTable && !place.type.hasCells) recorder.open(place.container);
      logValue(recorder, site, cellSite, place);
      if (otherSites.length > 0) recorder.add(otherSites[0], integer(1));
      targets.push(targetAt(place));
    },
    source(_, place) {
      source = place.type.isScalar && !place.type.hasCells ? undefined : targetAt(place);
    },
    store(probe) {
      const target = targets.pop();
      if (!target) return;
      const { place } = target;
      const from = takeSource(probe);
      const isSelf = from?.place.address === place.address && from.place.type === place.type;
      if ((!place.type.isScalar || probe.isFill) && !isSelf) overwrite(probe, target, from);
      if (probe.isFill && (!place.type.hasCells || place.container?.isGone)) return;
      logStore(probe, place, logCopy(probe, place, from?.earlier));
      // The value of an assignment is a read of its target.
      if (probe.result) logValue(recorder, probe.result.site, probe.result.cellSite, place);
    },
    declare,
    'declare-sized'(probe, { address, type: cellType }) {
      const sizes = extents.splice(0).slice(-probe.count);
      const type = sizes.reduceRight(
        (row, size) => newType('array', size, row.size && size / row.size, row),
        cellType,
      );
      sizedTypes.set(address, type);
      declare(probe, { ...placeOf(address, type), key: 0 });
    },
    /** `otherSites` are those of the second target, as a variable and as a cell. */
    exchange(probe) {
      const [{ place: first }, { place: second }] = targets.splice(-2);
      const [site, cellSite] = probe.otherSites;
      if (!first.type.isScalar) containers.exchange(first, second);
      logStore(probe, first, true);
      logStore({ ...probe, site, cellSite }, second, true);
    },
    input: ({ count }) => targets.splice(-count).forEach(takeInput),
  } satisfies Partial<Actions>;
}
