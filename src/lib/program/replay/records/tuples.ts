/** Keeps apart the parts of a tuple that is in no cell, so that each has only its own reads. */
import type { PendingValue } from './call-stack';
import { Kind } from '../../log/contract';
import { isFromTable, NONE, Tag, type Entry } from '../data/dataflow';
import type { ReplayState } from './replay-state';

export class Tuples {
  /** For each statement whose value is a tuple, the statement of each part, or `NONE`. */
  readonly #parts = new Map<number, number[]>();

  constructor(private readonly state: ReplayState) {}

  /** Notes the parts of a `statement` that has just been committed from `pending` and `end`. */
  note(statement: number, pending: PendingValue[], end: Entry): void {
    if (end.kind !== Kind.object) return;
    const parts = this.#commitParts(pending, end) ?? this.#partsHandedOn(pending, end);
    if (parts) this.#parts.set(statement, parts);
  }

  /** A value outside every part, such as a test that chose the tuple, counts for all the parts. */
  #commitParts(pending: PendingValue[], end: Entry): number[] | undefined {
    const { state } = this;
    const { tupleParts } = state.sites[end.site];
    if (tupleParts.length === 0) return undefined;
    const positions = pending.map(({ site }) => {
      const [start, stop] = state.sites[site].span;
      return tupleParts.find(([, from, to]) => from <= start && stop <= to)?.[0];
    });
    const count = 1 + Math.max(...tupleParts.map(([position]) => position));
    return Array.from({ length: count }, (_, position) => {
      const values = pending.filter((_, at) => (positions[at] ?? position) === position);
      return values.some(isFromTable) ? state.commit(values, end) : NONE;
    });
  }

  /** The parts of a tuple that is passed on whole, as in `best = pair` and `return solve(n)`. */
  #partsHandedOn(pending: PendingValue[], end: Entry): number[] | undefined {
    const whole = pending.find(
      ({ tag, link }) =>
        tag === Tag.link && this.#parts.has(link) && this.state.hasValue(link, end),
    );
    return whole && this.#parts.get(whole.link);
  }

  /**
   * The statement that gave one part of a tuple, or the whole tuple's if the parts are not known.
   */
  sourceOfPart(statement: number, position: number): number {
    return this.#parts.get(statement)?.at(position) ?? statement;
  }

  /** A copy of a pending tuple that links to just one of its parts. */
  narrowed(whole: PendingValue, position: number): PendingValue {
    if (whole.tag !== Tag.link || !this.#parts.has(whole.link)) return whole;
    const link = this.sourceOfPart(whole.link, position);
    return { ...whole, link, tag: link === NONE ? Tag.value : Tag.link };
  }
}
