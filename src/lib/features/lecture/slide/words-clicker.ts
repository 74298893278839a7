/** What a clicker does to a slide's words: it opens what is folded, and scrolls what is too long. */
import { clamp } from '../../../base/numbers';
import type { Driven } from '../plugin';

/** How far the room has got. */
export interface WordsPlace {
  unfolded: number;
  /** From 0 to 1. */
  scrolled: number;
}

/** Of the height in view, so that the room does not lose its line. */
const SHARE_A_CLICK = 0.8;
/** In px. So little is only rounding. */
const SLACK = 2;

const foldsIn = (pane: HTMLElement) => [...pane.querySelectorAll('details')];
const reachOf = (pane: HTMLElement) => pane.scrollHeight - pane.clientHeight;

export const wordsPlaceOf = (pane?: HTMLElement): WordsPlace => ({
  unfolded: pane ? foldsIn(pane).findLastIndex(({ open }) => open) + 1 : 0,
  scrolled: pane?.scrollTop ? pane.scrollTop / reachOf(pane) : 0,
});

export function placeWords(pane: HTMLElement, { unfolded, scrolled }: WordsPlace): void {
  for (const [at, fold] of foldsIn(pane).entries()) fold.open = at < unfolded;
  pane.scrollTop = scrolled * reachOf(pane);
}

/** Where a click would leave the words, or nothing at that end of them. */
export function nextWordsPlace(pane: HTMLElement, direction: 1 | -1 = 1): WordsPlace | undefined {
  const place = wordsPlaceOf(pane);
  const view = pane.getBoundingClientRect();
  const fold = foldsIn(pane)[direction > 0 ? place.unfolded : place.unfolded - 1];
  const foldTop = fold?.getBoundingClientRect().top;
  if (fold && (direction > 0 ? foldTop < view.bottom : foldTop >= view.top - SLACK))
    return { ...place, unfolded: place.unfolded + direction };
  const reach = reachOf(pane);
  const top = clamp(pane.scrollTop + direction * SHARE_A_CLICK * pane.clientHeight, 0, reach);
  return Math.abs(top - pane.scrollTop) > SLACK ? { ...place, scrolled: top / reach } : undefined;
}

export function wordsClicker(pane: HTMLElement): Driven {
  function click(direction: 1 | -1): boolean {
    const place = nextWordsPlace(pane, direction);
    if (place) placeWords(pane, place);
    return !!place;
  }
  return {
    forward: () => click(1),
    back: () => click(-1),
    enter: (direction) =>
      placeWords(
        pane,
        direction > 0 ? { unfolded: 0, scrolled: 0 } : { unfolded: Infinity, scrolled: 1 },
      ),
    prompt: {},
  };
}
