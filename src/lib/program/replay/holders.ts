/** Which cells hold each original, and where a row is held twice. */
import type { Cells } from './cells';
import type { ChangingTexts } from './changing-texts';
import { Kind } from '../log/contract';
import { NONE, type RawValue } from './dataflow';
import { containerOfValue, type Heap } from './containers';

export interface Holder {
  container: number;
  key: number;
  /** What it was given. It holds the original only for as long as it holds this. */
  object: number;
  /** The site that put it there, or `NONE` if it was there from the start. */
  site: number;
}

/** A change to a original is carried to this many of the cells that hold it. */
const MOST_HOLDERS = 1000;

export class Holders {
  /** Some original has been in two places, so a write may go to both. */
  mayBeShared = false;
  /** By original and then by cell, with the one that was used last at the end. */
  readonly #holders = new Map<number, Map<string, Holder>>();

  constructor(
    private readonly heap: Heap,
    private readonly cells: Cells,
    private readonly texts: ChangingTexts,
  ) {}

  /** Notes that a cell holds a value, or that a container of rows holds a row. */
  note(site: number, container: number, key: number, held: RawValue): void {
    const { containers } = this.heap;
    const row = containers[container].hasRows
      ? containerOfValue(this.heap, held.kind, held.value)
      : NONE;
    if (row === NONE && !this.texts.canChange(held)) return;
    const object = this.texts.originalOf(held.value);
    const name = `${containers[container].original} ${key}`;
    for (const original of row === NONE ? this.texts.stateOf(object).shown : [row]) {
      const holders = this.#holders.get(original) ?? new Map<string, Holder>();
      const known = holders.get(name);
      holders.delete(name);
      if (holders.size >= MOST_HOLDERS) holders.delete([...holders.keys()][0]);
      holders.set(name, {
        container,
        key,
        object,
        site: known?.object === object ? known.site : site,
      });
      this.#holders.set(original, holders);
      this.mayBeShared ||= holders.size > 1;
    }
  }

  /** The places that hold a original now. */
  of(original: number): Holder[] {
    const holders = this.#holders.get(original);
    for (const [name, { container, key, object }] of holders ?? []) {
      const held = this.cells.held(this.heap.containers[container].original, key);
      const isStill = held?.kind === Kind.object && this.texts.originalOf(held.value) === object;
      if (!isStill) holders?.delete(name);
    }
    return [...(holders?.values() ?? [])];
  }
}
