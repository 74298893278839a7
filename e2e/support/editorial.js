import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { root } from '../../scripts/setup.js';

/** The manual's first page. */
export const firstEditorial = () =>
  readFileSync(join(root, 'docs/authoring.md'), 'utf8').match(/^````md\n([^]*?)^````/m)[1];

export const fence = (info, ...lines) => ['', `\`\`\`${info}`, ...lines, '```', ''].join('\n');

/** `files` has each file's content, by its path. */
export function writeFiles(folder, files) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
}

export const phrase = (page, words) => page.locator('a.moment', { hasText: words });
export const captionOf = (stage) => stage.locator('[data-caption]');
