import type { Attachment } from 'svelte/attachments';
import { on } from 'svelte/events';

/**
 * Takes the files that are dropped anywhere on an element's stage. Drops are captured, as the stage
 * itself takes any file for an input.
 */
export const catchDroppedFiles =
  (
    accepts: (file: File) => boolean,
    onfile: (file: File, event: DragEvent) => void,
  ): Attachment<HTMLElement> =>
  (element) =>
    on(
      element.closest<HTMLElement>('.stage') ?? element,
      'drop',
      (event) => {
        const file = event.dataTransfer?.files[0];
        if (!file || !accepts(file)) return;
        event.preventDefault();
        event.stopPropagation();
        onfile(file, event);
      },
      { capture: true },
    );
