import { quote, Refusal } from '../trace/refusal';
import { checkSize, decode } from '../trace/text';
import type { Session } from './session.svelte';

/** Makes a chosen or dropped file the stage's input. */
export async function openFile(session: Session, file: File): Promise<void> {
  try {
    checkSize(file.size);
    // A text field keeps only \n, and refusals point into what the field holds.
    session.setInput(decode(new Uint8Array(await file.arrayBuffer())).replace(/\r\n?/g, '\n'));
  } catch (error) {
    const cause =
      error instanceof Refusal ? error.message : 'It could not be read. Choose it again.';
    session.source.refuse({ message: `${quote(file.name)}: ${cause}`, fixes: [] });
  }
}
