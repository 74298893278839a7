/** Text in characters that a link, an attribute or a script can hold. */
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import { fromUint8Array, toUint8Array } from 'js-base64';

export const toBase64Url = (bytes: Uint8Array) => fromUint8Array(bytes, true);

/** Raw deflate, then base64url. Links hold this, so it must never change. */
export const packText = (text: string) => toBase64Url(deflateSync(strToU8(text), { level: 9 }));

/** Throws if the packed text is damaged. Whatever lies past `mostBytes` is left out. */
export function unpackText(packed: string, mostBytes?: number): string {
  const options = mostBytes ? { out: new Uint8Array(mostBytes) } : {};
  return strFromU8(inflateSync(toUint8Array(packed), options));
}
