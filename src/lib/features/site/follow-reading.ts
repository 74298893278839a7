/** Makes the stage follow the scrolling of the text, so that it shows the phrase being read. */
import type { Attachment } from 'svelte/attachments';
import { on } from 'svelte/events';

/** Scrolling must pause this long, so that phrases which are scrolled quickly past are not shown. */
const SETTLE_MS = 90;
/** By this time after loading, the browser has restored the page's scroll position. */
const RESTORE_SCROLL_MS = 500;

interface FollowOptions {
  /**
   * How far down the window the reader is taken to be, or `undefined` if the stage should not
   * follow.
   */
  line(): number | undefined;
  /** The phrase that is on stage. */
  shown(): HTMLElement | undefined;
  onreach(phrase: HTMLElement): void;
}

/**
 * The height at which a phrase begins. Phrases further along a line count as slightly lower, so
 * that they are reached in turn.
 */
function startOf(phrase: Element, column: DOMRect): number {
  const [{ top, left, height }] = phrase.getClientRects();
  return top + (height * (left - column.left)) / column.width;
}

/** Finds the first phrase with the link's example or, if it has none, with its input and step. */
export const phraseFor = (text: HTMLElement, link: URLSearchParams) =>
  [...text.querySelectorAll<HTMLElement>('a.moment')].find(({ dataset }) => {
    const phraseParams = new URLSearchParams(dataset.fragment);
    const keys = link.has('example') ? ['example'] : ['input', 'step'];
    return keys.every((key) => phraseParams.get(key) === link.get(key));
  });

export const followReading =
  ({ line, shown, onreach }: FollowOptions): Attachment<HTMLElement> =>
  (text) => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    /** The phrase that was at the line when the page last stood still. */
    let reached: HTMLElement | undefined;
    /** The scroll that restores a reloaded page's place is not the reader's. */
    let isReading = false;

    const phrases = () =>
      [...text.querySelectorAll<HTMLElement>('a.moment')].filter(
        (phrase) => !phrase.closest('details:not([open])') && phrase.getClientRects().length > 0,
      );
    function phraseAtLine(): HTMLElement | undefined {
      const column = text.getBoundingClientRect();
      const height = line() ?? -Infinity;
      return phrases().findLast((phrase) => startOf(phrase, column) <= height);
    }
    function settle() {
      const previous = reached;
      const phrase = phraseAtLine();
      const onStage = shown();
      const visiblePhrases = phrases();
      reached = phrase;
      if (!isReading || !phrase || phrase === previous) return;
      /** Which way the reached phrase lies from another: 1 for after it, and -1 for before it. */
      const directionFrom = (other?: HTMLElement) =>
        Math.sign(visiblePhrases.indexOf(phrase) - (other ? visiblePhrases.indexOf(other) : -1));
      // A phrase that was pressed ahead of the line stays until the line has passed it.
      if (!onStage || directionFrom(onStage) === directionFrom(previous)) onreach(phrase);
    }
    function onscroll() {
      clearTimeout(timer);
      timer = setTimeout(settle, SETTLE_MS);
    }
    function onpress() {
      clearTimeout(timer);
      reached = phraseAtLine();
    }
    const startReading = () => (isReading = true);

    // Once the page has come to rest, any scroll is the reader's.
    const restoreTimer = setTimeout(startReading, RESTORE_SCROLL_MS);
    const listenerRemovers = [
      on(window, 'scroll', onscroll, { passive: true }),
      on(window, 'click', onpress, { capture: true }),
      ...['wheel', 'touchstart', 'keydown'].map((type) =>
        on(window, type, startReading, { passive: true }),
      ),
    ];
    return () => {
      clearTimeout(timer);
      clearTimeout(restoreTimer);
      listenerRemovers.forEach((removeListener) => removeListener());
    };
  };
