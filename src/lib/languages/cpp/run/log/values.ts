/** Turns what a program holds into the log's values and keys. */
import { shortened } from '../../../../base/text';
import {
  ABSENT_OBJECT,
  FIRST_OBJECT_KEY,
  Kind,
  ObjectKind,
  type IndexPart,
  type WrittenHead,
} from '../../../../program';
import type { Container, Containers } from '../heap/containers';
import type { Memory } from '../heap/memory';
import { characterText, NULL_TEXT, type Texts } from '../heap/texts';
import type { Place } from '../heap/value-types';
import type { Logged } from './columns';

interface LoggedObject {
  text: string;
  kind: number;
  number: number | null;
  container?: Container;
}

export type Key = NonNullable<WrittenHead['keys']>[number];

export const integer = (value: number): Logged => ({ kind: Kind.integer, value });
export const ZERO = integer(0);
export const ABSENT: Logged = { kind: Kind.object, value: ABSENT_OBJECT };
export const isSame = (one: Logged, other: Logged) =>
  one.kind === other.kind && one.value === other.value;

const LONGEST_TEXT = 500;
const LONGEST_KEY = 100;
const MOST_ITEMS = 100;
const FEW_ITEMS = 3;
export const MOST_INDICES = 8;
/** Once all texts together are this long, containers are written with a few items only. */
const MOST_CHARACTERS = 5_000_000;
/** Two copies of a container are one value if they agree in all of at most this many items. */
const MOST_ITEMS_COMPARED = 2000;
/** A `std::array` of up to this size is passed around whole, as a pair is. */
const LARGEST_PASSED_ARRAY = 128;
/** The text of a row, which replay makes from its cells. */
export const ROW_TEXT = '[…]';

export class Values {
  readonly objects: LoggedObject[] = [{ text: '', kind: ObjectKind.other, number: null }];
  readonly keys: Key[] = [];
  readonly #objectNumbers = new Map<string | bigint, number>();
  readonly #keyNumbers = new Map<string, number>();
  /** The whole text of each key that is cut, with how it is shown. */
  readonly #cutKeys = new Map<string, string>();
  #characters = 0;

  constructor(
    private readonly memory: Memory,
    private readonly containers: Containers,
    private readonly texts: Texts,
  ) {}

  #add(text: string, kind: number, number: number | null, container?: Container): number {
    const shown = shortened(text, LONGEST_TEXT);
    this.#characters += shown.length;
    return this.objects.push({ text: shown, kind, number, container }) - 1;
  }

  /** Equal texts give one object. */
  #object(identity: string | bigint, kind: number, number: number | null = null): Logged {
    let value = this.#objectNumbers.get(identity);
    if (value === undefined) {
      value = this.#add(String(identity), kind, number);
      this.#objectNumbers.set(identity, value);
    }
    return { kind: Kind.object, value };
  }

  get nothing(): Logged {
    return this.#object(NULL_TEXT, ObjectKind.nothing);
  }

  get #mostItems(): number {
    return this.#characters < MOST_CHARACTERS ? MOST_ITEMS : FEW_ITEMS;
  }

  /** `place` is given if the container may be shown though no record names it. */
  ofContainer(container: Container, place?: Place): Logged {
    if (container.object === 0) {
      const hasText = place && !container.isLogged && place.type.kind !== 'pointer';
      const text = hasText ? this.texts.textOf(place, this.#mostItems) : ROW_TEXT;
      container.object = this.#add(text, ObjectKind.collection, null, container);
    }
    return { kind: Kind.object, value: container.object };
  }

  /** A container as it is now, with nothing to tell it from an equal one. */
  ofCopy(place: Place): Logged {
    if (!place.type.hasCells || place.type.kind === 'pointer') return this.of(place);
    const hasRoom = this.#characters < MOST_CHARACTERS;
    const text = this.texts.textOf(place, hasRoom ? MOST_ITEMS_COMPARED : FEW_ITEMS);
    if (!text.includes('…')) return this.#object(text, ObjectKind.collection);
    return { kind: Kind.object, value: this.#add(text, ObjectKind.collection, null) };
  }

  /** As `of`, for what may be a temporary. Only a vector's own cells outlast that. */
  ofResult(place: Place): Logged {
    const { kind } = place.type;
    return kind === 'vector' || kind === 'bit-vector' ? this.of(place) : this.ofCopy(place);
  }

  /** As `of`, for a variable, which may hold a small array in place of a pair. */
  ofVariable(place: Place): Logged {
    const { kind, size } = place.type;
    const isPassed =
      kind === 'array' && size <= LARGEST_PASSED_ARRAY && !this.containers.known(place)?.isChanged;
    return isPassed ? this.ofCopy(place) : this.of(place);
  }

  of(place: Place): Logged {
    const { memory } = this;
    const { address, type } = place;
    switch (type.kind) {
      case 'signed':
      case 'unsigned': {
        const value = memory.integerAt(address, type.size, type.kind === 'signed');
        if (typeof value === 'number') return { kind: Kind.integer, value };
        return this.#object(value, ObjectKind.other, Number(value));
      }
      case 'truth':
      case 'bit-reference':
        return { kind: Kind.boolean, value: Number(memory.truthAt(place)) };
      case 'floating':
        return { kind: Kind.float, value: memory.floatAt(address, type.size) };
      case 'character': {
        const code = memory.view.getInt8(address);
        const text = characterText(code);
        return text ? this.#object(text, ObjectKind.other) : integer(code);
      }
      case 'pointer':
        if (memory.word(address) === 0) return this.nothing;
        break;
      case 'record': {
        const field = this.texts.unwrapped(place);
        if (field !== place) return this.of(field);
      }
    }
    if (type.hasCells && type.kind !== 'bitset')
      return this.ofContainer(this.containers.at(place), place);
    const kind = type.hasCells ? ObjectKind.collection : ObjectKind.other;
    return this.#object(this.texts.textOf(place, this.#mostItems), kind);
  }

  /** A key, or a part of one, as an index. Two that differ never get the same text. */
  indexOf(place: Place): IndexPart {
    const text = this.texts.textOf(place, Infinity);
    if (/^-?\d{1,15}$/.test(text)) return Number(text);
    if (text.length <= LONGEST_KEY) return text;
    if (!this.#cutKeys.has(text))
      this.#cutKeys.set(text, `${shortened(text, LONGEST_KEY)}#${this.#cutKeys.size + 1}`);
    return this.#cutKeys.get(text) ?? text;
  }

  numberOf(key: Key): number {
    const identity = JSON.stringify(key);
    let number = this.#keyNumbers.get(identity);
    if (number === undefined) {
      number = FIRST_OBJECT_KEY + this.keys.push(key) - 1;
      this.#keyNumbers.set(identity, number);
    }
    return number;
  }

  /** A pair, a tuple or a small array is an index on each of several axes. */
  keyOf(whole: Place): number {
    const place = this.texts.unwrapped(whole);
    const { kind, size, count } = place.type;
    if (kind === 'signed' || kind === 'unsigned') {
      const value = this.memory.integerAt(place.address, size, kind === 'signed');
      if (value >= -(2 ** 31) && value < FIRST_OBJECT_KEY) return Number(value);
    }
    let parts: Place[] = [];
    if (kind === 'record') parts = this.memory.fieldsOf(place);
    if (kind === 'array' && count <= MOST_INDICES) parts = this.texts.elementsOf(place, count);
    return parts.length > 0 && parts.length <= MOST_INDICES
      ? this.numberOf({ parts: parts.map((part) => this.indexOf(part)) })
      : this.numberOf({ whole: this.indexOf(place) });
  }
}
