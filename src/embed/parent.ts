/** Messages to and from the page around a frame. */
import { on } from 'svelte/events';
import * as v from 'valibot';

export const isFramed = () => parent !== window;

/** What we send holds nothing private, and a course's origin is not known in advance. */
export function tellParent(message: object | string): void {
  if (isFramed()) parent.postMessage(message, '*');
}

/** Hears the parent's messages of one shape, and no one else's, until the result is called. */
export const hearParent = <Message>(
  schema: v.GenericSchema<unknown, Message>,
  hear: (message: Message) => void,
) =>
  on(window, 'message', ({ source, data }) => {
    if (!isFramed() || source !== parent) return;
    const { success, output } = v.safeParse(schema, data);
    if (success) hear(output);
  });
