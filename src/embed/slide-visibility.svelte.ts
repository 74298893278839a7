import { on } from 'svelte/events';
import * as v from 'valibot';
import { onParentMessage, isFramed } from './parent';

const DeckMessage = v.picklist(['slide:start', 'slide:stop']);

const HIDDEN_SLIDES = '.reveal:not(.ready) .slides, .reveal .slides section:is(.past, .future)';

/**
 * Our custom element or iframe in the deck's document, or null if that document is of another
 * origin.
 */
function elementInDeck(node: Element): Element | null {
  const root = node.getRootNode();
  return root instanceof ShadowRoot ? root.host : window.frameElement;
}

/** A faded slide keeps the focus, and its stage would take the keys that are meant for the deck. */
function returnFocusToDeck(node: Element): void {
  node.querySelector<HTMLElement | SVGElement>(':focus')?.blur();
  if (isFramed() && node.getRootNode() === document && document.hasFocus()) parent.focus();
}

/**
 * Whether a reveal.js deck is showing our slide. A deck may only fade its other slides, which no
 * observer can see. So we look at the slide's class, or from another origin go by what we are told.
 */
export class SlideVisibility {
  #isShown = $state(true);

  get isShown(): boolean {
    return this.#isShown;
  }

  /**
   * Starts watching, and returns a function that stops. `onfirstshown` is called if the first that we
   * hear from a deck of another origin is that it shows our slide.
   */
  watch(node: Element, onfirstshown: () => void): () => void {
    const deckElement = elementInDeck(node);
    let isKnown = !!deckElement;
    const setShown = (isShown: boolean) => {
      if (!isShown) returnFocusToDeck(node);
      this.#isShown = isShown;
    };
    const readSlideClass = () => setShown(!deckElement?.closest(HIDDEN_SLIDES));
    // A deck that is set to play no media sends `slide:stop` even to the slide that it shows, so a
    // click or a key also counts as proof that we are shown.
    const onuse = () => {
      this.#isShown = true;
      isKnown = true;
    };
    readSlideClass();
    const stops = [
      ...['ready', 'slidechanged'].map((type) =>
        on(deckElement?.ownerDocument ?? document, type, readSlideClass),
      ),
      ...['click', 'keydown'].map((type) => on(node, type, onuse)),
      onParentMessage(DeckMessage, (message) => {
        setShown(message === 'slide:start');
        if (this.isShown && !isKnown) onfirstshown();
        isKnown = true;
      }),
    ];
    return () => stops.forEach((stop) => stop());
  }
}
