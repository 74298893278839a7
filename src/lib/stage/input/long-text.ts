import { counted } from '../../trace/numbers';

/** A browser takes too long to lay out more than this in a field, so a longer text is held aside. */
const LONGEST_SHOWN = 20_000;

export const isLong = (text: string) => text.length > LONGEST_SHOWN;

/** What a field shows in place of a text that is held aside. */
export const summaryOf = (text: string) =>
  `${counted(text.length, 'character')}: ${text.slice(0, 40).replace(/\s+/g, ' ')}…`;

/** Takes a paste that is too long for its field, and gives the text that it would have made. */
export function takeLongPaste(
  event: ClipboardEvent & { currentTarget: HTMLTextAreaElement },
): string | undefined {
  const pasted = event.clipboardData?.getData('text') ?? '';
  if (!isLong(pasted)) return undefined;
  event.preventDefault();
  const { value, selectionStart, selectionEnd } = event.currentTarget;
  return value.slice(0, selectionStart) + pasted + value.slice(selectionEnd);
}
