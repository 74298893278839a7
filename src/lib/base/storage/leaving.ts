import { on } from 'svelte/events';

/** Has the browser ask before the page is left while `hasUnsavedWork`. Returns a function that stops this. */
export const askBeforeLeaving = (hasUnsavedWork: () => boolean) =>
  on(window, 'beforeunload', (event) => {
    if (hasUnsavedWork()) event.preventDefault();
  });
