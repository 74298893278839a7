/** Keeps apart the parts of a tuple that is in no cell, so that each has only its own reads. */
import type { PendingValue } from './call-stack';
import { Kind } from '../log/contract';
import { isFromTable, NONE, Tag, type Entry } from './dataflow';
import type { ReplayState } from './replay-state';

export class Tuples {
  /** By statement whose value is a tuple: a statement for each part, or `NONE`. */
  readonly #parts = new Map<number, number[]>();

  constructor(private readonly state: ReplayState) {}

  /** `statement` has just been made of `pending` and `end`. */
  note(statement: number, pending: PendingValue[], end: Entry): void {
    if (end.kind !== Kind.object) return;
    const parts = this.#commitParts(pending, end) ?? this.#partsHandedOn(pending, end);
    if (parts) this.#parts.set(statement, parts);
  }

  /** What lies in no part, such as a test that chose the tuple, counts for all of them. */
  #commitParts(pending: PendingValue[], end: Entry): number[] | undefined {
    const { state } = this;
    const { tupleParts } = state.sites[end.site];
    if (tupleParts.length === 0) return undefined;
    const places = pending.map(({ site }) => {
      const [start, stop] = state.sites[site].span;
      return tupleParts.find(([, from, to]) => from <= start && stop <= to)?.[0];
    });
    const count = 1 + Math.max(...tupleParts.map(([place]) => place));
    return Array.from({ length: count }, (_, place) => {
      const own = pending.filter((_, at) => (places[at] ?? place) === place);
      return own.some(isFromTable) ? state.commit(own, end) : NONE;
    });
  }

  /** As in `best = pair` and `return solve(n)`. */
  #partsHandedOn(pending: PendingValue[], end: Entry): number[] | undefined {
    const whole = pending.find(
      ({ tag, link }) => tag === Tag.link && this.#parts.has(link) && this.state.holds(link, end),
    );
    return whole && this.#parts.get(whole.link);
  }

  /** The statement that gave one part of a statement's value. If that is not known, the whole's. */
  sourceOfPart(statement: number, place: number): number {
    return this.#parts.get(statement)?.at(place) ?? statement;
  }

  /** A value on the path to a statement's end, linked to one of its parts alone. */
  narrowed(whole: PendingValue, place: number): PendingValue {
    if (whole.tag !== Tag.link || !this.#parts.has(whole.link)) return whole;
    const link = this.sourceOfPart(whole.link, place);
    return { ...whole, link, tag: link === NONE ? Tag.value : Tag.link };
  }
}
