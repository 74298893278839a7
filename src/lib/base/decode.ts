// Node 20's own `TextDecoder` reads Windows-1252 as Latin-1, which loses curly quotes and Š.
import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';

/**
 * The encoding of a file that has no byte order mark. A statistical detector cannot choose it,
 * because it takes some valid UTF-8, such as long prose with one accent, for Windows-1252.
 */
function unmarkedEncodingOf(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if (first > 0 && second === 0) return 'utf-16le';
  if (first === 0 && second > 0) return 'utf-16be';
  try {
    new TextDecoder('utf-8', { fatal: true }).decode(bytes);
    return 'utf-8';
  } catch {
    return 'windows-1252';
  }
}

/** A file's text: UTF-8, UTF-16 in either byte order, or Windows-1252. */
export const decode = (bytes: Uint8Array) => legacyHookDecode(bytes, unmarkedEncodingOf(bytes));
