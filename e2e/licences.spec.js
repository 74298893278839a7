/** What is shipped is found here from the sources and the built files, not from the build's lists. */
import { strFromU8, unzipSync } from 'fflate';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { NAME_ID } from '../scripts/build/font-names.js';
import { inlinedFonts, namesOfWoff2 } from '../scripts/build/fonts.js';
import { root } from '../scripts/setup.js';
import { build } from './support/course.js';
import { expect, test } from './support/test.js';

const read = (...path) => readFileSync(join(...path), 'utf8');
const filesIn = (folder) =>
  readdirSync(folder, { recursive: true }).map((path) => join(folder, path).replaceAll('\\', '/'));

const everything = read(build, 'licences.txt');
const script = read(build, 'chalktrace.js');
const inScript = script
  .match(/\/\*!\nchalktrace [^]*?\*\//)[0]
  .replaceAll('\\u00a9', '©')
  .replaceAll('\\u2018', '‘')
  .replaceAll('\\u2019', '’');
const inPackage = strFromU8(
  unzipSync(readFileSync(join(build, 'scorm/memory.zip')))['licences.txt'],
);

/** The packages that these sources import for more than their types. */
function packagesImportedBy(sources) {
  const { devDependencies } = JSON.parse(read(root, 'package.json'));
  const code = sources.map((path) => read(path).replace(/import type [^;]*;/g, '')).join();
  return Object.keys(devDependencies).filter((name) =>
    new RegExp(`(from |import ?\\(?)'${name}['/]`).test(code),
  );
}

const sources = filesIn(join(root, 'src')).filter(
  (path) => /\.(ts|svelte)$/.test(path) && !/\.(test|d)\.ts$|\/testing\//.test(path),
);
/** The command, the site's routes, the languages’ own files and what only the build runs. */
const OUTSIDE_SCRIPT =
  /\/src\/(cli\/|routes\/|lib\/languages\/(editor\/|python\/(worker|node|installed)|cpp\/(?!index|source))|lessons\/(catalogue|front-matter))/;
const ONLY_BUILD = /\/src\/lessons\/(catalogue|front-matter)/;

/** A package's notices end where the next one's name and version stand. */
const NEXT_PACKAGE = /={72}\n\n(?:\S+ \d\S*|Fonts)\n/;

function expectNoticesOf(packages, notices) {
  expect(packages).toContain('mediabunny');
  for (const name of packages) {
    const { version } = JSON.parse(read(root, 'node_modules', name, 'package.json'));
    const notice = notices.split(`\n${name} ${version}\n`)[1]?.split(NEXT_PACKAGE)[0] ?? '';
    expect(notice, name).toMatch(/Copyright (\(c\)|©|\d{4})|Its source is at/i);
  }
}

async function expectNoticesOfFonts(fonts, notices) {
  expect(fonts.length).toBeGreaterThanOrEqual(19);
  for (const font of fonts)
    expect(notices).toContain((await namesOfWoff2(font)).get(NAME_ID.copyright));
  expect(notices).toContain('SIL OPEN FONT LICENSE Version 1.1');
}

test('licences.txt has a notice for every package and font', async () => {
  expectNoticesOf(packagesImportedBy(sources.filter((path) => !ONLY_BUILD.test(path))), everything);
  const fonts = filesIn(build).filter((path) => /\.(woff2?|[ot]tf)$/.test(path));
  await expectNoticesOfFonts(
    fonts.map((path) => readFileSync(path)),
    everything,
  );
});

test('the script and a SCORM package have notices for what they hold', async () => {
  const packages = packagesImportedBy(sources.filter((path) => !OUTSIDE_SCRIPT.test(path)));
  const fonts = inlinedFonts(script.replaceAll('\\"', '"')).map(({ woff2 }) => woff2);
  for (const notices of [inScript, inPackage]) {
    expectNoticesOf(packages, notices);
    await expectNoticesOfFonts(fonts, notices);
    expect(notices).toContain('https://github.com/Vanilagy/mediabunny');
  }
  for (const notices of [everything, inPackage])
    expect(notices).toContain('Mozilla Public License Version 2.0');
});

test('licences.txt has the notices of what is inside Pyodide', () => {
  const { python } = JSON.parse(read(root, 'node_modules/pyodide/pyodide-lock.json')).info;
  expect(everything, 'Another Python may hold other libraries.').toContain(`CPython ${python},`);
  for (const owner of [
    'Python Software Foundation; All Rights Reserved',
    'Emscripten authors',
    'Rich Felker',
    'LLVM Exceptions',
    'Stefan Krah',
    'Expat maintainers',
    'Mark Adler',
    'Julian R Seward',
    'Meta Platforms',
    'Anthony Green',
    'HACL* Contributors',
    'Unicode, Inc.',
  ])
    expect(everything.includes(owner), owner).toBe(true);
});
