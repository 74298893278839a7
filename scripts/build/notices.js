import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../setup.js';

/** Shipped, but in neither bundle's list of modules: the site's router, and the fonts. */
const ALSO = [
  '@sveltejs/kit',
  'devalue',
  '@fontsource-variable/source-sans-3',
  '@fontsource/jetbrains-mono',
  '@fontsource/source-serif-4',
];

/** Its package has no licence file. */
export const PYODIDE_NOTICE = `Pyodide, in python/

Unchanged, under the Mozilla Public License 2.0: https://mozilla.org/MPL/2.0/
Its source is at https://github.com/pyodide/pyodide
It holds CPython, under the Python Software Foundation License: https://docs.python.org/3/license.html`;

function noticeOf(folder) {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
  const text = file ? readFileSync(join(folder, file), 'utf8').trim() : `Licence: ${license}`;
  return `${name} ${version}\n\n${text}`;
}

/** Our licence, then that of every package that these modules come from. */
export function noticesFor(moduleIds, ...further) {
  const packages = moduleIds.flatMap(
    (id) => id.match(/.*node_modules\/((?:@[^/]+\/)?[^/]+)/)?.[1] ?? [],
  );
  const folders = [...new Set([...packages, ...ALSO])]
    .sort()
    .map((name) => join(root, 'node_modules', name));
  return `${[...[root, ...folders].map(noticeOf), ...further].join(`\n\n${'='.repeat(72)}\n\n`)}\n`;
}
