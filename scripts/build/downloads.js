import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { readCatalogue } from '../../src/lessons/catalogue.ts';
import { scormPackage } from '../../src/lib/share/scorm-package.ts';
import { root } from '../setup.js';
import { bundleCli, bundleEmbed } from './bundles.js';
import { noticesFor, PYODIDE_NOTICE } from './notices.js';
import { pythonFolder } from './python.js';

const read = (path) => readFileSync(join(root, path), 'utf8');

function write(path, content) {
  mkdirSync(dirname(join(root, path)), { recursive: true });
  writeFileSync(join(root, path), content);
}

/** ASCII alone, for host pages in any encoding, and with nothing that could end an inline script. */
const portable = (script) =>
  script
    .replace(/[^\0-~]/g, (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`)
    .replace(/<(?=\/script|!--)/gi, '\\x3c');

/** Adds Python, the element, the single file and the SCORM packages to the site, then writes the command. */
export async function writeDownloads() {
  const embed = await bundleEmbed();
  const cli = await bundleCli('main');
  const pythonProcess = await bundleCli('python-process');
  const python = await pythonFolder();
  const notices = noticesFor(embed.moduleIds);
  const script = portable(
    `(function CHALKTRACE(CHALKTRACE_STYLES) {\n${embed.code}\n/*!\n${notices.replaceAll('*/', '* /')}\n*/\n})(${JSON.stringify(String(embed.css))});\n`,
  );
  const html = read('src/embed/single-file.html').replace('</script>', (end) => script + end);
  const everything = [embed, cli, python].flatMap(({ moduleIds }) => moduleIds);
  write('build/licences.txt', noticesFor(everything, PYODIDE_NOTICE));
  for (const [name, content] of Object.entries(python.files))
    write(`build/python/${name}`, content);
  write('build/chalktrace.js', script);
  write('build/chalktrace.html', html);

  const { lessons, files } = readCatalogue(join(root, 'src/lessons'));
  for (const { id, title } of lessons.filter(({ isGraded }) => isGraded))
    write(`build/scorm/${id}.zip`, scormPackage({ id, title, html, notices }));
  const [pageIds, sceneIds] = [files.pages, files.scenes].map(Object.keys);
  write('dist/catalogue.json', JSON.stringify({ lessons, pageIds, sceneIds }));
  rmSync(join(root, 'dist/assets'), { recursive: true, force: true });
  for (const { fileName, code } of cli.chunks) write(`dist/${fileName}`, code);
  write('dist/python-process.js', pythonProcess.code);
  // Last, because its date says that the build is whole.
  write('dist/cli.js', cli.code);
}
