/** What becomes of an index that is out of range. */
import { sharedSite, type Probe } from '../instrument/probes';
import { outOfRange, Stopped } from './faults';
import type { Cell, Container } from './heap/containers';
import { placeOf, type Place } from './heap/value-types';
import type { Recorder } from './log/recorder';
import { integer } from './log/values';

interface Miss {
  probe: Probe;
  container: Container;
  index: number;
}

/** The containers that a row lies inside of, from the row outwards. */
function arraysAround(container: Container): Container[] {
  const { parent, address } = container;
  const isInside =
    parent?.isInOnePiece &&
    parent.type.element.kind === 'array' &&
    address >= parent.address &&
    address < parent.end;
  return parent && isInside ? [container, ...arraysAround(parent)] : [container];
}

/** The name of a container or a cell that a probe reaches, such as `dp[2]`. */
function nameOf({ name, depth }: Probe, container: Container): string {
  let indices = '';
  let row = container;
  for (let level = 1; level < depth; level += 1) {
    const isNumbered = row.parent && row.parent.type.kind !== 'dict';
    indices = `[${isNumbered ? row.key : '…'}]${indices}`;
    row = row.parent ?? row;
  }
  return name + indices;
}

export class Bounds {
  /** The miss on the way to a reference, which matters only if that is used. */
  #pending?: Miss;
  readonly #missesByAddress = new Map<number, Miss>();

  constructor(private readonly recorder: Recorder) {}

  /** The cell or the row at an address, as it is reached from the array around it. */
  #cellIn(outer: Container, { address, type }: Place, rowSite: number): Cell {
    const { containers } = this.recorder;
    const cell = containers.cellOf(
      outer,
      Math.floor((address - outer.address) / outer.type.element.size),
    );
    if (cell.type.layout === type.layout || cell.type.kind !== 'array') return cell;
    const row = containers.at(cell);
    this.recorder.link(outer, cell.key, row, rowSite);
    return this.#cellIn(row, placeOf(address, type), rowSite);
  }

  /** An untraced index has not told of the rows on its way, so they are found from the whole array. */
  findRows(whole: Place, container: Container): void {
    if (!whole.type.hasCells || whole.type.element.kind !== 'array') return;
    const outer = this.recorder.containers.at(whole);
    if (outer === container || container.address < outer.address || container.address >= outer.end)
      return;
    const cell = this.#cellIn(outer, placeOf(container.address, container.type), container.rowSite);
    if (cell.container) this.recorder.link(cell.container, cell.key, container, container.rowSite);
  }

  #warn({ probe, container, index }: Miss, reached?: string): void {
    const { recorder } = this;
    const place = { record: recorder.records.length, line: probe.line };
    const { length } = container;
    recorder.warn({
      kind: 'out-of-range',
      ...place,
      name: nameOf(probe, container),
      index,
      length,
      reached,
    });
  }

  stop(miss: Miss): never {
    const { probe, container, index } = miss;
    const { recorder } = this;
    const hasRecord = Math.abs(index) < 2 ** 30 && !recorder.isCut;
    if (hasRecord)
      recorder.addWhole(sharedSite('missing'), container, index, integer(probe.missingSite));
    this.#warn(miss);
    const fault = outOfRange(nameOf(probe, container), index, container.length);
    throw new Stopped({ ...fault, line: probe.line, isMissingCell: hasRecord });
  }

  /** Gives the place that the program reaches in place of the cell, or ends the run. */
  miss(probe: Probe, container: Container, index: number): Cell {
    const miss = { probe, container, index };
    const isOnlyAddress =
      container.type.kind === 'array' || (probe.action === 'bind' && container.isInOnePiece);
    if (!isOnlyAddress || probe.isChecked) this.stop(miss);
    const place = this.recorder.containers.cellOf(container, index);
    const outer = arraysAround(container).at(-1) ?? container;
    if (place.address >= outer.address && place.address < outer.end) {
      const cell = this.#cellIn(outer, place, container.rowSite);
      const reached = `${nameOf(probe, cell.container ?? container)}[${cell.key}]`;
      if (!probe.isLenient) this.#warn(miss, reached);
      return cell;
    }
    if (!probe.isLenient) this.stop(miss);
    this.#pending ??= miss;
    return { ...place, container: undefined };
  }

  /** Returns whether a reference is bound to a place that is out of range. */
  bindsOutside({ address }: Place): boolean {
    const miss = this.#pending;
    this.#pending = undefined;
    if (miss) this.#missesByAddress.set(address, miss);
    else if (this.#missesByAddress.size > 0) this.#missesByAddress.delete(address);
    return !!miss;
  }

  /** Ends the run if a reference that is being used was bound out of range. */
  checkUse({ name }: Probe, address: number): void {
    const miss = this.#missesByAddress.size > 0 && this.#missesByAddress.get(address);
    if (miss && miss.probe.name === name) this.stop(miss);
  }
}
