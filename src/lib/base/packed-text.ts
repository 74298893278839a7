/** Text and bytes in characters that a link, an attribute or a script can hold. */
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';

const CHUNK = 2 ** 13;

export function toBase64Url(bytes: Uint8Array): string {
  let binary = '';
  for (let at = 0; at < bytes.length; at += CHUNK)
    binary += String.fromCharCode(...bytes.subarray(at, at + CHUNK));
  return btoa(binary).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

export function fromBase64Url(packed: string): Uint8Array<ArrayBuffer> {
  const binary = atob(packed.replaceAll('-', '+').replaceAll('_', '/'));
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < bytes.length; at += 1) bytes[at] = binary.charCodeAt(at);
  return bytes;
}

/** Raw deflate, then base64url. Links hold this, so it must never change. */
export const packText = (text: string) => toBase64Url(deflateSync(strToU8(text), { level: 9 }));

/** Throws if the packed are damaged. Whatever lies past `mostBytes` is left out. */
export const unpackText = (packed: string, mostBytes?: number) =>
  strFromU8(
    inflateSync(fromBase64Url(packed), mostBytes ? { out: new Uint8Array(mostBytes) } : {}),
  );
