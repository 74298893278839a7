/** Tells a C++ program's code from its comments and literals, with no parser. */

const COMMENT = String.raw`\/\/(?:\\\n|.)*|\/\*[^]*?\*\/`;
const QUOTED = String.raw`R"\w*\([^]*?\)\w*"|"(?:\\[^]|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'`;
/** A number may have quotation marks between its digits. */
const NUMBER = String.raw`\b\d[\w.']*`;
const KEYWORDS =
  'auto|bool|break|case|char|class|const|constexpr|continue|do|double|else|for|if|int|long|namespace|public|return|signed|static|struct|switch|template|typedef|typename|unsigned|using|void|while';

/** Its three groups match a comment, a literal and a keyword. */
export const TOKEN = new RegExp(
  String.raw`(${COMMENT})|(${QUOTED}|${NUMBER}|\b(?:true|false|nullptr)\b)|(#\w+|\b(?:${KEYWORDS})\b)|\w+|[^\w/#"']+|[^]`,
  'g',
);

export const blank = (text: string) => text.replace(/[^\n]/g, ' ');

/** The program with spaces in place of its comments, and of what is between quotation marks. */
export const codeIn = (source: string) =>
  source.replace(TOKEN, (token, comment) =>
    comment || /^R?["']./.test(token) ? blank(token) : token,
  );

/** The offset after the bracket that closes the one at `opening`. */
export function endOfBrackets(code: string, opening: number): number {
  let depth = 0;
  for (let at = opening; at < code.length; at += 1) {
    if ('([{'.includes(code[at])) depth += 1;
    if (')]}'.includes(code[at])) depth -= 1;
    if (depth === 0) return at + 1;
  }
  return code.length;
}

/** The span of each comment. One over several lines counts as a comment on each of them. */
export function commentsIn(source: string): [number, number][] {
  return [...source.matchAll(TOKEN)].flatMap(({ 1: comment = '', index }) =>
    [...comment.matchAll(/[^\n]+/g)].map((line): [number, number] => [
      index + line.index,
      index + line.index + line[0].length,
    ]),
  );
}
