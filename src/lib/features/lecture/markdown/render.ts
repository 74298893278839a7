/**
 * Turns Markdown into HTML. The text may be a stranger's, so it can add no markup, script or
 * request of its own.
 */
import { escape } from 'html-escaper';
import MarkdownIt, { type Env, type Token } from 'markdown-it';
import { quote, InputError } from '../../../base/input-error';
import { LECTURE_LIMITS, sceneAt } from '../format';
import { callouts } from './callouts';
import { maths } from './maths';
import { pictureHtml, type FindPicture, type PictureUse } from './pictures';
import type { LectureProblem } from './problem';
import { HTML_TAG, tags } from './tags';
import { LAYOUT_REMARK } from './tidy';
import { plainOf, typeset, type Macros } from './typeset';

/** What a text needs from the lecture around it. */
export interface RenderContext {
  findPicture: FindPicture;
  /** The address of one of the course's pages. */
  addressOf(page: string, keys: string): string;
  references: Env['references'];
}

/** A link that moves the slide's stage. */
export interface Phrase {
  keys: string;
  line: number;
}

/** One rendered text. The line numbers in it count from 0, at the text's first line. */
export interface RenderedText {
  html: string;
  /** The text with no markup, for a window's title or a file's name. */
  plain: string;
  phrases: Phrase[];
  pictures: PictureUse[];
  problems: LectureProblem[];
  /** The macros that are defined at the end of the text. */
  macros: Macros;
}

const MOST_NESTING = 40;
const parser = new MarkdownIt({ linkify: true, maxNesting: MOST_NESTING })
  .use(maths)
  .use(callouts)
  .use(tags);
// Google Docs writes each picture as a reference, far longer than the parser expects one to be.
parser.core.ruler.at('inline', ({ tokens, env }) => {
  env.referenceBudget = 2 * LECTURE_LIMITS.characters;
  for (const { type, content, children } of tokens)
    if (type === 'inline' && children) parser.inline.parse(content, parser, env, children);
});
parser.linkify.set({ fuzzyLink: false });
// Every address is judged below, where a bad one can be reported.
parser.validateLink = () => true;
parser.normalizeLink = (address) => address;

export function referencesIn(linkDefinitions: string): Env['references'] {
  const env: Env = {};
  parser.parse(linkDefinitions, env);
  return env.references;
}

const NEW_TAB = 'target="_blank" rel="noopener noreferrer"';

/** The opening tag of a link. Throws an `InputError`. */
function linkHtml(address: string, { addressOf }: RenderContext): string {
  if (/^(https?|mailto):/i.test(address)) return `<a href="${escape(address)}" ${NEW_TAB}>`;
  if (/^#.*=/.test(address)) return `<a href="#" data-phrase="${escape(address.slice(1))}">`;
  const [, page, keys = ''] = address.match(/^page:([\w/-]+)(?:#(.*))?$/) ?? [];
  const link = page ? { scene: page, keys } : !address.includes(':') && sceneAt(address);
  if (link) return `<a href="${escape(addressOf(link.scene, link.keys))}" ${NEW_TAB}>`;
  throw new InputError(
    `The link to ${quote(address)} leads nowhere from a lecture, so only its words are shown.`,
  );
}

export function render(
  markdown: string,
  context: RenderContext,
  macros: Macros,
  { isOneLine = false } = {},
): RenderedText {
  const rendered: RenderedText = {
    html: '',
    plain: '',
    phrases: [],
    pictures: [],
    problems: [],
    macros,
  };
  let line = 0;
  const report = (message: string, isRemark?: boolean) =>
    rendered.problems.push({ line, message, isRemark });
  const remarked = new Set<string>();
  function remarkOnce(message: string) {
    if (!remarked.has(message)) report(message, true);
    remarked.add(message);
  }

  /** Puts markup of ours in a token's place. */
  function replace(token: Token, makeHtml: () => string, fallback: string, isRemark?: boolean) {
    try {
      token.content = makeHtml();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      report(error.message, isRemark);
      token.content = fallback;
    }
    token.type = 'html_inline';
  }

  function renderMaths(token: Token) {
    const tex = token.content;
    const makeHtml = () => {
      const formula = typeset(tex, token.type !== 'maths_inline', rendered.macros);
      rendered.macros = formula.macros;
      if (isOneLine)
        rendered.plain += parser.utils.unescapeAll(
          plainOf(tex, rendered.macros).replaceAll('\\', '\\\\'),
        );
      return formula.html;
    };
    replace(token, makeHtml, `<code>${escape(tex)}</code>`);
    line += tex.split('\n').length - 1;
  }

  function readText({ content }: Token) {
    rendered.plain += content;
    if (content.includes('$$')) report('This $$ is never closed, so it is shown as text.', true);
    if (HTML_TAG.test(content)) remarkOnce('HTML is shown as text. Write it in Markdown.');
  }

  function visit(token: Token) {
    line = token.map?.[0] ?? line;
    const { type } = token;
    if (type.startsWith('maths_') || (type === 'fence' && token.info.trim() === 'math')) {
      renderMaths(token);
    } else if (type === 'image') {
      const path = parser.utils.lib.mdurl.decode(String(token.attrGet('src')));
      if (!path.startsWith('data:')) rendered.pictures.push({ path, line });
      const makeHtml = () => pictureHtml(path, token.content, context.findPicture);
      replace(token, makeHtml, escape(token.content));
    } else if (type === 'link_open') {
      const address = String(token.attrGet('href'));
      if (/^#.*=/.test(address)) rendered.phrases.push({ keys: address.slice(1), line });
      replace(token, () => linkHtml(address, context), '<a>', true);
    } else if (type === 'wrapper_tag') {
      token.type = 'html_inline';
      remarkOnce(LAYOUT_REMARK);
    } else if (type === 'text') {
      readText(token);
    } else if (type === 'code_inline') {
      rendered.plain += token.content;
    } else if (type === 'softbreak' || type === 'hardbreak') {
      line += 1;
    } else if (type === 'inline') {
      token.children?.forEach(visit);
    }
  }

  const env: Env = { references: Object.create(context.references ?? null) };
  const tokens = isOneLine ? parser.parseInline(markdown, env) : parser.parse(markdown, env);
  const tooDeep = tokens.find(({ level }) => level >= MOST_NESTING - 1);
  if (tooDeep) {
    line = tooDeep.map?.[0] ?? 0;
    report('This slide is nested too deeply to be set.');
    return { ...rendered, html: `<pre>${escape(markdown)}</pre>` };
  }
  tokens.forEach(visit);
  rendered.html = parser.renderer.render(tokens, parser.options, env);
  return rendered;
}
