import { InputError } from '$lib/base/input-error';
import { decode } from '$lib/base/decode';
import { checkSize } from '$lib/base/text';
import { once } from 'node:events';
import { createReadStream } from 'node:fs';

const CAUSES: Record<string, string> = {
  ENOENT: 'There is no such file.',
  EISDIR: 'It is a folder, not a file.',
  EACCES: 'There is no permission to read it.',
};

/** The text of a file, or of standard input. Reading stops as soon as it is past the limit. */
export async function readText(file?: string): Promise<string> {
  const isPiped = file === undefined || file === '-';
  if (isPiped && process.stdin.isTTY) console.error('Type the input, then press Ctrl-D.');
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of isPiped ? process.stdin : createReadStream(file)) {
      size += chunk.length;
      checkSize(size);
      chunks.push(chunk);
    }
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new InputError(`${isPiped ? 'standard input' : file}: ${CAUSES[code] ?? message}`);
  }
  return decode(Buffer.concat(chunks));
}

const CHUNK_LENGTH = 2 ** 16;

/** Prints lines no faster than they are read, so that a long trace is never held whole. */
export async function printLines(lines: Iterable<string | object>): Promise<void> {
  let chunk = '';
  for (const line of lines) {
    chunk += `${typeof line === 'string' ? line : JSON.stringify(line)}\n`;
    if (chunk.length < CHUNK_LENGTH) continue;
    if (!process.stdout.write(chunk)) await once(process.stdout, 'drain');
    chunk = '';
  }
  process.stdout.write(chunk);
}
