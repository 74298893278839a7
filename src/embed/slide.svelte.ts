import { on } from 'svelte/events';
import * as v from 'valibot';
import { hearParent, isFramed } from './parent';

const DeckMessage = v.picklist(['slide:start', 'slide:stop']);

const UNSEEN = '.reveal:not(.ready) .slides, .reveal .slides section:is(.past, .future)';

/** The element that stands for us in a deck's own document, if we may look at it. */
function anchorOf(node: Element): Element | null {
  const root = node.getRootNode();
  return root instanceof ShadowRoot ? root.host : window.frameElement;
}

/** A faded slide keeps the focus, and its stage would take the keys that are meant for the deck. */
function handBackKeys(node: Element): void {
  node.querySelector<HTMLElement | SVGElement>(':focus')?.blur();
  if (isFramed() && node.getRootNode() === document && document.hasFocus()) parent.focus();
}

/**
 * Whether a reveal.js deck is showing our slide. A deck may only fade its other slides, which no
 * observer can see. So we look at the slide's class, or from another origin go by what we are told.
 */
export class Slide {
  #isShown = $state(true);

  get isShown(): boolean {
    return this.#isShown;
  }

  /** `onfirst` is called when a deck that we cannot see shows us, and we were not seen before. */
  watch(node: Element, onfirst: () => void): () => void {
    const anchor = anchorOf(node);
    let isKnown = !!anchor;
    const show = (isShown: boolean) => {
      if (!isShown) handBackKeys(node);
      this.#isShown = isShown;
    };
    const look = () => show(!anchor?.closest(UNSEEN));
    // A deck that is set to play no media says `slide:stop` to the very slide that it shows.
    const onuse = () => (this.#isShown = isKnown = true);
    look();
    const stops = [
      ...['ready', 'slidechanged'].map((type) => on(anchor?.ownerDocument ?? document, type, look)),
      ...['click', 'keydown'].map((type) => on(node, type, onuse)),
      hearParent(DeckMessage, (message) => {
        show(message === 'slide:start');
        if (this.isShown && !isKnown) onfirst();
        isKnown = true;
      }),
    ];
    return () => stops.forEach((stop) => stop());
  }
}
