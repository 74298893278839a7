import { untrack } from 'svelte';
import type { Attachment } from 'svelte/attachments';
import { SvelteSet } from 'svelte/reactivity';

/**
 * Whether any element with the attachment `mark` is on the page. `:has()` on the page's root would
 * tell the same, but the browser would then search the whole page at every step of a figure.
 */
class Presence {
  readonly #marked = new SvelteSet<Element>();

  get isOnPage(): boolean {
    return this.#marked.size > 0;
  }

  readonly mark: Attachment = (element) => {
    untrack(() => this.#marked.add(element));
    return () => void this.#marked.delete(element);
  };
}

/** Something that covers the whole page, as a deck of slides does. */
export const pageCover = new Presence();
/** A page's own warning that work is not saved. */
export const ownSaveWarning = new Presence();
