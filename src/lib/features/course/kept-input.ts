/** An input too long for the address stays in the tab's own storage, and the address names it. */
import { tabStorage } from '../../base/storage';
import { fingerprint } from '../../base/text';

const keyOf = (sceneId: string) => `chalktrace:input:${sceneId}`;

export const LOST_INPUT =
  'The input that was here is too long for an address, and this tab no longer holds it. Open its file, or paste it, again.';

/** Gives the input's name, whether or not there was room for it. */
export function keepInput(sceneId: string, text: string): string {
  tabStorage.remove(keyOf(sceneId));
  // If there is no room, the reader is told when the address is next opened.
  tabStorage.write(keyOf(sceneId), text);
  return fingerprint(text);
}

export function keptInput(sceneId: string, name: string): string | undefined {
  const text = tabStorage.read(keyOf(sceneId)) ?? '';
  return fingerprint(text) === name ? text : undefined;
}
