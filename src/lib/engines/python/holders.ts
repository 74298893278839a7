/** Which cells hold each container, and where a row is held twice. */
import type { Cells } from './cells';
import type { ChangingTexts } from './changing-texts';
import { Kind, NONE, type Held } from './ledger';
import { stripOfValue, type Containers } from './strips';

export interface Holder {
  strip: number;
  key: number;
  /** What it was given. It holds the container only for as long as it holds this. */
  object: number;
  /** The site that put it there, or `NONE` if it was there from the start. */
  site: number;
}

/** A change to a container is carried to this many of the cells that hold it. */
const MOST_HOLDERS = 1000;

export class Holders {
  /** Some container has been in two places, so a write may go to both. */
  mayBeShared = false;
  /** By container and then by cell, with the one that was used last at the end. */
  readonly #holders = new Map<number, Map<string, Holder>>();

  constructor(
    private readonly containers: Containers,
    private readonly cells: Cells,
    private readonly texts: ChangingTexts,
  ) {}

  /** Notes that a cell holds a value, or that a strip of rows holds a row. */
  note(site: number, strip: number, key: number, held: Held): void {
    const { strips } = this.containers;
    const row = strips[strip].hasRows ? stripOfValue(this.containers, held.kind, held.value) : NONE;
    if (row === NONE && !this.texts.changes(held)) return;
    const object = this.texts.originalOf(held.value);
    const name = `${strips[strip].container} ${key}`;
    for (const container of row === NONE ? this.texts.stateOf(object).shown : [row]) {
      const holders = this.#holders.get(container) ?? new Map<string, Holder>();
      const known = holders.get(name);
      holders.delete(name);
      if (holders.size >= MOST_HOLDERS) holders.delete([...holders.keys()][0]);
      holders.set(name, { strip, key, object, site: known?.object === object ? known.site : site });
      this.#holders.set(container, holders);
      this.mayBeShared ||= holders.size > 1;
    }
  }

  /** The places that hold a container now. */
  of(container: number): Holder[] {
    const holders = this.#holders.get(container);
    for (const [name, { strip, key, object }] of holders ?? []) {
      const held = this.cells.held(this.containers.strips[strip].container, key);
      const isStill = held?.kind === Kind.object && this.texts.originalOf(held.value) === object;
      if (!isStill) holders?.delete(name);
    }
    return [...(holders?.values() ?? [])];
  }
}
