import { existsSync, readFileSync } from 'node:fs';
import { basename, dirname, extname, join } from 'node:path';
import { codeToTokensBase, createCssVariablesTheme } from 'shiki';
import type { Plugin } from 'vite';

const LANGUAGES: Record<string, 'cpp' | 'python'> = { '.cpp': 'cpp', '.py': 'python' };
/** A trailing comment such as `// @p1 @guard` names its line for the code pane. */
const MARKS = /\s*(?:\/\/|#)((?: @[\w-]+)+)$/;
const KINDS: Record<string, string | undefined> = {
  keyword: 'keyword',
  comment: 'comment',
  constant: 'literal',
  string: 'literal',
};

/** A listing's lines as the reader gets them, and the marks that each carried. */
export function readListing(path: string) {
  const lines = readFileSync(path, 'utf8').trimEnd().split(/\r?\n/);
  return {
    source: lines.map((line) => line.replace(MARKS, '')).join('\n'),
    marks: lines.map((line) => line.match(MARKS)?.[1].split(' @').slice(1) ?? []),
  };
}

/** The input that a listing opens on in the lab, if its folder has one. */
function sampleFor(path: string): string | undefined {
  const sample = join(dirname(path), 'sample.in');
  return existsSync(sample) ? readFileSync(sample, 'utf8').trimEnd() : undefined;
}

async function highlight(source: string, lang: 'cpp' | 'python') {
  const lines = await codeToTokensBase(source, { lang, theme: createCssVariablesTheme() });
  return lines.map((tokens) =>
    tokens.map(({ content, color }) => {
      const kind = /\w/.test(content) && KINDS[color?.match(/token-([a-z]+)/)?.[1] ?? ''];
      return kind ? [content, kind] : [content];
    }),
  );
}

/** Turns `solution.cpp?listing` into a `Listing`, highlighted at build time. */
export const listings = (): Plugin => ({
  name: 'chalktrace:listings',
  enforce: 'pre',
  async load(id) {
    const [path, query] = id.split('?');
    if (!new URLSearchParams(query).has('listing')) return;
    this.addWatchFile(path);
    const language = LANGUAGES[extname(path)];
    const { source, marks } = readListing(path);
    const lines = (await highlight(source, language)).map((tokens, index) => ({
      tokens,
      marks: marks[index],
    }));
    return `export default ${JSON.stringify({ file: basename(path), language, lines, sample: sampleFor(path) })}`;
  },
});
