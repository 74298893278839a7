export interface TextSpan {
  /** An offset into the text, from 0. */
  at: number;
  length: number;
}

/** A replacement for the refused span, offered as one press. */
export interface Fix {
  label: string;
  text: string;
}

/** Input that cannot be used. The message names the cause and says how to mend it. */
export class InputError extends Error {
  constructor(
    message: string,
    readonly span?: TextSpan,
    readonly fixes: Fix[] = [],
  ) {
    super(message);
  }
}

/** Gives `undefined` if `make` throws an `InputError`. Any other error is thrown again. */
export function unlessRefused<Result>(make: () => Result): Result | undefined {
  try {
    return make();
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** An error in the reader's program. `line` counts from 1, and is 0 if no line is to blame. */
export class ProgramError extends InputError {
  constructor(
    message: string,
    readonly line: number,
  ) {
    super(line ? `Line ${line}: ${message}` : message);
  }
}

/** An error in one of several texts that a stage is given. `part` is that text's link key. */
export class PartError extends InputError {
  constructor(
    message: string,
    readonly part: string,
    readonly line = 0,
  ) {
    super(message);
  }
}

/** What is said of an input, as plain data: a refusal with its place worked out, or a doubt. */
export interface InputMessage {
  message: string;
  /** The message without its place. */
  reason?: string;
  span?: TextSpan;
  /** The refused text with a little of what is around it on its line. */
  excerpt?: { before: string; marked: string; after: string };
  fixes: Fix[];
  /** The line of the reader's program that is to blame. */
  line?: number;
  /** Which text that line is in, if the stage has several. */
  part?: string;
}

/** How many characters an excerpt shows on each side of the refused text. */
const CONTEXT = 18;
const LONGEST_QUOTE = 30;
const LINE_END = /\r\n?|\n/g;

/** Turns an error into a refusal that names its line and position in `text`. */
export function placeRefusal(error: InputError, text: string): InputMessage {
  const { message, span, fixes } = error;
  if (error instanceof ProgramError) return { message, fixes, line: error.line };
  if (error instanceof PartError) return { message, fixes, line: error.line, part: error.part };
  if (!span) return { message, reason: message, fixes };
  let line = 1;
  let lineStart = text.startsWith('\ufeff') ? 1 : 0;
  for (const end of text.slice(0, span.at).matchAll(LINE_END)) {
    line += 1;
    lineStart = end.index + end[0].length;
  }
  const position = span.at - lineStart + 1;
  const hasLines = line > 1 || /[\r\n]/.test(text.trim());
  const place = hasLines ? `Line ${line}, position ${position}` : `Position ${position}`;
  const markEnd = span.at + Math.min(span.length, 2 * CONTEXT);
  const excerpt = {
    before: text.slice(Math.max(lineStart, span.at - CONTEXT), span.at),
    marked: text.slice(span.at, markEnd).replace(LINE_END, ' '),
    after: text.slice(markEnd, markEnd + CONTEXT).split(LINE_END)[0],
  };
  return { message: `${place}: ${message}`, reason: message, span, excerpt, fixes };
}

/** The reader's own words in quotes, cut short enough for a message and safe for a terminal. */
export function quote(text: string): string {
  const shown = text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
  return `“${shown.replace(/\p{Cc}/gu, '\ufffd')}”`;
}
