import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';
import { parse } from 'yaml';
import { readFrontMatter, type FrontMatter } from '../../src/lessons/front-matter.ts';
import type { Page } from '../../src/lib/features/course/page.ts';
import type { RenderContext } from '../../src/lib/features/markdown/render.ts';
import { proseRenderer } from './prose.ts';

const PAGE = /^(.*\/src\/lessons\/([^/]+))(\/[^/]+)?\/text\.md$/;

/** A closing question, as the dialect writes one. */
function askOf({ ask, choices }: NonNullable<FrontMatter['check']>): string {
  const items = choices.map(({ text, why, right }) => `- [${right ? 'x' : ' '}] ${text} — ${why}`);
  return [`[!ask] ${ask}`, '', ...items]
    .map((line) => `> ${line.replaceAll('\n', ' ')}`)
    .join('\n');
}

/** Turns a `text.md` into a `Page`. Its links are listed only for a build that checks them. */
export const pages = (
  typesetLater: RenderContext['typesetLater'],
  listsLinks: boolean,
): Plugin => ({
  name: 'chalktrace:pages',
  transform(source, path) {
    const [, folder, lesson, chapter = ''] = path.match(PAGE) ?? [];
    if (!folder) return;
    const [frontMatter, body] = readFrontMatter(source, path);
    const { title, summary, problem, runsPrograms, showcase, check } = frontMatter;

    const glossaryPath = join(folder, 'glossary.yaml');
    const hasGlossary = existsSync(glossaryPath);
    if (hasGlossary) this.addWatchFile(glossaryPath);
    const glossary: Record<string, string> = hasGlossary
      ? parse(readFileSync(glossaryPath, 'utf8'))
      : {};

    const id = lesson + chapter;
    const { links, terms, block, inline } = proseRenderer({
      id,
      lessonFolder: folder,
      pageFolder: folder + chapter,
      glossary,
      typesetLater,
    });
    const page: Page = {
      id,
      title,
      summary,
      problem,
      runsPrograms,
      showcase,
      html: block(check ? `${body}\n\n${askOf(check)}` : body),
      links: listsLinks ? links : [],
      terms,
      glossary: chapter
        ? undefined
        : Object.entries(glossary).map(([key, text]) => ({ key, html: inline(text) })),
    };
    return { code: `export default ${JSON.stringify(page)}`, map: null };
  },
});
