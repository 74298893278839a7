/** Messages to and from the page around a frame. */
import { on } from 'svelte/events';
import * as v from 'valibot';

export const isFramed = () => parent !== window;

/**
 * Posts to any origin: our messages hold nothing private, and a course's origin is not known in
 * advance.
 */
export function postToParent(message: object | string): void {
  if (isFramed()) parent.postMessage(message, '*');
}

/** Listens for the parent's messages that fit a schema. Returns a function that stops listening. */
export const onParentMessage = <Message>(
  schema: v.GenericSchema<unknown, Message>,
  onmessage: (message: Message) => void,
) =>
  on(window, 'message', ({ source, data }) => {
    if (!isFramed() || source !== parent) return;
    const { success, output } = v.safeParse(schema, data);
    if (success) onmessage(output);
  });
