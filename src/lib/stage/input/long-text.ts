import { counted } from '../../trace/numbers';

/**
 * A browser takes too long to lay out more characters than this, so a longer text is kept out of
 * the field.
 */
const LONGEST_SHOWN = 20_000;

export const isLong = (text: string) => text.length > LONGEST_SHOWN;

const SUMMARY_LENGTH = 40;

/** What a field shows in place of a text that is too long for it. */
export const summaryOf = (text: string) =>
  `${counted(text.length, 'character')}: ${text.slice(0, SUMMARY_LENGTH).replace(/\s+/g, ' ')}…`;

/**
 * Cancels a paste that is too long for its field, and returns the text that it would have made.
 * Returns undefined for any other paste.
 */
export function takeLongPaste(
  event: ClipboardEvent & { currentTarget: HTMLTextAreaElement },
): string | undefined {
  const pasted = event.clipboardData?.getData('text') ?? '';
  if (!isLong(pasted)) return undefined;
  event.preventDefault();
  const { value, selectionStart, selectionEnd } = event.currentTarget;
  return value.slice(0, selectionStart) + pasted + value.slice(selectionEnd);
}
