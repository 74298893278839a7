/** A list, a set or an object may change after it is stored, so each state of it gets its own text. */
import { shortened } from '../../trace/text';
import type { Cells } from './cells';
import { keyText } from './keys';
import { Kind, NONE, type Held } from './ledger';
import type { Reply } from './reply';
import type { Containers } from './strips';
import { numberText } from './values';

type Template = (string | number)[];

interface State {
  /** The object that stands for this state. */
  object: number;
  /** The containers that its text shows, and the sum of their versions. */
  shown: number[];
  version: number;
}

const LONGEST = 500;
const MOST_ITEMS = 100;
const MOST_DEPTH = 4;
/** Once all texts together are this long, containers are written with a few items only. */
const MOST_CHARACTERS = 30_000_000;
const FEW_ITEMS = 3;

export class ChangingTexts {
  readonly #templates: Map<number, Template>;
  readonly #states = new Map<number, State>();
  /** By state's object: the object that it is a state of. */
  readonly #originals = new Map<number, number>();
  #characters = 0;

  constructor(
    private readonly head: Reply['head'],
    private readonly containers: Containers,
    private readonly cells: Cells,
  ) {
    this.#templates = new Map(head.templates);
  }

  changes({ kind, value }: Held): boolean {
    return kind === Kind.object && this.#templates.has(this.originalOf(value));
  }

  originalOf(object: number): number {
    return this.#originals.get(object) ?? object;
  }

  /** Of an object that `changes`. */
  stateOf(object: number): State {
    const { head, containers } = this;
    const original = this.originalOf(object);
    const known = this.#states.get(original);
    if (known && known.version === this.#versionOf(known.shown)) return known;
    const shown = new Set<number>();
    const text = shortened(this.#objectText(original, 0, shown), LONGEST);
    let place = known?.object ?? NONE;
    if (head.texts[place] !== text) {
      place = head.texts.push(text) - 1;
      containers.stripOfObject[place] = containers.stripOfObject[original];
      this.#originals.set(place, original);
    }
    this.#characters += text.length;
    const state = { object: place, shown: [...shown], version: this.#versionOf([...shown]) };
    this.#states.set(original, state);
    return state;
  }

  #versionOf(shown: number[]): number {
    return shown.reduce((sum, container) => sum + this.cells.versionOf(container), 0);
  }

  #objectText(object: number, depth: number, shown: Set<number>): string {
    const template = this.#templates.get(this.originalOf(object));
    if (!template) return this.head.texts[object] ?? '?';
    const pieceText = (piece: string | number) =>
      typeof piece === 'string'
        ? piece
        : this.#containerText(this.containers.addresses.get(piece) ?? NONE, depth, shown);
    return template.map(pieceText).join('');
  }

  #containerText(container: number, depth: number, shown: Set<number>): string {
    const { cells, head } = this;
    if (container === NONE) return '[…]';
    const { kind, opening, closing, empty } = this.containers.strips[container].style;
    if (depth >= MOST_DEPTH) return `${opening}…${closing}`;
    shown.add(container);
    if (cells.isForgotten(container)) return `${opening}…${closing}`;
    const most = (this.#characters < MOST_CHARACTERS ? MOST_ITEMS : FEW_ITEMS) >> (2 * depth);
    const items: string[] = [];
    for (const key of cells.keysOf(container)) {
      const held = cells.held(container, key);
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
