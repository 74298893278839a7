import { untrack } from 'svelte';
import type { Attachment } from 'svelte/attachments';

/**
 * Whether any element with the attachment `mark` is on the page. `:has()` on the page's root would
 * tell the same, but the browser would then search the whole page at every step of a figure.
 */
class Presence {
  #count = $state(0);

  get isOnPage(): boolean {
    return this.#count > 0;
  }

  readonly mark: Attachment = () => {
    untrack(() => (this.#count += 1));
    return () => queueMicrotask(() => (this.#count -= 1));
  };
}

/** Something that covers the whole page, as a deck of slides does. */
export const pageCover = new Presence();
/** A page's own warning that work is not saved. */
export const ownSaveWarning = new Presence();
