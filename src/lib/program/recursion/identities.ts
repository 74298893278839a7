/** Numbers the values of a log, and the calls that they make, so that equal ones get one number. */
import { Kind, ObjectKind, type Log } from '../log/contract';
import { NONE } from '../replay/data/dataflow';
import type { Run } from '../replay/run';
import { valueOf, type Value } from '../replay/values';

/** A run has fewer values than this, so that a pair of numbers fits one double. */
const PAIR_BASE = 2 ** 25;

function numberIn<Key>(numbers: Map<Key, number>, key: Key, next: () => number): number {
  let number = numbers.get(key);
  if (number === undefined) {
    number = next();
    numbers.set(key, number);
  }
  return number;
}

/** The object that a record's value is, in the state that it had then. */
const objectAt = (log: Log, run: Run, record: number) =>
  run.passedStates.get(record) ?? log.values[record];

export function valueOfRecord(log: Log, run: Run, record: number): Value {
  const kind = log.kinds[record];
  return valueOf(run, kind, kind === Kind.object ? objectAt(log, run, record) : log.values[record]);
}

export const isTableAt = ({ kinds, values }: Log, run: Run, record: number) =>
  kinds[record] === Kind.object &&
  (run.tableOf[run.containerOfObject[values[record]]] ?? NONE) !== NONE;

/** A list or a tuple is what it holds. Any other object is only itself. */
export const isSequence = ({ text, objectKind }: Value) =>
  objectKind === ObjectKind.collection || text.startsWith('(');

export class Identities {
  /** The numbers of the values whose texts are too long to tell whether they are equal. */
  readonly uncertain = new Set<number>();
  readonly #byKind = Object.values(Kind).map(() => new Map<number, number>());
  readonly #byText = new Map<string, number>();
  readonly #byPair = new Map<number, number>();
  #count = 0;
  readonly #next = () => (this.#count += 1);

  constructor(
    private readonly log: Log,
    private readonly run: Run,
  ) {}

  /** A table that is handed down, as a memo often is, counts as the same whatever it holds. */
  ofArgument(record: number): number {
    const { log, run } = this;
    return isTableAt(log, run, record)
      ? numberIn(this.#byKind[Kind.object], ~log.values[record], this.#next)
      : this.ofValue(record);
  }

  ofValue(record: number): number {
    const { log, run } = this;
    const kind = log.kinds[record];
    if (kind !== Kind.object)
      return numberIn(this.#byKind[kind] ?? this.#byKind[0], log.values[record], this.#next);
    const object = objectAt(log, run, record);
    return numberIn(this.#byKind[kind], object, () => this.#ofNewObject(object));
  }

  #ofNewObject(object: number): number {
    const value = valueOf(this.run, Kind.object, object);
    const isFraction = !Number.isNaN(value.number) && value.objectKind === ObjectKind.other;
    if (!isSequence(value) && !isFraction) return this.#next();
    if (!value.text.includes('…')) return numberIn(this.#byText, value.text, this.#next);
    const number = this.#next();
    const firstAlike = numberIn(this.#byText, value.text, () => number);
    if (firstAlike !== number) this.uncertain.add(number);
    return number;
  }

  /** The number of a series of values, from that of the series without its last value. */
  ofSeries(earlier: number, last: number): number {
    return numberIn(this.#byPair, earlier * PAIR_BASE + last, this.#next);
  }
}
