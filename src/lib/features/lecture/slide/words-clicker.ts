/** What a clicker does to a slide's words: it opens what is folded, and scrolls what is too long. */
import { clamp } from '../../../base/numbers';
import type { ClickTarget } from '../plugin';

/** How far the clicks have got through a slide's words. */
export interface WordsPosition {
  /** How many of the folded parts are open. */
  unfolded: number;
  /** How far the words are scrolled, from 0 to 1. */
  scrolled: number;
}

/** A click scrolls by this share of the height in view, so that the room does not lose its line. */
const SCROLL_SHARE = 0.8;
/** A distance of up to this many px is only rounding. */
const TOLERANCE = 2;

const foldsIn = (pane: HTMLElement) => [...pane.querySelectorAll('details')];
const scrollRangeOf = (pane: HTMLElement) => pane.scrollHeight - pane.clientHeight;

export const wordsPositionOf = (pane?: HTMLElement): WordsPosition => ({
  unfolded: pane ? foldsIn(pane).findLastIndex(({ open }) => open) + 1 : 0,
  scrolled: pane?.scrollTop ? pane.scrollTop / scrollRangeOf(pane) : 0,
});

export function setWordsPosition(pane: HTMLElement, { unfolded, scrolled }: WordsPosition): void {
  for (const [at, fold] of foldsIn(pane).entries()) fold.open = at < unfolded;
  pane.scrollTop = scrolled * scrollRangeOf(pane);
}

/** Where a click would leave the words, or undefined at that end of them. */
export function nextWordsPosition(
  pane: HTMLElement,
  direction: 1 | -1 = 1,
): WordsPosition | undefined {
  const position = wordsPositionOf(pane);
  const view = pane.getBoundingClientRect();
  const fold = foldsIn(pane)[direction > 0 ? position.unfolded : position.unfolded - 1];
  const foldTop = fold?.getBoundingClientRect().top;
  if (fold && (direction > 0 ? foldTop < view.bottom : foldTop >= view.top - TOLERANCE))
    return { ...position, unfolded: position.unfolded + direction };
  const scrollRange = scrollRangeOf(pane);
  const top = clamp(pane.scrollTop + direction * SCROLL_SHARE * pane.clientHeight, 0, scrollRange);
  return Math.abs(top - pane.scrollTop) > TOLERANCE
    ? { ...position, scrolled: top / scrollRange }
    : undefined;
}

export function wordsClicker(pane: HTMLElement): ClickTarget {
  function click(direction: 1 | -1): boolean {
    const position = nextWordsPosition(pane, direction);
    if (position) setWordsPosition(pane, position);
    return !!position;
  }
  return {
    forward: () => click(1),
    back: () => click(-1),
    enter: (direction) =>
      setWordsPosition(
        pane,
        direction > 0 ? { unfolded: 0, scrolled: 0 } : { unfolded: Infinity, scrolled: 1 },
      ),
    prompt: {},
  };
}
