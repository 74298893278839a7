import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { readCatalogue } from '../../src/lessons/catalogue.ts';
import { scormPackage } from '../../src/lib/features/export/embed/scorm-package.ts';
import { LANGUAGE_IDS } from '../../src/lib/trace/program-run.ts';
import { SITE_MODULES } from '../plugins/site-modules.ts';
import { root } from '../setup.js';
import { bundleCli, bundleEmbed } from './bundles.js';
import { inlinedFonts, withSlimFonts } from './fonts.js';
import { languageFolder } from './languages.js';
import { noticesFor, withMozillaLicence } from './notices.js';

const read = (path) => readFileSync(join(root, path), 'utf8');

function write(path, content) {
  mkdirSync(dirname(join(root, path)), { recursive: true });
  writeFileSync(join(root, path), content);
}

const siteFonts = () =>
  readdirSync(join(root, 'build/_app'), { recursive: true })
    .filter((path) => path.endsWith('.woff2'))
    .map((path) => readFileSync(join(root, 'build/_app', path)));

/** ASCII alone, for host pages in any encoding, and with nothing that could end an inline script. */
const portable = (script) =>
  script
    .replace(/[^\0-~]/g, (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`)
    .replace(/<(?=\/script|!--)/gi, '\\x3c');

/** Adds the languages, the element, the single file and the SCORM packages to the site, then writes the command. */
export async function writeDownloads(toolchainMade) {
  const embed = await bundleEmbed();
  const cli = await bundleCli('main');
  const programProcess = await bundleCli('program-process');
  await toolchainMade;
  const languages = await Promise.all(LANGUAGE_IDS.map(languageFolder));
  const fonts = inlinedFonts(String(embed.css)).map(({ woff2 }) => woff2);
  const notices = await noticesFor(embed.moduleIds, fonts);
  const styles = await withSlimFonts(String(embed.css));
  const script = portable(
    `(function CHALKTRACE(CHALKTRACE_STYLES) {\n${embed.code}\n/*!\n${notices.replaceAll('*/', '* /')}\n*/\n})(${JSON.stringify(styles)});\n`,
  );
  const html = read('src/embed/single-file.html').replace('</script>', (end) => script + end);
  const site = { moduleIds: JSON.parse(read(SITE_MODULES)) };
  const everything = [site, embed, cli, programProcess, ...languages];
  const allNotices = await noticesFor(
    everything.flatMap(({ moduleIds }) => moduleIds),
    [...fonts, ...siteFonts()],
  );
  write('build/licences.txt', withMozillaLicence(allNotices));
  for (const { id, files } of languages)
    for (const [name, content] of Object.entries(files)) write(`build/${id}/${name}`, content);
  write('build/chalktrace.js', script);
  write('build/chalktrace.html', html);

  const { lessons, files, editorials } = readCatalogue(join(root, 'src/lessons'));
  for (const { id, title } of lessons.filter(({ isGraded }) => isGraded))
    write(
      `build/scorm/${id}.zip`,
      scormPackage({ id, title, html, notices: withMozillaLicence(notices) }),
    );
  const [pageIds, sceneIds, editorialIds] = [files.pages, files.scenes, editorials].map(
    Object.keys,
  );
  write('dist/catalogue.json', JSON.stringify({ lessons, pageIds, sceneIds, editorialIds }));
  rmSync(join(root, 'dist/assets'), { recursive: true, force: true });
  for (const { fileName, code } of cli.chunks) write(`dist/${fileName}`, code);
  write('dist/styles.css', styles.replace(/@font-face\s*\{[^}]*\}/g, ''));
  write('dist/program-process.js', programProcess.code);
  // Last, because its date says that the build is whole.
  write('dist/cli.js', cli.code);
}
