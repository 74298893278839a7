/** An input too long for the address is stored for this tab, and the address holds its fingerprint. */
import { tabStorage } from '../../base/storage';
import { fingerprint } from '../../base/text';

const keyOf = (sceneId: string) => `chalktrace:input:${sceneId}`;

export const LOST_INPUT =
  'The input that was here is too long for an address, and this tab no longer holds it. Open its file, or paste it, again.';

/** Returns the input's fingerprint, even if there was no room to store the input. */
export function storeInput(sceneId: string, text: string): string {
  tabStorage.remove(keyOf(sceneId));
  // If there is no room, the reader is told when the address is next opened.
  tabStorage.write(keyOf(sceneId), text);
  return fingerprint(text);
}

export function storedInput(sceneId: string, expectedFingerprint: string): string | undefined {
  const text = tabStorage.read(keyOf(sceneId)) ?? '';
  return fingerprint(text) === expectedFingerprint ? text : undefined;
}
