/** Finds the hand-ins in whatever a teacher drops or pastes. One that is bad costs only itself. */
import { unzipSync } from 'fflate';
import { quote, Refusal } from '../trace/refusal';
import { decode, MOST_BYTES as MOST_TEXT_BYTES } from '../trace/text';
import { CODE, readCode, readHandIn, type HandIn } from './hand-in';

/** A hand-in, or why there is none. `source` says where it was. */
export type Found = { source: string } & ({ handIn: HandIn } | { problem: string });

export const LIMITS = {
  handIns: 5000,
  zipBytes: 32 * 2 ** 20,
  unpackedBytes: 64 * 2 ** 20,
  entries: 10_000,
};
const CLUTTER = /(^|\/)(__MACOSX\/|\.|Thumbs\.db$|desktop\.ini$)|\/$/;

function attempt(source: string, read: () => Found[]): Found[] {
  try {
    return read();
  } catch (error) {
    if (error instanceof Refusal) return [{ source, problem: error.message }];
    throw error;
  }
}

/** `name` is the file's, or empty for a paste. There a line with no code is told of, unless it is the heading. */
export function fromText(text: string, name = ''): Found[] {
  const whole = name || 'The pasted text';
  if (/^\s*\{/.test(text))
    return attempt(whole, () => [{ source: whole, handIn: readHandIn(text.trim()) }]);
  const placeOf = (line: number) => `${whole}, line ${line}`;
  const found: Found[] = [];
  let [line, end] = [1, 0];
  function passOver(gap: string, isLast: boolean) {
    const lines = gap.split('\n');
    for (const [at, rest] of lines.entries()) {
      const isWholeLine = at > 0 && (at < lines.length - 1 || isLast);
      if (!name && isWholeLine && /[\p{L}\d]/u.test(rest))
        found.push({
          source: placeOf(line + at),
          problem: `There is no code in ${quote(rest.trim())}.`,
        });
    }
    line += lines.length - 1;
  }
  for (const match of text.matchAll(CODE)) {
    passOver(text.slice(end, match.index), false);
    const source = placeOf(line);
    if (
      found.push(...attempt(source, () => [{ source, handIn: readCode(match) }])) > LIMITS.handIns
    )
      return found;
    [line, end] = [line + match[0].split('\n').length - 1, match.index + match[0].length];
  }
  if (end === 0) return [{ source: whole, problem: 'There is no hand-in in it.' }];
  passOver(text.slice(end), true);
  return found;
}

const isZip = ([first, second, third]: Uint8Array) =>
  first === 0x50 && second === 0x4b && third < 8;

function fromZip(bytes: Uint8Array, name: string): Found[] {
  const entries: { name: string; originalSize: number }[] = [];
  try {
    // The first pass unpacks nothing, so that a limit is met at once.
    unzipSync(bytes, { filter: (entry) => !CLUTTER.test(entry.name) && !entries.push(entry) });
  } catch {
    throw new Refusal('The zip is damaged or cut short.');
  }
  if (entries.some((entry) => entry.name === '[Content_Types].xml' || entry.name === 'mimetype'))
    throw new Refusal(
      'This is a document or a spreadsheet. Paste its column of codes, or save it as CSV.',
    );
  if (entries.length > LIMITS.entries)
    throw new Refusal('The zip is over the limit of 10,000 files.');
  if (entries.reduce((all, { originalSize }) => all + originalSize, 0) > LIMITS.unpackedBytes)
    throw new Refusal('The zip unpacks to more than the limit of 64 MiB.');
  if (entries.length === 0) throw new Refusal('The zip is empty.');

  function unpack(some: typeof entries): Found[] {
    const names = new Set(some.map((entry) => entry.name));
    let files: Record<string, Uint8Array>;
    try {
      files = unzipSync(bytes, { filter: (entry) => names.has(entry.name) });
    } catch {
      // Halving finds the damaged entry, and keeps the rest.
      if (some.length === 1)
        return [{ source: some[0].name, problem: 'It is damaged or locked, inside the zip.' }];
      return [some.slice(0, some.length >> 1), some.slice(some.length >> 1)].flatMap(unpack);
    }
    return Object.entries(files).flatMap(([inner, content]) =>
      isZip(content)
        ? [
            {
              source: inner,
              problem: `It is a zip or a document inside ${quote(name)}. Unpack it, and drop its files.`,
            },
          ]
        : fromBytes(content, inner),
    );
  }
  return unpack(entries);
}

export const fromBytes = (bytes: Uint8Array, name: string): Found[] =>
  attempt(name, () => (isZip(bytes) ? fromZip(bytes, name) : fromText(decode(bytes), name)));

export async function fromFile(file: File): Promise<Found[]> {
  const [most, words] = /\.zip$/i.test(file.name)
    ? [LIMITS.zipBytes, '32 MiB']
    : [MOST_TEXT_BYTES, '16 MiB'];
  if (file.size > most)
    return [{ source: file.name, problem: `It is over the limit of ${words}.` }];
  const buffer = await file.arrayBuffer().catch(() => undefined);
  return buffer
    ? fromBytes(new Uint8Array(buffer), file.name)
    : [
        {
          source: file.name,
          problem: 'It could not be read. If it is a folder, drop the files inside it.',
        },
      ];
}
