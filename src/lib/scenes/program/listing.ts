import type { Listing } from '../../stage/scene';

const KEYWORDS =
  'and|as|assert|break|class|continue|def|del|elif|else|except|finally|for|from|global|if|import|in|is|lambda|nonlocal|not|or|pass|raise|return|try|while|with|yield';
const KINDS = ['comment', 'literal', 'keyword'];
/** One group for each of the kinds. The editor has a real parser, which is too heavy for every copy. */
const TOKEN = new RegExp(
  `(#.*)|("""[^]*?"""|'''[^]*?'''|"(?:\\\\.|[^"\\n])*"|'(?:\\\\.|[^'\\n])*'|\\b(?:\\d[\\w.]*|True|False|None)\\b)|\\b(${KEYWORDS})\\b|\\w+|[^\\w#"']+|[^]`,
  'g',
);

/** The reader's program for the code pane. Each line's mark is its number. */
export function listingOf(source: string): Listing {
  const lines: Listing['lines'] = [{ tokens: [], marks: ['1'] }];
  // The pane is narrow, so indents are halved.
  const narrow = source
    .replaceAll('\t', '    ')
    .replace(/^ +/gm, (indent) => indent.slice(indent.length >> 1));
  for (const [whole, ...groups] of narrow.matchAll(TOKEN)) {
    const kind: string | undefined = KINDS[groups.findIndex(Boolean)];
    for (const [at, text] of whole.split('\n').entries()) {
      if (at > 0) lines.push({ tokens: [], marks: [`${lines.length + 1}`] });
      const { tokens } = lines[lines.length - 1];
      const last = tokens.at(-1);
      if (last && last[1] === kind) last[0] += text;
      else tokens.push([text, kind]);
    }
  }
  return { file: 'the program', language: 'python', lines, isOwn: true };
}
