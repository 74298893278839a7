/** Keeps which cells refer to each container. This also shows when a row is in two places. */
import type { Cells } from './cells';
import type { ChangingTexts } from './changing-texts';
import { Kind } from '../../log/contract';
import { NONE, type RawValue } from '../data/dataflow';
import { containerOfValue, type Heap } from '../data/containers';

export interface CellReference {
  container: number;
  key: number;
  /**
   * The object that was stored. The reference lasts only while the cell still holds this object.
   */
  object: number;
  /** The site that stored the object, or `NONE` if it was there from the start. */
  site: number;
}

/** A change to a container updates at most this many of the cells that refer to it. */
const MOST_REFERENCES = 1000;

export class CellReferences {
  /** Some container has been in two places, so a write may show in both. */
  mayBeShared = false;
  /** The references by original and then by cell, with the one that was used last at the end. */
  readonly #byOriginal = new Map<number, Map<string, CellReference>>();

  constructor(
    private readonly heap: Heap,
    private readonly cells: Cells,
    private readonly texts: ChangingTexts,
  ) {}

  /** Notes that a cell holds a value, or that a container of rows holds a row. */
  note(site: number, container: number, key: number, content: RawValue): void {
    const { containers } = this.heap;
    const row = containers[container].hasRows
      ? containerOfValue(this.heap, content.kind, content.value)
      : NONE;
    if (row === NONE && !this.texts.canChange(content)) return;
    const object = this.texts.originalOf(content.value);
    const name = `${containers[container].original} ${key}`;
    for (const original of row === NONE ? this.texts.stateOf(object).shown : [row]) {
      const references = this.#byOriginal.get(original) ?? new Map<string, CellReference>();
      const previous = references.get(name);
      references.delete(name);
      if (references.size >= MOST_REFERENCES) references.delete([...references.keys()][0]);
      references.set(name, {
        container,
        key,
        object,
        site: previous?.object === object ? previous.site : site,
      });
      this.#byOriginal.set(original, references);
      this.mayBeShared ||= references.size > 1;
    }
  }

  /** The cells that refer to a container now. References that are out of date are dropped. */
  of(original: number): CellReference[] {
    const references = this.#byOriginal.get(original);
    for (const [name, { container, key, object }] of references ?? []) {
      const content = this.cells.contentOf(this.heap.containers[container].original, key);
      const isCurrent =
        content?.kind === Kind.object && this.texts.originalOf(content.value) === object;
      if (!isCurrent) references?.delete(name);
    }
    return [...(references?.values() ?? [])];
  }
}
