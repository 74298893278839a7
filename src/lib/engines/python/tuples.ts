/** Keeps apart the parts of a tuple that is in no cell, so that each has only its own reads. */
import type { Waiting } from './call-frames';
import { isFromTable, Kind, NONE, Tag, type Entry } from './ledger';
import type { Statements } from './statements';

export class Tuples {
  /** By statement whose value is a tuple: a statement for each part, or `NONE`. */
  readonly #parts = new Map<number, number[]>();

  constructor(private readonly log: Statements) {}

  /** `statement` has just been made of `waiting` and `end`. */
  note(statement: number, waiting: Waiting[], end: Entry): void {
    if (end.kind !== Kind.object) return;
    const parts = this.#commitParts(waiting, end) ?? this.#partsHandedOn(waiting, end);
    if (parts) this.#parts.set(statement, parts);
  }

  /** What lies in no part, such as a test that chose the tuple, counts for all of them. */
  #commitParts(waiting: Waiting[], end: Entry): number[] | undefined {
    const { log } = this;
    const { tupleParts } = log.sites[end.site];
    if (tupleParts.length === 0) return undefined;
    const places = waiting.map(({ site }) => {
      const [start, stop] = log.sites[site].span;
      return tupleParts.find(([, from, to]) => from <= start && stop <= to)?.[0];
    });
    const count = 1 + Math.max(...tupleParts.map(([place]) => place));
    return Array.from({ length: count }, (_, place) => {
      const own = waiting.filter((_, at) => (places[at] ?? place) === place);
      return own.some(isFromTable) ? log.commit(own, end) : NONE;
    });
  }

  /** As in `best = pair` and `return solve(n)`. */
  #partsHandedOn(waiting: Waiting[], end: Entry): number[] | undefined {
    const whole = waiting.find(
      ({ tag, link }) => tag === Tag.link && this.#parts.has(link) && this.log.holds(link, end),
    );
    return whole && this.#parts.get(whole.link);
  }

  /** The statement that gave one part of a statement's value. If that is not known, the whole's. */
  sourceOfPart(statement: number, place: number): number {
    return this.#parts.get(statement)?.at(place) ?? statement;
  }

  /** A value on the way to a statement's end, linked to one of its parts alone. */
  narrowed(whole: Waiting, place: number): Waiting {
    if (whole.tag !== Tag.link || !this.#parts.has(whole.link)) return whole;
    const link = this.sourceOfPart(whole.link, place);
    return { ...whole, link, tag: link === NONE ? Tag.value : Tag.link };
  }
}
