/** A program's tokens once its macros are expanded, each with its place in the reader's own text. */
import { codeIn, endOfBrackets } from '../source/scan';
import { PROGRAM_FILE } from '../toolchain/flags';

export type Span = [start: number, end: number];

/** One place where the reader used a macro, and the positions of the tokens that it gave. */
export interface MacroUse {
  span: Span;
  first: number;
  last: number;
}

export interface Token {
  text: string;
  line: number;
  /** Where the reader wrote it. One that comes from a macro's definition has no such place. */
  span?: Span;
  macro?: MacroUse;
}

const LISTED_TOKEN =
  /^(\w+) '([^]*?)'\t[^\t]*\tLoc=<[^:\n]*:(\d+):(\d+)(?: <Spelling=([^:\n]*):(\d+):(\d+)>)?>$/gm;

/** Clang counts columns in bytes of UTF-8. */
function offsetFinder(source: string): (line: number, column: number) => number {
  const lines = source.split('\n');
  const starts = [0];
  for (const line of lines) starts.push(starts[starts.length - 1] + line.length + 1);
  const encoded = lines.map((line) => new TextEncoder().encode(line));
  const decoder = new TextDecoder();
  return (line, column) =>
    starts[line - 1] + decoder.decode(encoded[line - 1]?.subarray(0, column - 1)).length;
}

interface ListedToken {
  text: string;
  line: number;
  /** The offset of the token itself, or of the outermost macro that gave it. */
  at: number;
  /** For a macro's token: where it is spelled, in an argument or a definition. */
  spelling?: { at: number; line: number };
}

function readListing(source: string, listing: string): ListedToken[] {
  const offsetOf = offsetFinder(source);
  return [...listing.matchAll(LISTED_TOKEN)]
    .filter(([, kind]) => kind !== 'eof' && !kind.startsWith('annot'))
    .map(([, , text, line, column, file, spelledLine, spelledColumn]) => {
      const isInProgram = file?.endsWith(PROGRAM_FILE);
      const spelledAt = isInProgram ? offsetOf(Number(spelledLine), Number(spelledColumn)) : -1;
      return {
        text,
        line: Number(line),
        at: offsetOf(Number(line), Number(column)),
        spelling: file ? { at: spelledAt, line: Number(spelledLine) } : undefined,
      };
    });
}

/** A macro's name, and its arguments if the brackets after it are gone from the tokens. */
function spanOfMacroUse(code: string, start: number, nextTokenAt: number): Span {
  const [head = '', name = ''] = code.slice(start).match(/^(\w+)\s*/) ?? [];
  const opening = start + head.length;
  const hasArguments = code[opening] === '(' && opening < nextTokenAt;
  return [start, hasArguments ? endOfBrackets(code, opening) : start + name.length];
}

/** `listing` is what `Compiler.listTokens` printed for this source. */
export function tokensIn(source: string, listing: string): Token[] {
  const code = codeIn(source);
  const listed = readListing(source, listing);
  const tokens: Token[] = [];

  /** In `chmin(a, b + INF)`, the tokens of `INF` have the place of that name. */
  function spanOfInnerMacro(position: number, macro: MacroUse): Span | undefined {
    const before = tokens[position - 1];
    if (before?.macro !== macro || !before.span) return undefined;
    const earlier = listed[position - 1].spelling;
    const own = listed[position].spelling;
    if (earlier?.at !== before.span[0])
      return earlier?.line === own?.line ? before.span : undefined;
    const [whole, name] = code.slice(before.span[1]).match(/^\s*(\w+)\b(?!\s*\()/) ?? [];
    return whole
      ? [before.span[1] + whole.length - name.length, before.span[1] + whole.length]
      : undefined;
  }

  for (const [position, { text, line, at, spelling }] of listed.entries()) {
    if (!spelling) {
      tokens.push({ text, line, span: [at, at + text.length] });
      continue;
    }
    let macro = tokens[position - 1]?.macro;
    if (macro?.span[0] !== at) {
      let last = position;
      while (listed[last + 1]?.at === at) last += 1;
      const span = spanOfMacroUse(code, at, listed[last + 1]?.at ?? Infinity);
      macro = { span, first: position, last };
    }
    const isArgument = spelling.at > macro.span[0] && spelling.at < macro.span[1];
    const ownSpan: Span = [spelling.at, spelling.at + text.length];
    tokens.push({
      text,
      line,
      macro,
      span: isArgument ? ownSpan : spanOfInnerMacro(position, macro),
    });
  }
  return tokens;
}

export interface Place {
  span: Span;
  /** The span stands for these tokens and no others. It does not for a piece of a macro's text. */
  isExact: boolean;
}

/** Whether some tokens are all that a macro gave, but for brackets around them. */
function covers(tokens: Token[], macro: MacroUse, first: number, last: number): boolean {
  const before = tokens.slice(macro.first, Math.max(first, macro.first));
  const after = tokens.slice(Math.min(last, macro.last) + 1, macro.last + 1);
  return [...before, ...after].every(({ text }) => '();'.includes(text));
}

/** Where the reader wrote the tokens from `first` to `last`. */
export function placeOf(tokens: Token[], first: number, last: number): Place {
  const { span: start, macro: firstMacro } = tokens[first];
  const { span: end, macro: lastMacro } = tokens[last];
  if (start && end && firstMacro === lastMacro) {
    const isInside = ({ span }: Token) => span && span[0] >= start[0] && span[1] <= end[1];
    if (!firstMacro || tokens.slice(first, last + 1).every(isInside))
      return { span: [start[0], end[1]], isExact: true };
  }
  return {
    span: [(firstMacro?.span ?? start)?.[0] ?? 0, (lastMacro?.span ?? end)?.[1] ?? 0],
    isExact: [firstMacro, lastMacro].every((macro) => !macro || covers(tokens, macro, first, last)),
  };
}
