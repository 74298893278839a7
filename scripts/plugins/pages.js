import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { nameOfMaths, proseRenderer } from './prose.js';

const PAGE = /^(.*\/lessons\/([^/]+))\/text\/([^/]+)\.md$/;

function renderCheck({ ask, choices }, inline) {
  if (choices.filter((choice) => choice.right).length !== 1 || choices.some(({ why }) => !why)) {
    throw new Error('A check needs exactly one right choice, and a "why" for every choice.');
  }
  return {
    ask: inline(ask),
    choices: choices.map(({ text, why, right = false }) => ({
      text: inline(text),
      name: nameOfMaths(text),
      why: inline(why),
      right,
    })),
  };
}

/** Turns a lesson's `text/*.md` into a `Page`. */
export const pages = () => ({
  name: 'chalktrace:pages',
  transform(source, path) {
    const [, folder, lesson, name] = path.match(PAGE) ?? [];
    if (!folder) return;
    const [, head, body] = source.match(/^---\r?\n([^]*?)\r?\n---\r?\n([^]*)$/) ?? [];
    if (!head) throw new Error('A page starts with a title and a summary between "---" lines.');

    const glossaryPath = join(folder, 'text/glossary.yaml');
    const hasGlossary = existsSync(glossaryPath);
    if (hasGlossary) this.addWatchFile(glossaryPath);
    const glossary = hasGlossary ? parse(readFileSync(glossaryPath, 'utf8')) : {};

    const id = name === 'index' ? lesson : `${lesson}/${name}`;
    const { links, block, inline } = proseRenderer({ id, folder, glossary });
    const { check, ...facts } = parse(head);
    const page = {
      ...facts,
      id,
      html: block(body),
      check: check && renderCheck(check, inline),
      links,
    };
    return { code: `export default ${JSON.stringify(page)}`, map: null };
  },
});
