/** How the program reached each original, which says where in its table a row is. */
import { NONE } from './dataflow';
import type { Log } from '../log/contract';
import { containerFinder, containerOfValue, type Heap } from './containers';

/** One index on the path to a cell. */
export interface AccessPath {
  record: number;
  /** What was indexed, or `NONE` for a tuple or the like, and how that was reached. */
  container: number;
  outer?: AccessPath;
  /** What the index led to, or `NONE` if that is no original. */
  reached: number;
  /** An index on the path was negative, though it is not written so. */
  isWrapped: boolean;
}

export class AccessPaths {
  readonly #originalAt: (record: number) => number;
  /** By `row` site, and by original: the last path that was logged. */
  readonly #bySite: (AccessPath | undefined)[] = [];
  readonly #byOriginal: (AccessPath | undefined)[] = [];
  /** By original: the container as which it was last taken from its parent, or put there. */
  readonly #latest: (number | undefined)[] = [];
  readonly #further = new Map<string, number>();
  #isAnyWrapped = false;

  constructor(
    private readonly log: Log,
    private readonly heap: Heap,
  ) {
    this.#originalAt = containerFinder(log, heap);
  }

  /** Nothing if the record's original was in a variable. */
  pathTo(record: number): AccessPath | undefined {
    const { rowSite } = this.log.head.sites[Math.abs(this.log.sites[record])];
    if (rowSite === 0) return undefined;
    const original = this.#originalAt(record);
    const path = this.#bySite[rowSite];
    const isOwn =
      original === NONE || this.heap.containers[path?.reached ?? NONE]?.original === original;
    return isOwn ? path : this.#byOriginal[original];
  }

  /** Whether an index on the path to an record's original was negative, though not written so. */
  isWrapped(record: number): boolean {
    return this.#isAnyWrapped && !!this.pathTo(record)?.isWrapped;
  }

  /** The container of an record's original, or `NONE`. */
  containerAt(record: number, path = this.pathTo(record)): number {
    const original = this.#originalAt(record);
    return original === NONE ? NONE : (path?.reached ?? this.#latest[original] ?? original);
  }

  /** The container that a row is at one place of its parent. */
  rowAt(parent: number, key: number, original: number): number {
    const { containers } = this.heap;
    const own = containers[original];
    const isRow = parent !== NONE && containers[parent].hasRows && own.parent !== NONE;
    if (!isRow || (own.parent === parent && own.key === key)) return original;
    const { root, depth } = containers[parent];
    // In another table, as after a shallow copy, it is still the row that it was.
    if (root !== own.root || depth + 1 !== own.depth) return original;
    const name = `${parent} ${key} ${original}`;
    if (!this.#further.has(name))
      this.#further.set(
        name,
        containers.push({ ...own, parent, key, born: NONE, placed: NONE }) - 1,
      );
    return this.#further.get(name) ?? original;
  }

  #reachedBy(record: number, container: number): number {
    const { keys, kinds, values } = this.log;
    const original = containerOfValue(this.heap, kinds[record], values[record]);
    return original === NONE ? NONE : this.rowAt(container, keys[record], original);
  }

  /** A `row` record. Gives the container that it indexes. */
  follow(record: number): number {
    const site = this.log.sites[record];
    const outer = this.pathTo(record);
    const container = this.containerAt(record, outer);
    const reached = this.#reachedBy(record, container);
    const isWrapped = (site < 0 && !this.log.head.sites[-site].isFromEnd) || !!outer?.isWrapped;
    this.#isAnyWrapped ||= isWrapped;
    const path = { record, container, outer, reached, isWrapped };
    this.#bySite[Math.abs(site)] = path;
    if (reached !== NONE) this.#byOriginal[this.heap.containers[reached].original] = path;
    return container;
  }

  /** An record has taken a whole row from a container of rows, or put one there. Gives the row. */
  handle(record: number, container: number): number {
    const row = this.#reachedBy(record, container);
    if (row !== NONE) this.#latest[this.heap.containers[row].original] = row;
    return row;
  }
}
