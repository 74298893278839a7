/** A list, a set or an object may change after it is stored, so each state of it gets its own text. */
import { shortened } from '../../base/text';
import type { Cells } from './cells';
import { keyText } from './keys';
import { Kind, NONE, type RawValue } from './dataflow';
import type { Log } from '../log/log';
import type { Heap } from './containers';
import { numberText } from './values';

type Template = (string | number)[];

interface State {
  /** The object that stands for this state. */
  object: number;
  /** The heap that its text shows, and the sum of their versions. */
  shown: number[];
  version: number;
}

const LONGEST = 500;
const MOST_ITEMS = 100;
const MOST_DEPTH = 4;
/** Once all texts together are this long, heap are written with a few items only. */
const MOST_CHARACTERS = 30_000_000;
const FEW_ITEMS = 3;

export class ChangingTexts {
  readonly #templates: Map<number, Template>;
  readonly #states = new Map<number, State>();
  /** By state's object: the object that it is a state of. */
  readonly #originals = new Map<number, number>();
  #characters = 0;

  constructor(
    private readonly head: Log['head'],
    private readonly heap: Heap,
    private readonly cells: Cells,
  ) {
    this.#templates = new Map(head.templates);
  }

  changes({ kind, value }: RawValue): boolean {
    return kind === Kind.object && this.#templates.has(this.originalOf(value));
  }

  originalOf(object: number): number {
    return this.#originals.get(object) ?? object;
  }

  /** Of an object that `changes`. */
  stateOf(object: number): State {
    const { head, heap } = this;
    const original = this.originalOf(object);
    const known = this.#states.get(original);
    if (known && known.version === this.#versionOf(known.shown)) return known;
    const shown = new Set<number>();
    const text = shortened(this.#objectText(original, 0, shown), LONGEST);
    let place = known?.object ?? NONE;
    if (head.texts[place] !== text) {
      place = head.texts.push(text) - 1;
      heap.containerOfObject[place] = heap.containerOfObject[original];
      this.#originals.set(place, original);
    }
    this.#characters += text.length;
    const state = { object: place, shown: [...shown], version: this.#versionOf([...shown]) };
    this.#states.set(original, state);
    return state;
  }

  #versionOf(shown: number[]): number {
    return shown.reduce((sum, original) => sum + this.cells.versionOf(original), 0);
  }

  #objectText(object: number, depth: number, shown: Set<number>): string {
    const template = this.#templates.get(this.originalOf(object));
    if (!template) return this.head.texts[object] ?? '?';
    const pieceText = (piece: string | number) =>
      typeof piece === 'string'
        ? piece
        : this.#originalText(this.heap.addresses.get(piece) ?? NONE, depth, shown);
    return template.map(pieceText).join('');
  }

  #originalText(original: number, depth: number, shown: Set<number>): string {
    const { cells, head } = this;
    if (original === NONE) return '[…]';
    const { kind, opening, closing, empty } = this.heap.containers[original].style;
    if (depth >= MOST_DEPTH) return `${opening}…${closing}`;
    shown.add(original);
    if (cells.isForgotten(original)) return `${opening}…${closing}`;
    const most = (this.#characters < MOST_CHARACTERS ? MOST_ITEMS : FEW_ITEMS) >> (2 * depth);
    const items: string[] = [];
    for (const key of cells.keysOf(original)) {
      const held = cells.held(original, key);
      if (items.length >= most || !held) {
        items.push('…');
        break;
      }
      const text =
        held.kind === Kind.object
          ? this.#objectText(held.value, depth + 1, shown)
          : numberText(held);
      if (kind === 'dict') items.push(`${keyText(head.keys, key)}: ${text}`);
      else if (kind === 'object') items.push(`${keyText(head.keys, key).slice(1, -1)}=${text}`);
      else items.push(text);
    }
    return items.length > 0 ? opening + items.join(', ') + closing : empty;
  }
}
