import { on } from 'svelte/events';
import { hearParent } from './parent';

/** The element that stands for us in a deck's own document, if we may look at it. */
const anchorOf = (node: Element) =>
  node.getRootNode() instanceof ShadowRoot
    ? (node.getRootNode() as ShadowRoot).host
    : window.frameElement;

/**
 * Whether a reveal.js deck is showing our slide. A deck may only fade its other slides, which no
 * observer can see. So we look at the slide's class, or from another origin go by what we are told.
 */
export class Slide {
  isShown = $state(true);

  /** `onfirst` is called when a deck that we cannot see first says that it shows us. */
  watch(node: Element, onfirst: () => void): () => void {
    const anchor = anchorOf(node);
    let isTold = false;
    const look = () => (this.isShown = !anchor?.closest('.reveal .slides section:not(.present)'));
    look();
    const stops = [
      ...['ready', 'slidechanged'].map((type) => on(anchor?.ownerDocument ?? document, type, look)),
      hearParent((data) => {
        if (data !== 'slide:start' && data !== 'slide:stop') return;
        this.isShown = data === 'slide:start';
        if (this.isShown && !isTold && !anchor) onfirst();
        isTold ||= this.isShown;
      }),
    ];
    return () => stops.forEach((stop) => stop());
  }
}
