/** How the program reached each container, which says where in its table a row is. */
import { NONE } from './ledger';
import type { Reply } from './reply';
import { stripFinder, stripOfValue, type Containers } from './strips';

/** One index on the way to a cell. */
export interface Way {
  event: number;
  /** What was indexed, or `NONE` for a tuple or the like, and how that was reached. */
  strip: number;
  outer?: Way;
  /** What the index led to, or `NONE` if that is no container. */
  reached: number;
  /** An index on the way was negative, though it is not written so. */
  isWrapped: boolean;
}

export class Ways {
  readonly #containerAt: (event: number) => number;
  /** By `row` site, and by container: the last way that was logged. */
  readonly #bySite: (Way | undefined)[] = [];
  readonly #byContainer: (Way | undefined)[] = [];
  /** By container: the strip as which it was last taken from its parent, or put there. */
  readonly #latest: (number | undefined)[] = [];
  readonly #further = new Map<string, number>();
  #isAnyWrapped = false;

  constructor(
    private readonly reply: Reply,
    private readonly containers: Containers,
  ) {
    this.#containerAt = stripFinder(reply, containers);
  }

  /** Nothing if the event's container was in a variable. */
  wayTo(event: number): Way | undefined {
    const { via } = this.reply.head.sites[Math.abs(this.reply.sites[event])];
    if (via === 0) return undefined;
    const container = this.#containerAt(event);
    const way = this.#bySite[via];
    const isOwn =
      container === NONE || this.containers.strips[way?.reached ?? NONE]?.container === container;
    return isOwn ? way : this.#byContainer[container];
  }

  /** Whether an index on the way to an event's container was negative, though not written so. */
  isWrapped(event: number): boolean {
    return this.#isAnyWrapped && !!this.wayTo(event)?.isWrapped;
  }

  /** The strip of an event's container, or `NONE`. */
  stripAt(event: number, way = this.wayTo(event)): number {
    const container = this.#containerAt(event);
    return container === NONE ? NONE : (way?.reached ?? this.#latest[container] ?? container);
  }

  /** The strip that a row is at one place of its parent. */
  rowAt(parent: number, key: number, container: number): number {
    const { strips } = this.containers;
    const own = strips[container];
    const isRow = parent !== NONE && strips[parent].hasRows && own.parent !== NONE;
    if (!isRow || (own.parent === parent && own.key === key)) return container;
    const { root, depth } = strips[parent];
    // In another table, as after a shallow copy, it is still the row that it was.
    if (root !== own.root || depth + 1 !== own.depth) return container;
    const name = `${parent} ${key} ${container}`;
    if (!this.#further.has(name))
      this.#further.set(name, strips.push({ ...own, parent, key, born: NONE, placed: NONE }) - 1);
    return this.#further.get(name) ?? container;
  }

  #reachedBy(event: number, strip: number): number {
    const { keys, kinds, values } = this.reply;
    const container = stripOfValue(this.containers, kinds[event], values[event]);
    return container === NONE ? NONE : this.rowAt(strip, keys[event], container);
  }

  /** A `row` event. Gives the strip that it indexes. */
  follow(event: number): number {
    const site = this.reply.sites[event];
    const outer = this.wayTo(event);
    const strip = this.stripAt(event, outer);
    const reached = this.#reachedBy(event, strip);
    const isWrapped = (site < 0 && !this.reply.head.sites[-site].deliberate) || !!outer?.isWrapped;
    this.#isAnyWrapped ||= isWrapped;
    const way = { event, strip, outer, reached, isWrapped };
    this.#bySite[Math.abs(site)] = way;
    if (reached !== NONE) this.#byContainer[this.containers.strips[reached].container] = way;
    return strip;
  }

  /** An event has taken a whole row from a strip of rows, or put one there. Gives the row. */
  handle(event: number, strip: number): number {
    const row = this.#reachedBy(event, strip);
    if (row !== NONE) this.#latest[this.containers.strips[row].container] = row;
    return row;
  }
}
