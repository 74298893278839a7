/** Texts and replies made small, in letters that a link, an attribute or a script can hold. */
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import type { Exchange, RunPython } from '../../trace/python';

const CHUNK = 2 ** 13;

function toLetters(bytes: Uint8Array): string {
  let binary = '';
  for (let at = 0; at < bytes.length; at += CHUNK)
    binary += String.fromCharCode(...bytes.subarray(at, at + CHUNK));
  return btoa(binary).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

function fromLetters(letters: string): Uint8Array<ArrayBuffer> {
  const binary = atob(letters.replaceAll('-', '+').replaceAll('_', '/'));
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < bytes.length; at += 1) bytes[at] = binary.charCodeAt(at);
  return bytes;
}

/** Raw deflate, then base64url. Links hold this, so it must never change. */
export const packText = (text: string) => toLetters(deflateSync(strToU8(text), { level: 9 }));

/** Throws if the letters are damaged. Whatever lies past `mostBytes` is left out. */
export const unpackText = (letters: string, mostBytes?: number) =>
  strFromU8(inflateSync(fromLetters(letters), mostBytes ? { out: new Uint8Array(mostBytes) } : {}));

const COLUMNS = { Int32Array, Uint32Array, Uint8Array, Float64Array };
/** With its 21 bytes an event, this is about 50,000 writes. */
const MOST_CARRIED_BYTES = 5_000_000;

/** Runs orders, and keeps them with their replies for as long as a file could carry them. */
export function keeping(run: RunPython): { run: RunPython; kept(): Exchange[] | undefined } {
  const sizeOf = (part: unknown) =>
    ArrayBuffer.isView(part) ? part.byteLength : String(part).length;
  let exchanges: Exchange[] | undefined = [];
  let bytes = 0;
  return {
    async run(order, watching) {
      const reply = await run(order, watching);
      for (const part of [order.input, ...Object.values(reply ?? {})]) bytes += sizeOf(part);
      exchanges = bytes > MOST_CARRIED_BYTES ? undefined : exchanges?.concat({ order, reply });
      return reply;
    },
    kept: () => exchanges,
  };
}

/** The time that it took is left out, so that the same run always gives the same text. */
export const packRun = (exchanges: Exchange[]) =>
  packText(
    JSON.stringify(exchanges, (key, part: unknown) => {
      if (!ArrayBuffer.isView(part)) return key === 'elapsed' ? undefined : part;
      const bytes = new Uint8Array(part.buffer, part.byteOffset, part.byteLength);
      return { column: part.constructor.name, bytes: toLetters(bytes) };
    }),
  );

export const unpackRun = (letters: string): Exchange[] =>
  JSON.parse(unpackText(letters), (_, part?: { column?: keyof typeof COLUMNS; bytes: string }) =>
    part?.column ? new COLUMNS[part.column](fromLetters(part.bytes).buffer) : part,
  );
