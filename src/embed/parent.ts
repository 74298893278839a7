/** Messages to and from the page around a frame. */
import { on } from 'svelte/events';

export const isFramed = () => parent !== window;

/** What we send holds nothing private, and a course's origin is not known in advance. */
export function tellParent(message: object | string): void {
  if (isFramed()) parent.postMessage(message, '*');
}

/** Hears the parent and no one else, until the returned function is called. */
export const hearParent = (hear: (data: unknown) => void) =>
  on(window, 'message', ({ source, data }) => isFramed() && source === parent && hear(data));
