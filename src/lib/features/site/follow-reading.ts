/** Scrolling the text brings the stage along: it shows the phrase that is being read. */
import type { Attachment } from 'svelte/attachments';
import { on } from 'svelte/events';

/** Phrases that are flung past are not shown. */
const SETTLE_MS = 90;

interface Reading {
  /** How far down the window the reader is taken to be. Nothing where the text does not lead. */
  line(): number | undefined;
  /** The phrase that is on stage. */
  shown(): HTMLElement | undefined;
  onreach(phrase: HTMLElement): void;
}

/** Where a phrase begins. Its place along its line counts too, so phrases on one line come in turn. */
function startOf(phrase: Element, column: DOMRect): number {
  const [{ top, left, height }] = phrase.getClientRects();
  return top + (height * (left - column.left)) / column.width;
}

/** The phrase of a text that names the same input and moment as a link, or the first about its example. */
export const phraseFor = (text: HTMLElement, link: URLSearchParams) =>
  [...text.querySelectorAll<HTMLElement>('a.moment')].find(({ dataset }) => {
    const own = new URLSearchParams(dataset.fragment);
    const keys = link.has('example') ? ['example'] : ['input', 'step'];
    return keys.every((key) => own.get(key) === link.get(key));
  });

export const followReading =
  ({ line, shown, onreach }: Reading): Attachment<HTMLElement> =>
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
    function atLine(): HTMLElement | undefined {
      const column = text.getBoundingClientRect();
      const height = line() ?? -Infinity;
      return phrases().findLast((phrase) => startOf(phrase, column) <= height);
    }
    function settle() {
      const before = reached;
      const phrase = atLine();
      const onStage = shown();
      const all = phrases();
      reached = phrase;
      if (!isReading || !phrase || phrase === before) return;
      const from = (other?: HTMLElement) =>
        Math.sign(all.indexOf(phrase) - (other ? all.indexOf(other) : -1));
      // A phrase that was pressed ahead of the line stays until the line has passed it.
      if (!onStage || from(onStage) === from(before)) onreach(phrase);
    }
    function onscroll() {
      clearTimeout(timer);
      timer = setTimeout(settle, SETTLE_MS);
    }
    function onpress() {
      clearTimeout(timer);
      reached = atLine();
    }
    const begin = () => (isReading = true);

    // Once the page has come to rest, any scroll is the reader's.
    const resting = setTimeout(begin, 500);
    const stops = [
      on(window, 'scroll', onscroll, { passive: true }),
      on(window, 'click', onpress, { capture: true }),
      ...['wheel', 'touchstart', 'keydown'].map((type) =>
        on(window, type, begin, { passive: true }),
      ),
    ];
    return () => {
      clearTimeout(timer);
      clearTimeout(resting);
      stops.forEach((stop) => stop());
    };
  };
