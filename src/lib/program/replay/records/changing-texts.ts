/** A list, a set or an object may change after it is stored, so each state of it gets its own text. */
import { shortened } from '../../../base/text';
import { Kind, ObjectKind, type Log } from '../../log/contract';
import type { Cells } from './cells';
import type { Heap } from '../data/containers';
import { NONE, type RawValue } from '../data/dataflow';
import { fieldNameOf, keyText } from '../data/keys';
import { numberText } from '../values';

type Template = (string | number)[];

interface State {
  /** The new object that stands for this state. */
  object: number;
  /** The containers that its text shows, and the sum of their versions. */
  shown: number[];
  version: number;
}

const LONGEST_TEXT = 500;
const MOST_ITEMS = 100;
const MOST_DEPTH = 4;
/** Once all texts together are this long, containers are written with a few items only. */
const MOST_CHARACTERS = 30_000_000;
const FEW_ITEMS = 3;

export class ChangingTexts {
  readonly #templates: Map<number, Template>;
  /** By object of the log: its latest state. */
  readonly #states = new Map<number, State>();
  /** By state's object: the object of the log that it is a state of. */
  readonly #originals = new Map<number, number>();
  #characters = 0;

  constructor(
    private readonly head: Log['head'],
    private readonly heap: Heap,
    private readonly cells: Cells,
  ) {
    this.#templates = new Map(head.objects.templates);
  }

  canChange({ kind, value }: RawValue): boolean {
    return kind === Kind.object && this.#templates.has(this.originalOf(value));
  }

  originalOf(object: number): number {
    return this.#originals.get(object) ?? object;
  }

  /** The present state of an object that can change. */
  stateOf(object: number): State {
    const original = this.originalOf(object);
    const known = this.#states.get(original);
    if (known && known.version === this.#versionOf(known.shown)) return known;
    const shown = new Set<number>();
    const text = shortened(this.#objectText(original, 0, shown), LONGEST_TEXT);
    const isTextSame = known && this.head.objects.texts[known.object] === text;
    const state = {
      object: isTextSame ? known.object : this.#addObject(original, text),
      shown: [...shown],
      version: this.#versionOf([...shown]),
    };
    this.#characters += text.length;
    this.#states.set(original, state);
    return state;
  }

  #addObject(original: number, text: string): number {
    const { texts, kinds } = this.head.objects;
    const { containers, containerOfObject } = this.heap;
    const object = texts.length;
    // An object with fields is short enough to repeat, once its text is written out.
    const hasFields = containers[containerOfObject[original]]?.style.kind === 'object';
    texts.push(text);
    kinds[object] = hasFields ? ObjectKind.other : kinds[original];
    containerOfObject[object] = containerOfObject[original];
    this.#originals.set(object, original);
    return object;
  }

  #versionOf(shown: number[]): number {
    return shown.reduce((sum, container) => sum + this.cells.versionOf(container), 0);
  }

  /** Adds each container that the text shows to `shown`. */
  #objectText(object: number, depth: number, shown: Set<number>): string {
    const template = this.#templates.get(this.originalOf(object));
    if (!template) return this.head.objects.texts[object] ?? '?';
    const pieceText = (piece: string | number) =>
      typeof piece === 'string'
        ? piece
        : this.#containerText(this.heap.containersById.get(piece) ?? NONE, depth, shown);
    return template.map(pieceText).join('');
  }

  #containerText(container: number, depth: number, shown: Set<number>): string {
    const { cells, head } = this;
    if (container === NONE) return '[…]';
    const { kind, opening, closing, empty, keySeparator } = this.heap.containers[container].style;
    if (depth >= MOST_DEPTH) return `${opening}…${closing}`;
    shown.add(container);
    if (cells.isForgotten(container)) return `${opening}…${closing}`;
    const mostAtTop = this.#characters < MOST_CHARACTERS ? MOST_ITEMS : FEW_ITEMS;
    const mostItems = Math.floor(mostAtTop / 4 ** depth);
    const items: string[] = [];
    for (const key of cells.keysOf(container)) {
      const content = cells.contentOf(container, key);
      if (items.length >= mostItems || !content) {
        items.push('…');
        break;
      }
      const text =
        content.kind === Kind.object
          ? this.#objectText(content.value, depth + 1, shown)
          : numberText(head.notation, content);
      if (keySeparator === undefined) items.push(text);
      else items.push((kind === 'object' ? fieldNameOf : keyText)(head, key) + keySeparator + text);
    }
    return items.length > 0 ? opening + items.join(', ') + closing : empty;
  }
}
