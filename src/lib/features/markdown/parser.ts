/** The one Markdown parser, for lessons, editorials and lectures. */
import MarkdownIt, { type Env } from 'markdown-it';
import { callouts } from './callouts.ts';
import { details } from './details.ts';
import { maths } from './maths.ts';
import { MOST_CHARACTERS } from './source.ts';
import { tags } from './tags.ts';
import type { ParseEnv } from './tokens.ts';

export const MOST_NESTING = 40;

export const parser = new MarkdownIt({ linkify: true, maxNesting: MOST_NESTING })
  .use(maths)
  .use(callouts)
  .use(details)
  .use(tags);
// Google Docs writes each picture as a reference, far longer than the parser expects one to be.
parser.core.ruler.at('inline', ({ tokens, env }) => {
  env.referenceBudget = 2 * MOST_CHARACTERS;
  for (const { type, content, children } of tokens)
    if (type === 'inline' && children) parser.inline.parse(content, parser, env, children);
});
parser.linkify.set({ fuzzyLink: false });
// Every address is judged when it is rendered, where a bad one can be reported.
parser.validateLink = () => true;
parser.normalizeLink = (address) => address;

export type References = Env['references'];

/** `references` are those of the text around this one. */
export function parse(
  markdown: string,
  { isPage = false, isOneLine = false, references = {} as References },
) {
  const env: ParseEnv = { isPage, problems: [], references: Object.create(references ?? null) };
  const tokens = isOneLine ? parser.parseInline(markdown, env) : parser.parse(markdown, env);
  return { tokens, env };
}

export const referencesIn = (markdown: string): References => parse(markdown, {}).env.references;
