/** A lecture has all of KaTeX's alphabets, and a lesson does not pay for them. */
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { NAME_ID } from '../scripts/build/font-names.js';
import { inlinedFonts, namesOfWoff2 } from '../scripts/build/fonts.js';
import { chalktrace, test } from './support/command.js';
import { build, singleFile } from './support/course.js';
import { settled } from './support/loading.js';
import { button, download, open, ready, visit } from './support/stage.js';
import { expect } from './support/test.js';

/** Formulas, by the face that must draw them. */
const ALPHABETS = {
  'AMS-Regular': String.raw`\mathbb{R} \nleq \varnothing`,
  'Caligraphic-Regular': String.raw`\mathcal{F}`,
  'Fraktur-Regular': String.raw`\mathfrak{g} 𝕲`,
  'Main-Bold': String.raw`\mathbf{v} \textbf{if}`,
  'Main-Italic': String.raw`\mathit{diff} \textbf{\textit{so}}`,
  'Math-BoldItalic': String.raw`\boldsymbol{x\alpha}`,
  'SansSerif-Regular': String.raw`\mathsf{P} \textsf{\textbf{NP}} \textsf{\textit{co}}`,
  'Script-Regular': String.raw`\mathscr{L}`,
};
const LECTURE = `# Alphabets\n\n${Object.values(ALPHABETS)
  .map((tex) => `$${tex}$`)
  .join(', ')}`;

/** The faces that Chromium really drew the page's formulas with, less the maker's name. */
async function facesDrawn(page) {
  const session = await page.context().newCDPSession(page);
  await session.send('DOM.enable');
  await session.send('CSS.enable');
  const { root } = await session.send('DOM.getDocument');
  const { nodeIds } = await session.send('DOM.querySelectorAll', {
    nodeId: root.nodeId,
    selector: '.katex-html span',
  });
  const faces = new Set();
  for (const nodeId of nodeIds) {
    const { fonts } = await session.send('CSS.getPlatformFontsForNode', { nodeId });
    for (const { postScriptName } of fonts)
      faces.add(postScriptName.replace(/^(KaTeX|Chalktrace)_/, ''));
  }
  await session.detach();
  return [...faces].sort();
}

const expectAlphabets = (page) =>
  expect(async () => expect(await facesDrawn(page)).toEqual(Object.keys(ALPHABETS))).toPass({
    timeout: 15_000,
  });

const write = (page) => page.locator('textarea').first().fill(LECTURE);

test('the site’s lecture page has every alphabet, even once the network has gone', async ({
  page,
  context,
}) => {
  await visit(page, 'memory/');
  await settled(page);
  await page.locator('footer a[href$="lecture/"]').click();
  await expect(page).toHaveURL(/lecture\//);
  const isEveryFaceLoaded = () =>
    [...document.fonts].every(
      ({ family, status }) => !family.includes('Chalktrace') || status === 'loaded',
    );
  await page.waitForFunction(isEveryFaceLoaded);
  await page.locator('[data-checked=true]').waitFor();
  await settled(page);
  await context.setOffline(true);
  await write(page);
  await expectAlphabets(page);
});

test('the single file’s lecture page has every alphabet', async ({ page }) => {
  await page.goto(`${singleFile}#page=lecture`);
  await write(page);
  await expectAlphabets(page);
});

test('a lecture made by the command has every alphabet', async ({ page, folder }) => {
  const source = join(folder, 'talk.md');
  const out = join(folder, 'talk.html');
  writeFileSync(source, LECTURE);
  chalktrace(['lecture', source, '--out', out]);
  await page.goto(pathToFileURL(out).href);
  await expectAlphabets(page);
});

test('a lesson’s page neither names nor fetches a lecture’s faces', async ({ page, request }) => {
  const fetched = [];
  page.on('request', (one) => fetched.push(one.url()));
  await open(page, 'memory/table');
  await settled(page);
  const html = await (await request.get('memory/table/')).text();
  const everything = [html, ...fetched].join();
  expect(Object.keys(ALPHABETS).filter((face) => everything.includes(face))).toEqual([]);
});

test('a still from the single file holds only the faces that it uses', async ({ page }) => {
  await page.goto(`${singleFile}#page=memory/table&step=p3-6-1`);
  const stage = await ready(page);
  await button(stage, 'Share').click();
  await button(stage, 'Save a film or a still…').click();
  const dialog = stage.getByRole('dialog');
  await dialog.getByLabel('SVG still').check();
  await dialog.getByLabel('Formula').first().check();
  const saved = await download(page, () => button(dialog, 'Save').click());
  const families = inlinedFonts(readFileSync(await saved.path(), 'utf8')).map(
    ({ family }) => family,
  );
  expect(families.filter((family) => /_(Main|Math)$/.test(family)).sort()).toEqual([
    'Chalktrace_Main',
    'Chalktrace_Math',
  ]);
});

test('the script’s changed fonts bear no Reserved Font Name', async () => {
  const script = readFileSync(join(build, 'chalktrace.js'), 'utf8');
  const fonts = inlinedFonts(script.replaceAll('\\"', '"'));
  expect(fonts).toHaveLength(19);
  for (const { woff2 } of fonts) {
    const names = await namesOfWoff2(woff2);
    names.delete(NAME_ID.copyright);
    expect([...names.values()].join()).not.toMatch(/KaTeX|Source/);
  }
});
