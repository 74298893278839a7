import { quote, Refusal } from '../trace/refusal';
import { checkSize, decode } from '../trace/text';
import type { Session } from './session.svelte';

/** A file's text. Rejects with a `Refusal` that names the file. */
export async function textOf(file: File): Promise<string> {
  try {
    checkSize(file.size);
    // A text field keeps only \n, and refusals point into what the field holds.
    return decode(new Uint8Array(await file.arrayBuffer())).replace(/\r\n?/g, '\n');
  } catch (error) {
    const cause =
      error instanceof Refusal ? error.message : 'It could not be read. Choose it again.';
    throw new Refusal(`${quote(file.name)}: ${cause}`);
  }
}

/** Makes a chosen or dropped file the stage's input. */
export const openFile = (session: Session, file: File) =>
  textOf(file).then(
    (text) => session.setInput(text),
    ({ message }: Refusal) => session.source.refuse({ message, fixes: [] }),
  );
