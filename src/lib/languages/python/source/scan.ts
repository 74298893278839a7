/** Tells a program's code from its strings and comments, and mends the typography of the code. */

/** What stands in `Scanned.code` for each character of a string, with its quotes. */
const IN_STRING = '"';

export interface Scanned {
  /** The text with plain quotes, dashes and spaces where Python needs them. */
  text: string;
  /** As `text`, line for line, with every string masked and every comment left out. */
  code: string;
}

/** Each quote of Python's, and what word processors put in its place. */
const QUOTES = ['"“”„', "'‘’‚"];
const PLAIN_CODE = /[^#"“”„'‘’‚{}:]+/y;
const STRING_PIECE = /[^"“”„'‘’‚\\\n]+|\\?[^]/y;
const FORMAT_STRING_PIECE = /[^"“”„'‘’‚\\\n{]+|\\[^{]|\{\{|[^]/y;
const FORMAT_PREFIX = /(?<!\w)(r?[ft]|[ft]r)$/i;
/** Python allows no deeper nesting of strings. */
const DEEPEST = 150;
/** Past this, a text is too broken to mend. A valid program is read once. */
const MOST_REREAD = 200_000;

/** None of these is valid outside a string or a comment. */
const withPlainMarks = (code: string) =>
  code
    .replace(/[\u200b\u200e\u200f\u2060\ufeff]/g, '')
    .replace(/\p{Zs}/gu, ' ')
    .replace(/[−–—]/g, '-');

class Scanner {
  #at = 0;
  #depth = 0;
  /** How many characters have been read again, because a string did not close. */
  #reread = 0;

  constructor(private readonly source: string) {}

  /** Code up to the end or, in an f-string's field, up to its format or its closing brace. */
  code(isField = false): Scanned {
    const { source } = this;
    const read = { text: '', code: '' };
    let braces = 0;
    while (this.#at < source.length) {
      const mark = source[this.#at];
      if (isField && this.#reread > MOST_REREAD) break;
      if (isField && braces === 0 && (mark === '}' || (mark === ':' && isBalanced(read.code))))
        break;
      if (mark === '{') braces += 1;
      if (mark === '}') braces -= 1;
      const piece = this.#piece(mark);
      read.text += piece.text;
      read.code += piece.code;
    }
    return read;
  }

  #piece(mark: string): Scanned {
    if (mark === '#') return { text: this.#take(/[^\n]*/y), code: '' };
    const quotes = QUOTES.find((family) => family.includes(mark));
    if (!quotes) {
      const text = withPlainMarks(this.#take(PLAIN_CODE) || this.#take(/[^]/y));
      return { text, code: text };
    }
    // A string that is valid as it stands keeps any curly quotes inside it.
    const text = this.#string(quotes[0]) ?? this.#string(quotes) ?? this.#take(/[^\n]*/y);
    return { text, code: text.replace(/[^\n]+/g, ({ length }) => IN_STRING.repeat(length)) };
  }

  #take(pattern: RegExp): string {
    pattern.lastIndex = this.#at;
    const text = pattern.exec(this.source)?.[0] ?? '';
    this.#at += text.length;
    return text;
  }

  /** A string that opens and closes with any of `quotes`. If there is none, nothing is taken. */
  #string(quotes: string): string | undefined {
    const start = this.#at;
    if (this.#depth > DEEPEST || this.#reread > MOST_REREAD) return undefined;
    const isFormat = FORMAT_PREFIX.test(this.source.slice(Math.max(0, start - 3), start));
    const opening = this.#take(new RegExp(`[${quotes}]{3}|[${quotes}]`, 'y'));
    this.#depth += 1;
    const body = opening ? this.#body(quotes, opening.length, isFormat) : undefined;
    this.#depth -= 1;
    const quote = quotes[0].repeat(opening.length);
    if (body !== undefined) return quote + body + quote;
    this.#reread += this.#at - start;
    this.#at = start;
    return undefined;
  }

  /** What a string holds. Its closing quote is taken too. */
  #body(quotes: string, quoteCount: number, isFormat: boolean): string | undefined {
    // Between two letters, a curly quote is an apostrophe.
    const closing = new RegExp(`(?!(?<=\\p{L})’\\p{L})[${quotes}]{${quoteCount}}`, 'uy');
    let body = '';
    while (!this.#take(closing)) {
      const mark = this.#take(isFormat ? FORMAT_STRING_PIECE : STRING_PIECE);
      if (!mark || this.#reread > MOST_REREAD || (mark === '\n' && quoteCount === 1))
        return undefined;
      body += isFormat && mark === '{' ? mark + this.code(true).text : mark;
    }
    return body;
  }
}

/** How many more brackets some code opens than it closes. */
export const bracketsOpenedBy = (code: string) =>
  code.replace(/[^([{]/g, '').length - code.replace(/[^)\]}]/g, '').length;

const isBalanced = (code: string) => bracketsOpenedBy(code) === 0;

/** A valid program's `text` comes back as it was. */
export const scan = (source: string): Scanned => new Scanner(source).code();

/** Each line's code, with strings masked and comments left out. */
export const codeLinesOf = (lines: string[]) => scan(lines.join('\n')).code.split('\n');

/** The margin of a program's first line of code, taken off every line if all its code has it. */
export function withoutMargin(lines: string[]): string[] {
  const code = codeLinesOf(lines);
  const margin = code.find((line) => line.trim())?.match(/^\s*/)?.[0] ?? '';
  const isIndented = statementStarts(code).every((at) => code[at].startsWith(margin));
  return lines.map((line) =>
    isIndented && line.startsWith(margin) ? line.slice(margin.length) : line,
  );
}

/** A line for the notebook or the shell, such as `%%time` or `!pip install x`. */
export const MAGIC = /^\s*(%%?[a-z]|!(?!=))/i;

/** The lines of code that begin a statement, by their index. One that begins with a string is left out. */
export function statementStarts(code: string[]): number[] {
  const starts: number[] = [];
  let depth = 0;
  for (const [at, line] of code.entries()) {
    const isStart = depth <= 0 && !code[at - 1]?.endsWith('\\');
    if (isStart && line.trim() && !line.startsWith(IN_STRING)) starts.push(at);
    if (!isStart || !MAGIC.test(line)) depth = Math.max(0, depth + bracketsOpenedBy(line));
  }
  return starts;
}
