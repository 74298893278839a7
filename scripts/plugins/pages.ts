import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { normalizePath, type Plugin } from 'vite';
import { parse } from 'yaml';
import { readFrontMatter, type FrontMatter } from '../../src/lessons/front-matter.ts';
import { pictureTypeOf } from '../../src/lib/features/markdown/pictures.ts';

const PAGE = /^(.*\/src\/lessons\/([^/]+))(\/[^/]+)?\/text\.md$/;
const GLOSSARY = /\/src\/lessons\/[^/]+\/glossary\.yaml$/;
const NAMED_LISTING = /\]\((?:listing|download):([^#)]+)/g;

/** A closing question, as the dialect writes one. */
function askOf({ ask, choices }: NonNullable<FrontMatter['check']>): string {
  const items = choices.map(({ text, why, right }) => `- [${right ? 'x' : ' '}] ${text} — ${why}`);
  return [`[!ask] ${ask}`, '', ...items]
    .map((line) => `> ${line.replaceAll('\n', ' ')}`)
    .join('\n');
}

function picturesIn(folder: string): Record<string, string> {
  const names = readdirSync(folder).filter(pictureTypeOf);
  const addressOf = (name: string) =>
    `data:${pictureTypeOf(name)};base64,${readFileSync(join(folder, name), 'base64')}`;
  return Object.fromEntries(names.map((name) => [name, addressOf(name)]));
}

/** Turns a `text.md` into a `WrittenPage`, which imports all that its text needs. */
export const pages = (): Plugin => ({
  name: 'chalktrace:pages',
  transform(source, path) {
    if (GLOSSARY.test(path))
      return { code: `export default ${JSON.stringify(parse(source))}`, map: null };
    const [, folder, lesson, chapter = ''] = path.match(PAGE) ?? [];
    if (!folder) return;
    const [{ title, summary, problem, runsPrograms, showcase, check }, body] = readFrontMatter(
      source,
      path,
    );
    const markdown = check ? `${body}\n\n${askOf(check)}` : body;
    const pictures = picturesIn(folder + chapter);
    const page = {
      id: lesson + chapter,
      title,
      summary,
      problem,
      runsPrograms,
      showcase,
      markdown,
      pictures,
    };

    const imports: string[] = [];
    function imported(file: string): string {
      imports.push(
        `import part${imports.length} from ${JSON.stringify(normalizePath(join(folder, file)))};`,
      );
      return `part${imports.length - 1}`;
    }
    const listings = [...new Set(Array.from(body.matchAll(NAMED_LISTING), ([, file]) => file))].map(
      (file) => `${JSON.stringify(file)}: ${imported(`listings/${file}?listing`)}`,
    );
    const parts = [
      `listings: { ${listings} }`,
      `glossary: ${existsSync(join(folder, 'glossary.yaml')) ? imported('glossary.yaml') : '{}'}`,
      `lecture: ${body.includes('](plan:)') ? imported('lecture.md?raw') : "''"}`,
    ];
    return {
      code: `${imports.join('')} export default { ...${JSON.stringify(page)}, ${parts} };`,
      map: null,
    };
  },
});
