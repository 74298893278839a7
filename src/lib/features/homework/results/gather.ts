/** Finds the hand-ins in whatever a teacher drops or pastes. One that is bad costs only itself. */
import { unzipSync } from 'fflate';
import { quote, InputError } from '../../../base/input-error';
import { decode } from '../../../base/decode';
import { checkSize, MOST_BYTES as MOST_TEXT_BYTES } from '../../../base/text';
import { codesIn } from '../assignment/code';
import type { Found } from '../teacher/found';
import { readHandIn } from '../assignment/hand-in';
import { gradebookIdIn, isClutter, isReceipt, listsFile, usernameIn } from './platform-files';
import { fromRows } from './rows';

const LIMITS = { zipBytes: 32 * 2 ** 20, unpackedBytes: 64 * 2 ** 20, entries: 10_000 };
const NO_HAND_IN = 'There is no hand-in in it.';
const CLUTTER = 'It is a file that an operating system made for itself.';

function attempt(source: string, read: () => Found[]): Found[] {
  try {
    return read();
  } catch (error) {
    if (error instanceof InputError) return [{ source, problem: error.message }];
    throw error;
  }
}

/** A page's text, with a line for each row of its tables. A tag may fall inside a code. */
const textOfPage = (html: string) =>
  html
    .replace(/\s+|&nbsp;/g, ' ')
    .replace(/<\/t[dh]>/gi, '\t')
    .replace(/<\/tr>/gi, '\n')
    .replace(/<[^<>]*>/g, ' ');

/** A file that has no code at all. */
const withoutCode = (text: string, source: string): Found =>
  isReceipt(source) && listsFile(text)
    ? { source, passedOver: 'It is Blackboard’s receipt for a file.' }
    : { source, problem: NO_HAND_IN };

/** `name` is the file's, or empty for a paste. */
export function fromText(typed: string, name = ''): Found[] {
  const source = name || 'The pasted text';
  if (/^\s*\{\s*"/.test(typed))
    return attempt(source, () => [{ source, handIn: readHandIn(typed.trim()) }]);
  // Some editors put invisible places to break a line into a long word.
  const visible = typed.replace(/[\u00ad\u200b\ufeff]/g, '');
  const text = /\.html?$/i.test(name) ? textOfPage(visible) : visible;
  const [first, second] = codesIn(text);
  const isTable = !name || /\.[ct]sv$/i.test(name);
  if (!isTable && !first) return [withoutCode(text, source)];
  // In what one student sent through a platform, the lines around the code are nobody else's.
  if (!isTable && !second && gradebookIdIn(name))
    return [
      'handIn' in first ? { source, handIn: first.handIn } : { source, problem: first.problem },
    ];
  const found = fromRows(text, source);
  return found.length > 0 ? found : [{ source, problem: NO_HAND_IN }];
}

/** Gives one student's file the id that its name holds, if its row had none. */
function withSender(found: Found[], path: string, usernames?: Set<string>): Found[] {
  const names = new Set(found.flatMap((one) => ('handIn' in one ? one.handIn.name : [])));
  const gradebookId = names.size === 1 && gradebookIdIn(path, usernames);
  return found.map((one) => ('handIn' in one && gradebookId ? { gradebookId, ...one } : one));
}

const isZip = ([first, second, third]: Uint8Array) =>
  first === 0x50 && second === 0x4b && third < 8;

interface Entry {
  name: string;
  originalSize: number;
  /** Its place in the zip, as two entries may have one name. */
  index: number;
}

/** The zip's files, without its folders. It unpacks nothing, so that a limit is met at once. */
function entriesIn(zip: Uint8Array): Entry[] {
  const entries: Entry[] = [];
  try {
    unzipSync(zip, {
      filter({ name, originalSize }) {
        entries.push({ name, originalSize, index: entries.length });
        return false;
      },
    });
  } catch {
    throw new InputError('The zip is damaged or cut short.');
  }
  return entries.filter(({ name }) => !/[/\\]$/.test(name));
}

/** Each entry's bytes, or nothing for one that is damaged or locked. */
function unpack(zip: Uint8Array, entries: Entry[]): (Uint8Array | undefined)[] {
  const wanted = new Set(entries.map(({ index }) => index));
  const hasTwins = new Set(entries.map(({ name }) => name)).size < entries.length;
  let index = 0;
  try {
    if (!hasTwins) {
      const files = unzipSync(zip, { filter: () => wanted.has(index++) });
      return entries.map(({ name }) => files[name]);
    }
  } catch {
    if (entries.length <= 1) return [undefined];
  }
  // Halving parts entries of one name. It also finds a damaged entry, and keeps the rest.
  const half = entries.length >> 1;
  return [...unpack(zip, entries.slice(0, half)), ...unpack(zip, entries.slice(half))];
}

function fromZip(zip: Uint8Array, zipName: string): Found[] {
  const entries = entriesIn(zip);
  if (entries.some((entry) => entry.name === '[Content_Types].xml' || entry.name === 'mimetype'))
    throw new InputError(
      'This is a document or a spreadsheet. Paste its column of codes, or save it as CSV.',
    );
  if (entries.length > LIMITS.entries)
    throw new InputError('The zip is over the limit of 10,000 files.');
  if (entries.reduce((all, { originalSize }) => all + originalSize, 0) > LIMITS.unpackedBytes)
    throw new InputError('The zip unpacks to more than the limit of 64 MiB.');
  if (entries.length === 0) throw new InputError('The zip is empty.');

  const contents = unpack(zip, entries);
  const usernames = new Set(
    entries.flatMap(({ name }, at) => {
      const start = contents[at]?.subarray(0, 1000);
      return (start && isReceipt(name) && usernameIn(decode(start))) || [];
    }),
  );
  return entries.flatMap(({ name: source }, at): Found[] => {
    const content = contents[at];
    if (isClutter(source)) return [{ source, passedOver: CLUTTER }];
    if (!content) return [{ source, problem: 'It is damaged or locked, inside the zip.' }];
    if (!isZip(content)) return fromPlainFile(content, source, usernames);
    const problem = `It is a zip or a document inside ${quote(zipName)}. Unpack it, and drop its files.`;
    return [{ source, problem }];
  });
}

const fromPlainFile = (bytes: Uint8Array, name: string, usernames?: Set<string>) =>
  attempt(name, () => {
    checkSize(bytes.length);
    return withSender(fromText(decode(bytes), name), name, usernames);
  });

export function fromBytes(bytes: Uint8Array, name: string): Found[] {
  if (isClutter(name)) return [{ source: name, passedOver: CLUTTER }];
  return isZip(bytes) ? attempt(name, () => fromZip(bytes, name)) : fromPlainFile(bytes, name);
}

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
