/**
 * Finds the hand-ins in whatever a teacher drops or pastes. A bad file or row does not stop the
 * others.
 */
import { unzipSync } from 'fflate';
import { sum } from '../../../base/numbers';
import { quote, InputError } from '../../../base/input-error';
import { decode } from '../../../base/decode';
import { checkSize, MOST_BYTES as MOST_TEXT_BYTES } from '../../../base/text';
import { codesIn } from '../assignment/code';
import type { ResultEntry } from '../teacher/result-entry';
import { readHandIn } from '../assignment/hand-in';
import { gradebookIdIn, isSystemFile, isReceipt, listsFile, usernameIn } from './platform-files';
import { entriesFromRows } from './rows';

const LIMITS = { zipBytes: 32 * 2 ** 20, unpackedBytes: 64 * 2 ** 20, files: 10_000 };
/** A Blackboard receipt names its student within this many bytes. */
const RECEIPT_START_BYTES = 1000;
const NO_HAND_IN = 'There is no hand-in in it.';
const SYSTEM_FILE_NOTE = 'It is a file that an operating system made for itself.';

/** Turns an `InputError` into an entry that reports the problem. */
function reportingProblems(source: string, read: () => ResultEntry[]): ResultEntry[] {
  try {
    return read();
  } catch (error) {
    if (error instanceof InputError) return [{ source, problem: error.message }];
    throw error;
  }
}

/** A page's text, with a line for each row of its tables. A tag may fall inside a code. */
const textOfHtml = (html: string) =>
  html
    .replace(/\s+|&nbsp;/g, ' ')
    .replace(/<\/t[dh]>/gi, '\t')
    .replace(/<\/tr>/gi, '\n')
    .replace(/<[^<>]*>/g, ' ');

/** The entry for a file that holds no code. */
const entryWithoutCode = (text: string, source: string): ResultEntry =>
  isReceipt(source) && listsFile(text)
    ? { source, passedOver: 'It is Blackboard’s receipt for a file.' }
    : { source, problem: NO_HAND_IN };

/** `name` is the file's name, or empty for pasted text. */
export function entriesFromText(rawText: string, name = ''): ResultEntry[] {
  const source = name || 'The pasted text';
  if (/^\s*\{\s*"/.test(rawText))
    return reportingProblems(source, () => [{ source, handIn: readHandIn(rawText.trim()) }]);
  // Some editors put invisible places to break a line into a long word.
  const visible = rawText.replace(/[\u00ad\u200b\ufeff]/g, '');
  const text = /\.html?$/i.test(name) ? textOfHtml(visible) : visible;
  const [first, second] = codesIn(text);
  const isTable = !name || /\.[ct]sv$/i.test(name);
  if (!isTable && !first) return [entryWithoutCode(text, source)];
  // A file from a platform is one student's, so the lines around its code are not rows.
  if (!isTable && !second && gradebookIdIn(name)) {
    if ('handIn' in first) return [{ source, handIn: first.handIn }];
    return [{ source, problem: first.problem }];
  }
  const entries = entriesFromRows(text, source);
  return entries.length > 0 ? entries : [{ source, problem: NO_HAND_IN }];
}

/**
 * If a file holds one student's work, adds the gradebook id in its name to the hand-ins that lack
 * one.
 */
function withGradebookId(
  entries: ResultEntry[],
  path: string,
  usernames?: Set<string>,
): ResultEntry[] {
  const handIns = entries.filter((entry) => 'handIn' in entry);
  const names = new Set(handIns.map(({ handIn }) => handIn.name));
  const gradebookId = names.size === 1 ? gradebookIdIn(path, usernames) : undefined;
  if (!gradebookId) return entries;
  return entries.map((entry) => ('handIn' in entry ? { gradebookId, ...entry } : entry));
}

/** A zip starts with the letters PK, and then a byte under 8. */
const isZip = ([first, second, third]: Uint8Array) =>
  first === 0x50 && second === 0x4b && third < 8;

interface ZippedFile {
  name: string;
  originalSize: number;
  /** The file's position in the zip, which is needed because two files may have the same name. */
  index: number;
}

/**
 * Lists the zip's files, without its folders. Nothing is unpacked, so the limits can be checked
 * first.
 */
function filesIn(zip: Uint8Array): ZippedFile[] {
  const files: ZippedFile[] = [];
  try {
    unzipSync(zip, {
      filter({ name, originalSize }) {
        files.push({ name, originalSize, index: files.length });
        return false;
      },
    });
  } catch {
    throw new InputError('The zip is damaged or cut short.');
  }
  return files.filter(({ name }) => !/[/\\]$/.test(name));
}

/** Returns each file's bytes, or `undefined` for a file that is damaged or locked. */
function unpack(zip: Uint8Array, files: ZippedFile[]): (Uint8Array | undefined)[] {
  const wanted = new Set(files.map(({ index }) => index));
  const hasRepeatedName = new Set(files.map(({ name }) => name)).size < files.length;
  let index = -1;
  function isNextWanted(): boolean {
    index += 1;
    return wanted.has(index);
  }
  try {
    if (!hasRepeatedName) {
      const bytesByName = unzipSync(zip, { filter: isNextWanted });
      return files.map(({ name }) => bytesByName[name]);
    }
  } catch {
    if (files.length <= 1) return [undefined];
  }
  // Unpacking each half by itself separates files of the same name, and isolates a damaged file.
  const half = Math.floor(files.length / 2);
  return [...unpack(zip, files.slice(0, half)), ...unpack(zip, files.slice(half))];
}

function entriesFromZip(zip: Uint8Array, zipName: string): ResultEntry[] {
  const files = filesIn(zip);
  if (files.some(({ name }) => name === '[Content_Types].xml' || name === 'mimetype'))
    throw new InputError(
      'This is a document or a spreadsheet. Paste its column of codes, or save it as CSV.',
    );
  if (files.length > LIMITS.files)
    throw new InputError('The zip is over the limit of 10,000 files.');
  if (sum(files.map(({ originalSize }) => originalSize)) > LIMITS.unpackedBytes)
    throw new InputError('The zip unpacks to more than the limit of 64 MiB.');
  if (files.length === 0) throw new InputError('The zip is empty.');

  const contents = unpack(zip, files);
  const usernames = new Set(
    files.flatMap(({ name }, index) => {
      const start = contents[index]?.subarray(0, RECEIPT_START_BYTES);
      return (start && isReceipt(name) && usernameIn(decode(start))) || [];
    }),
  );
  return files.flatMap(({ name: source }, index): ResultEntry[] => {
    const content = contents[index];
    if (isSystemFile(source)) return [{ source, passedOver: SYSTEM_FILE_NOTE }];
    if (!content) return [{ source, problem: 'It is damaged or locked, inside the zip.' }];
    if (!isZip(content)) return entriesFromPlainFile(content, source, usernames);
    const problem = `It is a zip or a document inside ${quote(zipName)}. Unpack it, and drop its files.`;
    return [{ source, problem }];
  });
}

const entriesFromPlainFile = (bytes: Uint8Array, name: string, usernames?: Set<string>) =>
  reportingProblems(name, () => {
    checkSize(bytes.length);
    return withGradebookId(entriesFromText(decode(bytes), name), name, usernames);
  });

export function entriesFromBytes(bytes: Uint8Array, name: string): ResultEntry[] {
  if (isSystemFile(name)) return [{ source: name, passedOver: SYSTEM_FILE_NOTE }];
  return isZip(bytes)
    ? reportingProblems(name, () => entriesFromZip(bytes, name))
    : entriesFromPlainFile(bytes, name);
}

export async function entriesFromFile(file: File): Promise<ResultEntry[]> {
  const [sizeLimit, limitInWords] = /\.zip$/i.test(file.name)
    ? [LIMITS.zipBytes, '32 MiB']
    : [MOST_TEXT_BYTES, '16 MiB'];
  if (file.size > sizeLimit)
    return [{ source: file.name, problem: `It is over the limit of ${limitInWords}.` }];
  const buffer = await file.arrayBuffer().catch(() => undefined);
  if (buffer) return entriesFromBytes(new Uint8Array(buffer), file.name);
  const problem = 'It could not be read. If it is a folder, drop the files inside it.';
  return [{ source: file.name, problem }];
}
