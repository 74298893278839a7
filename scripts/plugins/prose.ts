import { escape } from 'html-escaper';
import { Marked, type Renderer, type TokenizerAndRendererExtension, type Tokens } from 'marked';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '../../src/lib/features/course/page.ts';
import { readLecture } from '../../src/lib/features/lecture/format.ts';
import { mainFunctionOf, readListing, sampleFor } from './listings.ts';

/** Turns a formula into what stands for it in a page's HTML. */
export type Typeset = (tex: string) => string;

/** A short formula or string is never broken across lines. A longer one may not fit a phone. */
const LONGEST_WHOLE = 20;
const keptWhole = (text: string, html: string) =>
  text.length <= LONGEST_WHOLE ? `<span class="whole">${html}</span>` : html;

/** An extension for maths between dollars. `stop` is the pattern's second group. */
const maths = (
  name: string,
  level: 'block' | 'inline',
  pattern: RegExp,
  render: (tex: string, stop: string) => string,
): TokenizerAndRendererExtension => ({
  name,
  level,
  start: (source) => source.indexOf(level === 'block' ? '$$' : '$'),
  tokenizer(source) {
    const match = pattern.exec(source);
    return match ? { type: name, raw: match[0], tex: match[1], stop: match[2] ?? '' } : undefined;
  },
  renderer: ({ tex, stop }) => render(tex, stop),
});

const mathsExtensions = (typeset: Typeset) => [
  // Set inline even when displayed, because only inline maths wraps in a narrow column.
  maths(
    'display',
    'block',
    /^\$\$([^$]+)\$\$/,
    (tex) => `<p class="display">${typeset(`\\displaystyle ${tex}`)}</p>`,
  ),
  maths('inline', 'inline', /^\$([^$]+)\$([.,;:?]?)/, (tex, stop) =>
    keptWhole(tex.replace(/\\[a-z]+|[\s{}_]/g, ''), typeset(tex) + stop),
  ),
];

/** A name for a link or button that holds only maths, as browsers take no name from MathML. */
export const nameOfMaths = (source: string) =>
  /^\$[^$]+\$$/.test(source)
    ? source
        .replace(/\\frac(?:\{(\w+)\}|(\w))(?:\{(\w+)\}|(\w))/g, '$1$2/$3$4')
        .replaceAll('\\cdot', '×')
        .replace(/\\tone\d|[$_{}\\]/g, '')
    : undefined;

const PLAN = '![](plan:)';

const CALLOUTS: Record<string, ((title: string, body: string) => string) | undefined> = {
  correction: (title, body) =>
    `<div class="correction" role="note"><p class="label">Correction: ${title}</p>${body}</div>`,
  reveal: (title, body) => `<details><summary>${title}</summary>${body}</details>`,
};

/**
 * The Markdown dialect of `docs/authoring.md`, for the page `id` of the lesson in `folder`.
 * Links to pages and moments are gathered in `links`, for the build to check, and the glossary's
 * terms in `terms`, for the search.
 */
export function proseRenderer(
  id: string,
  folder: string,
  glossary: Record<string, string>,
  typeset: Typeset,
) {
  const links: Page['links'] = [];
  const terms: Page['terms'] = [];
  const sourceOf = (file: string) => readListing(join(folder, 'listings', file)).source;

  function link(this: Renderer, { href, tokens, text: source }: Tokens.Link): string {
    const text = this.parser.parseInline(tokens);
    const [, scheme, rest] = href.match(/^(?:(term|download|page):)?(.*)$/s) ?? [];
    if (scheme === 'term') {
      if (!Object.hasOwn(glossary, rest)) throw new Error(`"${rest}" is not in the glossary.`);
      terms.push({ key: rest, name: source.replace(/[*_`$]/g, '') });
      const tip = `term-${terms.length}`;
      return `<span class="term"><button type="button" aria-describedby="${tip}">${text}</button><span role="tooltip" id="${tip}">${inline(glossary[rest])}</span></span>`;
    }
    if (scheme === 'download') {
      const file = encodeURIComponent(`${sourceOf(rest)}\n`);
      return `<a download="${escape(rest)}" href="data:text/plain;charset=utf-8,${file}">${text}</a>`;
    }
    if (scheme !== 'page' && !rest.startsWith('#')) {
      // In the same frame it would replace a course platform's lesson, and end the attempt.
      return `<a href="${escape(href)}" target="_blank" rel="noopener">${text}</a>`;
    }
    const [page, fragment = ''] = rest.split('#');
    links.push({ page: page || id, fragment: String(new URLSearchParams(fragment)) });
    // The course fills in `href`: the site and the single file address pages differently.
    const moment = page ? '' : 'class="moment" ';
    const spoken = nameOfMaths(source);
    const name = spoken ? `aria-label="${escape(spoken)}" ` : '';
    return `<a ${moment}${name}data-page="${escape(page || id)}" data-fragment="${new URLSearchParams(fragment)}">${text}</a>`;
  }

  function blockquote({ text }: Tokens.Blockquote): string | false {
    const [, kind, title, body] = text.match(/^\[!(\w+)\] (.*)\n([^]*)$/) ?? [];
    if (!kind) return false;
    if (!CALLOUTS[kind]) throw new Error(`There is no callout called "${kind}".`);
    return CALLOUTS[kind](inline(title), block(body));
  }

  const listing: TokenizerAndRendererExtension = {
    name: 'listing',
    level: 'block',
    tokenizer(source) {
      const [raw, file, part] = source.match(/^!\[\]\(listing:([^#\n]+)(#function)?\)/) ?? [];
      return raw ? { type: 'listing', raw, file, part } : undefined;
    },
    renderer({ file, part }) {
      const source = part ? mainFunctionOf(join(folder, 'listings', file)) : sourceOf(file);
      const input = sampleFor(join(folder, 'listings', file));
      const keys = input && new URLSearchParams({ program: sourceOf(file), input });
      const toLab = `<p class="to-lab"><a data-page="lab/table" data-fragment="${keys}">Open in the lab</a></p>`;
      return `<pre translate="no"><code>${escape(source)}</code></pre>${keys ? toLab : ''}`;
    },
  };

  /** The lesson's lecture, read as a plan: a note that starts in bold starts a paragraph. */
  const plan: TokenizerAndRendererExtension = {
    name: 'plan',
    level: 'block',
    tokenizer: (source) => (source.startsWith(PLAN) ? { type: 'plan', raw: PLAN } : undefined),
    renderer() {
      const { slides } = readLecture(readFileSync(join(folder, 'lecture.md'), 'utf8'));
      const parts = slides.flatMap(({ title, stage, notes }) => {
        const [, lead, rest] = notes.match(/^(\*\*.*?\*\*)?\s*([^]*)$/) ?? [];
        const keys = new URLSearchParams(stage?.keys);
        if (keys.has('from')) keys.set('step', keys.get('from') ?? '');
        for (const key of ['from', 'to', 'jump', 'panels']) keys.delete(key);
        return stage
          ? `${lead ? `\n\n${lead} ` : ''}[${title}](<page:${stage.scene}#${keys}>). ${rest}`
          : [];
      });
      const button = (keys: string, words: string) =>
        `<a class="button" data-page="lecture" data-fragment="plan=${id.split('/')[0]}${keys}">${words}</a>`;
      return `<p class="actions">${button('&present', 'Present this lecture')} ${button('', 'Copy and change it')}</p>${block(parts.join(' '))}`;
    },
  };

  const marked = new Marked({
    extensions: [...mathsExtensions(typeset), listing, plan],
    renderer: {
      link,
      blockquote,
      codespan: ({ text }) => keptWhole(text, `<code translate="no">${escape(text)}</code>`),
    },
  });
  const block = (text: string): string => marked.parse(text, { async: false });
  const inline = (text: string): string => marked.parseInline(text, { async: false });
  return { links, terms, block, inline };
}
