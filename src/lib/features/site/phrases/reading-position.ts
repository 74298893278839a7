import type { Attachment } from 'svelte/attachments';
import { on } from 'svelte/events';

/** Scrolling must pause this long, so that phrases which are scrolled quickly past are not shown. */
const SETTLE_MS = 90;
/** By this time after loading, the browser has restored the page's scroll position. */
const RESTORE_SCROLL_MS = 500;

interface ReadingOptions {
  /**
   * How far down the window the reader is taken to be, or `undefined` if the stage should not
   * follow.
   */
  line(): number | undefined;
  /** The phrase that is on stage. */
  shown(): HTMLElement | undefined;
  /** Called with the phrase being read, or with none above the first, and all that are in the text. */
  onreach(phrase: HTMLElement | undefined, phrases: HTMLElement[]): void;
}

/**
 * The height at which a phrase begins. Phrases further along a line count as slightly lower, so
 * that they are reached in turn.
 */
function startOf(phrase: Element, column: DOMRect): number {
  const [{ top, left, height }] = phrase.getClientRects();
  return top + (height * (left - column.left)) / column.width;
}

/** Tells which phrase of a text is being read, from how far the page is scrolled. */
export class ReadingPosition {
  #text?: HTMLElement;
  #timer?: ReturnType<typeof setTimeout>;
  /** The phrase that was at the line when the page last stood still. */
  #reached?: HTMLElement;
  /** The scroll that restores a reloaded page's place is not the reader's. */
  #isReading = false;

  constructor(private readonly options: ReadingOptions) {}

  readonly watch: Attachment<HTMLElement> = (text) => {
    this.#text = text;
    const startReading = () => (this.#isReading = true);
    const onscroll = () => {
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => this.#settle(), SETTLE_MS);
    };
    // Once the page has come to rest, any scroll is the reader's.
    const restoreTimer = setTimeout(startReading, RESTORE_SCROLL_MS);
    const listenerRemovers = [
      on(window, 'scroll', onscroll, { passive: true }),
      on(window, 'click', () => this.stayHere(), { capture: true }),
      ...['wheel', 'touchstart', 'keydown'].map((type) =>
        on(window, type, startReading, { passive: true }),
      ),
    ];
    return () => {
      clearTimeout(this.#timer);
      clearTimeout(restoreTimer);
      listenerRemovers.forEach((removeListener) => removeListener());
    };
  };

  /** Takes the phrase that is at the line now as already reached, so that it moves nothing. */
  stayHere(): void {
    clearTimeout(this.#timer);
    this.#reached = this.#phraseAtLine();
  }

  #visiblePhrases(): HTMLElement[] {
    return [...(this.#text?.querySelectorAll<HTMLElement>('a.moment') ?? [])].filter(
      (phrase) => !phrase.closest('details:not([open])') && phrase.getClientRects().length > 0,
    );
  }

  #phraseAtLine(): HTMLElement | undefined {
    const column = this.#text?.getBoundingClientRect();
    const height = this.options.line();
    if (!column || height === undefined) return undefined;
    return this.#visiblePhrases().findLast((phrase) => startOf(phrase, column) <= height);
  }

  #settle(): void {
    const previous = this.#reached;
    const phrase = this.#phraseAtLine();
    this.#reached = phrase;
    if (!this.#isReading || phrase === previous || this.options.line() === undefined) return;
    const phrases = this.#visiblePhrases();
    const indexOf = (one?: HTMLElement) => (one ? phrases.indexOf(one) : -1);
    /** Which way the reached phrase lies from another: 1 for after it, and -1 for before it. */
    const directionFrom = (other?: HTMLElement) => Math.sign(indexOf(phrase) - indexOf(other));
    const onStage = this.options.shown();
    // A phrase that was pressed ahead of the line stays until the line has passed it.
    if (!onStage || directionFrom(onStage) === directionFrom(previous))
      this.options.onreach(phrase, phrases);
  }
}
