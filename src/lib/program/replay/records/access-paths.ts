/** Keeps how the program reached each row, which says where in its table that row is. */
import { NONE } from '../data/dataflow';
import type { Log } from '../../log/contract';
import { containerFinder, containerOfValue, type Heap } from '../data/containers';

/** One index on the path to a cell. */
export interface AccessPath {
  record: number;
  /** The container that was indexed, or `NONE` for a tuple or the like. `outer` led to it. */
  container: number;
  outer?: AccessPath;
  /** The container that the index led to, or `NONE` if it led to another kind of value. */
  reached: number;
  /** The original of that container. */
  original: number;
  /** An index on the path was negative, though it is not written so. */
  isWrapped: boolean;
}

export class AccessPaths {
  readonly #originalAt: (record: number) => number;
  /** The last path that was logged, by its `row` site and by the original that it reached. */
  readonly #bySite: (AccessPath | undefined)[] = [];
  readonly #byOriginal: (AccessPath | undefined)[] = [];
  /** Each original's container for the place where it was last read from a parent, or stored. */
  readonly #latestPlace: (number | undefined)[] = [];
  /** The containers that were added for a row's further places, by parent, key and original. */
  readonly #aliases = new Map<string, number>();
  #isAnyWrapped = false;

  constructor(
    private readonly log: Log,
    private readonly heap: Heap,
  ) {
    this.#originalAt = containerFinder(log, heap);
  }

  /** The path to a record's container. A container that came straight from a variable has none. */
  pathTo(record: number, original = this.#originalAt(record)): AccessPath | undefined {
    const { rowSite } = this.log.head.sites[Math.abs(this.log.sites[record])];
    if (rowSite === 0) return undefined;
    const path = this.#bySite[rowSite];
    return original === NONE || path?.original === original ? path : this.#byOriginal[original];
  }

  /** Whether an index on the path to a record's container was negative, though not written so. */
  isWrapped(record: number): boolean {
    return this.#isAnyWrapped && !!this.pathTo(record)?.isWrapped;
  }

  /** A record's container, in the place through which the program reached it, or `NONE`. */
  containerAt(record: number): number {
    const original = this.#originalAt(record);
    if (original === NONE) return NONE;
    return this.pathTo(record, original)?.reached ?? this.#latestPlace[original] ?? original;
  }

  /** The container for a row at one key of a parent. A row's second place gets a new container. */
  rowAt(parent: number, key: number, original: number): number {
    const { containers } = this.heap;
    const row = containers[original];
    const isRow = parent !== NONE && containers[parent].hasRows && row.parent !== NONE;
    if (!isRow || (row.parent === parent && row.key === key)) return original;
    const { root, depth } = containers[parent];
    // A row that another table shares, as after a shallow copy, keeps its first place.
    if (root !== row.root || depth + 1 !== row.depth) return original;
    const name = `${parent} ${key} ${original}`;
    let alias = this.#aliases.get(name);
    if (alias === undefined) {
      alias = containers.length;
      containers.push({ ...row, parent, key, createdAt: NONE, insertedAt: NONE });
      this.#aliases.set(name, alias);
    }
    return alias;
  }

  #reachedBy(record: number, container: number): number {
    const { keys, kinds, values } = this.log;
    const original = containerOfValue(this.heap, kinds[record], values[record]);
    return original === NONE ? NONE : this.rowAt(container, keys[record], original);
  }

  /** Notes the path of a `row` record, and returns the container that the record indexes. */
  follow(record: number): number {
    const site = this.log.sites[record];
    const outer = this.pathTo(record);
    const container = this.containerAt(record);
    const reached = this.#reachedBy(record, container);
    const isWrapped = (site < 0 && !this.log.head.sites[-site].isFromEnd) || !!outer?.isWrapped;
    this.#isAnyWrapped ||= isWrapped;
    const original = reached === NONE ? NONE : this.heap.containers[reached].original;
    const path = { record, container, outer, reached, original, isWrapped };
    this.#bySite[Math.abs(site)] = path;
    if (reached !== NONE) this.#byOriginal[original] = path;
    return container;
  }

  /** Notes the place at which a record read or stored a whole row, and returns that row. */
  noteRowPlace(record: number, container: number): number {
    const row = this.#reachedBy(record, container);
    if (row !== NONE) this.#latestPlace[this.heap.containers[row].original] = row;
    return row;
  }
}
