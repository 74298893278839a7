/** Tells a program's code from its strings and comments, and mends the typography of the code. */

/** What stands in `ScannedSource.code` for each character of a string, with its quotes. */
const IN_STRING = '"';

export interface ScannedSource {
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
const MOST_STRING_DEPTH = 150;
/** Past this, a text is too broken to mend. A valid program is read once. */
const MOST_REREAD_CHARACTERS = 200_000;

/** Mends invisible marks, odd spaces and dashes, which only strings and comments may hold. */
const withPlainCharacters = (code: string) =>
  code
    .replace(/[\u200b\u200e\u200f\u2060\ufeff]/g, '')
    .replace(/\p{Zs}/gu, ' ')
    .replace(/[−–—]/g, '-');

class Scanner {
  #position = 0;
  #depth = 0;
  /** How many characters have been read again, because a string did not close. */
  #reread = 0;

  constructor(private readonly source: string) {}

  /** Reads code up to the end or, in an f-string's field, up to its format or its closing brace. */
  readCode(isField = false): ScannedSource {
    const { source } = this;
    const scanned = { text: '', code: '' };
    let braces = 0;
    while (this.#position < source.length) {
      const character = source[this.#position];
      if (isField && this.#reread > MOST_REREAD_CHARACTERS) break;
      const isOutermostInField = isField && braces === 0;
      if (isOutermostInField && character === '}') break;
      if (isOutermostInField && character === ':' && isBalanced(scanned.code)) break;
      if (character === '{') braces += 1;
      if (character === '}') braces -= 1;
      const piece = this.#readPiece(character);
      scanned.text += piece.text;
      scanned.code += piece.code;
    }
    return scanned;
  }

  #readPiece(character: string): ScannedSource {
    if (character === '#') return { text: this.#take(/[^\n]*/y), code: '' };
    const quotes = QUOTES.find((family) => family.includes(character));
    if (!quotes) {
      const text = withPlainCharacters(this.#take(PLAIN_CODE) || this.#take(/[^]/y));
      return { text, code: text };
    }
    // A string that is valid as it stands keeps any curly quotes inside it.
    const text = this.#readString(quotes[0]) ?? this.#readString(quotes) ?? this.#take(/[^\n]*/y);
    return { text, code: text.replace(/[^\n]+/g, ({ length }) => IN_STRING.repeat(length)) };
  }

  #take(pattern: RegExp): string {
    pattern.lastIndex = this.#position;
    const text = pattern.exec(this.source)?.[0] ?? '';
    this.#position += text.length;
    return text;
  }

  /** Reads a string that opens and closes with any of `quotes`. On failure, nothing is taken. */
  #readString(quotes: string): string | undefined {
    const start = this.#position;
    if (this.#depth > MOST_STRING_DEPTH || this.#reread > MOST_REREAD_CHARACTERS) return undefined;
    const isFormat = FORMAT_PREFIX.test(this.source.slice(Math.max(0, start - 3), start));
    const opening = this.#take(new RegExp(`[${quotes}]{3}|[${quotes}]`, 'y'));
    this.#depth += 1;
    const body = opening ? this.#readStringBody(quotes, opening.length, isFormat) : undefined;
    this.#depth -= 1;
    const quote = quotes[0].repeat(opening.length);
    if (body !== undefined) return quote + body + quote;
    this.#reread += this.#position - start;
    this.#position = start;
    return undefined;
  }

  /** Reads what a string holds, and takes its closing quote too. */
  #readStringBody(quotes: string, quoteCount: number, isFormat: boolean): string | undefined {
    // Between two letters, a curly quote is an apostrophe.
    const closing = new RegExp(`(?!(?<=\\p{L})’\\p{L})[${quotes}]{${quoteCount}}`, 'uy');
    let body = '';
    while (!this.#take(closing)) {
      const character = this.#take(isFormat ? FORMAT_STRING_PIECE : STRING_PIECE);
      const isUnclosed = !character || (character === '\n' && quoteCount === 1);
      if (isUnclosed || this.#reread > MOST_REREAD_CHARACTERS) return undefined;
      body += isFormat && character === '{' ? character + this.readCode(true).text : character;
    }
    return body;
  }
}

/** How many more brackets some code opens than it closes. */
export const bracketsOpenedBy = (code: string) =>
  code.replace(/[^([{]/g, '').length - code.replace(/[^)\]}]/g, '').length;

const isBalanced = (code: string) => bracketsOpenedBy(code) === 0;

/** A valid program's `text` comes back as it was. */
export const scan = (source: string): ScannedSource => new Scanner(source).readCode();

/** Each line's code, with strings masked and comments left out. */
export const codeLinesOf = (lines: string[]) => scan(lines.join('\n')).code.split('\n');

/** Takes the indent of the first line of code off every line, if every statement has it. */
export function withoutMargin(lines: string[]): string[] {
  const code = codeLinesOf(lines);
  const margin = code.find((line) => line.trim())?.match(/^\s*/)?.[0] ?? '';
  const isIndented = statementStarts(code).every((index) => code[index].startsWith(margin));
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
  for (const [index, line] of code.entries()) {
    const isStart = depth <= 0 && !code[index - 1]?.endsWith('\\');
    if (isStart && line.trim() && !line.startsWith(IN_STRING)) starts.push(index);
    if (!isStart || !MAGIC.test(line)) depth = Math.max(0, depth + bracketsOpenedBy(line));
  }
  return starts;
}
