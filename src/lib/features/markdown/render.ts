/**
 * Turns Markdown into HTML. The text may be a stranger's, so it can add no markup, script or
 * request of its own.
 */
import { escape } from 'html-escaper';
import type { Token } from 'markdown-it';
import { InputError } from '../../base/input-error.ts';
import { linkFrom, type Link, type LinkTags } from './links.ts';
import { inlineFormula, keptWhole, needsDisplayMode } from './page-formula.ts';
import { MOST_NESTING, parse, parser, type References } from './parser.ts';
import { pictureHtml, type FindPicture, type PictureUse } from './pictures.ts';
import type { TextProblem } from './problem.ts';
import { withProblemsInPlace } from './problems-in-place.ts';
import { HTML_TAG, LAYOUT_REMARK } from './tags.ts';
import { INITIAL_MACROS, plainOf, typeset, type Macros } from './typeset.ts';

export interface Fence {
  /** What follows its opening marks. */
  info: string;
  content: string;
  line: number;
}

/** What a text needs from the page or the lecture around it. Any function may throw an `InputError`. */
export interface RenderContext {
  isPage: boolean;
  findPicture: FindPicture;
  linkTags(link: Link): LinkTags;
  /** The markup of a fence that is more than a listing. */
  fenceHtml?(fence: Fence): string | undefined;
  /** The markup for a paragraph that is one image, if that stands for something else. */
  insertHtml?(address: string, words: string): string | undefined;
  /** Leaves the formulas out, for a text that is only searched. */
  skipsMaths?: boolean;
  references?: References;
}

export interface RenderOptions {
  /** The macros that are defined before the text. */
  macros?: Macros;
  isOneLine?: boolean;
  /** The number of the text's first line. */
  firstLine?: number;
  /** For a preview: each of these stands after the block that has its line. */
  problemsInPlace?: TextProblem[];
}

export interface RenderedText {
  html: string;
  /** The text with no markup, for a window's title or a file's name. */
  plain: string;
  links: Link[];
  pictures: PictureUse[];
  problems: TextProblem[];
  /** The macros that are defined at the end of the text. */
  macros: Macros;
}

const STOP = /^[.,;:?]/;

const pathOf = (image: Token) => parser.utils.lib.mdurl.decode(String(image.attrGet('src')));

export function render(
  markdown: string,
  context: RenderContext,
  {
    macros = INITIAL_MACROS,
    isOneLine = false,
    firstLine = 1,
    problemsInPlace,
  }: RenderOptions = {},
): RenderedText {
  const { isPage, references } = context;
  const { tokens, env } = parse(markdown, { isPage, isOneLine, references });
  const rendered: RenderedText = {
    html: '',
    plain: '',
    links: [],
    pictures: [],
    problems: env.problems.map((problem) => ({ ...problem, line: firstLine + problem.line })),
    macros,
  };
  let line = firstLine;
  const report = (message: string, isRemark?: boolean) =>
    rendered.problems.push({ line, message, isRemark });
  const remarked = new Set<string>();
  function remarkOnce(message: string) {
    if (!remarked.has(message)) report(message, true);
    remarked.add(message);
  }

  function orReport<Made>(make: () => Made, fallback: Made, isRemark?: boolean): Made {
    try {
      return make();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      report(error.message, isRemark);
      return fallback;
    }
  }

  /** Puts markup of ours in a token's place. */
  function replace(token: Token | undefined, html: string | undefined) {
    if (token && html !== undefined) Object.assign(token, { type: 'html_inline', content: html });
  }

  function formulaHtml(tex: string, displayMode: boolean): string {
    if (context.skipsMaths) return '';
    const formula = typeset(tex, displayMode, rendered.macros);
    rendered.macros = formula.macros;
    if (isOneLine)
      rendered.plain += parser.utils.unescapeAll(
        plainOf(tex, rendered.macros).replaceAll('\\', '\\\\'),
      );
    return isPage ? formula.html.replace('<span', '$& translate="no"') : formula.html;
  }

  function mathsHtml({ type, content: tex }: Token, next?: Token): string {
    const isDisplayed = type !== 'maths_inline';
    if (!isPage) return formulaHtml(tex, isDisplayed);
    if (isDisplayed) {
      const html = needsDisplayMode(tex)
        ? formulaHtml(tex, true)
        : formulaHtml(`\\displaystyle ${tex}`, false);
      return `<span class="display">${html}</span>`;
    }
    const html = formulaHtml(tex, false);
    const [stop = ''] = (next?.type === 'text' && !isOneLine && next.content.match(STOP)) || [];
    if (next) next.content = next.content.slice(stop.length);
    return inlineFormula(tex, html, stop);
  }

  function renderMaths(token: Token, next?: Token) {
    const tex = token.content;
    replace(
      token,
      orReport(() => mathsHtml(token, next), `<code>${escape(tex)}</code>`),
    );
    line += tex.split('\n').length - 1;
  }

  function renderLink(siblings: Token[], at: number) {
    const { words, closing } = linkFrom(siblings, at);
    const link = { address: String(siblings[at].attrGet('href')), words, line };
    rendered.links.push(link);
    const tags = orReport(() => context.linkTags(link), ['<a>', '</a>'], true);
    replace(siblings[at], tags[0]);
    replace(closing, tags[1]);
  }

  function renderImage(token: Token) {
    const path = pathOf(token);
    if (!path.startsWith('data:')) rendered.pictures.push({ path, line });
    const makeHtml = () => pictureHtml(path, token.content, context.findPicture);
    replace(token, orReport(makeHtml, escape(token.content)));
  }

  function renderInsert([opening, inline, closing]: Token[]) {
    const [image, ...others] = inline.children ?? [];
    if (image?.type !== 'image' || others.length > 0) return;
    const html = orReport(() => context.insertHtml?.(pathOf(image), image.content), '');
    if (html === undefined) return;
    replace(image, html);
    opening.hidden = true;
    closing.hidden = true;
  }

  function readText({ content }: Token) {
    rendered.plain += content;
    if (content.includes('$$')) report('This $$ is never closed, so it is shown as text.', true);
    if (HTML_TAG.test(content)) remarkOnce('HTML is shown as text. Write it in Markdown.');
  }

  function visit(token: Token, at: number, siblings: Token[]) {
    if (token.map) line = firstLine + token.map[0];
    const { type, info, content } = token;
    if (type.startsWith('maths_') || (type === 'fence' && info.trim() === 'math')) {
      renderMaths(token, siblings[at + 1]);
    } else if (type === 'fence') {
      replace(token, context.fenceHtml?.({ info, content, line }));
      if (isPage) token.attrSet('translate', 'no');
    } else if (type === 'paragraph_open') {
      renderInsert(siblings.slice(at, at + 3));
    } else if (type === 'image') {
      renderImage(token);
    } else if (type === 'link_open') {
      renderLink(siblings, at);
    } else if (type === 'wrapper_tag') {
      token.type = 'html_inline';
      remarkOnce(LAYOUT_REMARK);
    } else if (type === 'text') {
      readText(token);
    } else if (type === 'code_inline') {
      rendered.plain += content;
      if (isPage)
        replace(token, keptWhole(content, `<code translate="no">${escape(content)}</code>`));
    } else if (type === 'softbreak' || type === 'hardbreak') {
      line += 1;
    } else if (type === 'inline') {
      token.children?.forEach(visit);
    } else if (isPage && token.tag === 'h1') {
      // The page's title is its only heading of that level.
      token.tag = 'h2';
    }
  }

  const tooDeep = tokens.find(({ level }) => level >= MOST_NESTING - 1);
  if (tooDeep) {
    line = firstLine + (tooDeep.map?.[0] ?? 0);
    report('This text is nested too deeply to be set.');
    return { ...rendered, html: `<pre>${escape(markdown)}</pre>` };
  }
  tokens.forEach(visit);
  const htmlOf = (some: Token[]) => parser.renderer.render(some, parser.options, env);
  rendered.html = problemsInPlace
    ? withProblemsInPlace(tokens, problemsInPlace, firstLine, htmlOf)
    : htmlOf(tokens);
  return rendered;
}
