import { quote, InputError } from '../../base/input-error';
import { checkSize } from '../../base/text';
import type { Session } from '../session/session.svelte';

/** A file's text. Rejects with an `InputError` that names the file. */
export async function textOf(file: File): Promise<string> {
  try {
    checkSize(file.size);
    const { decode } = await import('../../base/decode');
    // A text field keeps only \n, and refusals point into what the field holds.
    return decode(new Uint8Array(await file.arrayBuffer())).replace(/\r\n?/g, '\n');
  } catch (error) {
    const cause =
      error instanceof InputError ? error.message : 'It could not be read. Choose it again.';
    throw new InputError(`${quote(file.name)}: ${cause}`);
  }
}

/** Makes a chosen or dropped file the stage's input. */
export const openFile = (session: Session, file: File) =>
  textOf(file).then(
    (text) => session.setInput(text),
    ({ message }: InputError) => session.source.refuse({ message, fixes: [] }),
  );
