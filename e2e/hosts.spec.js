/** Builds real sites from the code blocks in docs/hosts.md, and uses the stages in them. */
import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { root } from '../scripts/setup.js';
import { run, test as base } from './support/command.js';
import { build, filesOf, listen } from './support/course.js';
import { FIBONACCI, keysFor } from './support/lab.js';
import { need } from './support/programs.js';
import { button, expectStep, goToEnd, ready } from './support/stage.js';
import { expect } from './support/test.js';

const PRACTICE = '<div><chalk-trace scene="memory/practice"></chalk-trace></div>';
/** The recipe's snippets, for a reader's program. */
const forProgram = (snippet) =>
  snippet
    .replaceAll('memory/table', 'lab/table')
    .replace('&input=8', `&input=8&step=end&${keysFor(FIBONACCI)}`)
    .replace('input="8"', `input="8" step="end" options="${keysFor(FIBONACCI)}"`);
const fromTop = (snippet) => snippet.replaceAll('../', '');

/** In each site the nested page lies between two others, so that "next" and "previous" lead away. */
const HOSTS = {
  MkDocs: {
    command: ['mkdocs', 'build', '--strict', '--site-dir', 'out/cs101'],
    assets: 'docs',
    sources: (settings, snippet) => ({
      // The theme would fetch its highlighter from another site.
      'mkdocs.yml': `site_name: Course\ntheme: { name: mkdocs, highlightjs: false }\n${settings}`,
      'docs/index.md': `# Course\n\n${fromTop(snippet)}`,
      'docs/week1/memory.md': `# Memory\n\n${snippet}`,
      'docs/week2/lab.md': `# Lab\n\n${forProgram(snippet)}`,
      'docs/week1/practice.md': `# Practice\n\n${PRACTICE}`,
    }),
    pathOf: (name, week = 1) => `week${week}/${name}/`,
    search: { key: 's', field: '#mkdocs-search-query' },
  },
  Sphinx: {
    command: ['sphinx-build', '-W', '.', 'out/cs101'],
    assets: '_static',
    sources: (settings, snippet) => ({
      'conf.py': `html_theme_options = {"navigation_with_keys": True}\n${settings}`,
      'index.rst': `Course\n======\n\n${fromTop(snippet)}\n.. toctree::\n   :glob:\n\n   week*/*\n`,
      'week1/memory.rst': `Memory\n======\n\n${snippet}`,
      'week2/lab.rst': `Lab\n===\n\n${forProgram(snippet)}`,
      'week1/practice.rst': `Practice\n========\n\n.. raw:: html\n\n   ${PRACTICE}\n`,
    }),
    pathOf: (name, week = 1) => `week${week}/${name}.html`,
    search: { key: '/', field: 'input[name=q]' },
  },
};

function sectionOn(heading) {
  const manual = readFileSync(join(root, 'docs/hosts.md'), 'utf8');
  return manual.split(/^## /m).find((text) => text.startsWith(`${heading}\n`));
}

const codeBlocksUnder = (heading) =>
  [...sectionOn(heading).matchAll(/^```\w+\n([^]*?)^```/gm)].map(([, code]) => code);

/** What a recipe's first sentence says to copy. */
const filesToCopy = (heading) =>
  sectionOn(heading)
    .match(/^Copy ([^]*?) into/m)[1]
    .match(/(?<=`)[\w./]+(?=`)/g);

/** Key by key, unlike `fill`, so that the host's shortcuts get their chance. */
async function type(field, text) {
  await field.clear();
  await field.pressSequentially(text);
  await expect(field).toHaveValue(text);
  await expect(field).toBeFocused();
}

for (const [name, { command, assets, sources, pathOf, search }] of Object.entries(HOSTS)) {
  const test = base.extend({
    /** The built site, served from a sub-path. */
    async baseURL({ folder }, use, info) {
      need(info, command[0]);
      for (const [path, text] of Object.entries(sources(...codeBlocksUnder(name)))) {
        mkdirSync(dirname(join(folder, path)), { recursive: true });
        writeFileSync(join(folder, path), text);
      }
      for (const file of filesToCopy(name)) {
        cpSync(join(build, file), join(folder, assets, file), { recursive: true });
      }
      run(folder, ...command);
      const { origin, close } = await listen(filesOf(join(folder, 'out')));
      await use(`${origin}/cs101/`);
      close();
    },
  });

  test(`the ${name} recipe works on the front page and a nested one`, async ({ page }) => {
    for (const path of ['', pathOf('memory')]) {
      await page.goto(path);
      const address = page.url();
      for (const form of [page.frameLocator('iframe'), page.locator('chalk-trace')]) {
        const stage = await ready(form);
        await button(stage, 'Next step').click();
        await page.keyboard.press('ArrowRight');
        await expectStep(stage, 2);
        await type(stage.locator('textarea'), '4');
        await page.keyboard.press('Enter');
        await expectStep(stage, 0);
        await goToEnd(stage);
        await expect(stage).toHaveAttribute('data-result', /^2\.66666/);
      }
      await expect(page).toHaveURL(address);
    }
  });

  test(`the ${name} recipe runs a reader’s program`, async ({ page }) => {
    await page.goto(pathOf('lab', 2));
    for (const form of [page.frameLocator('iframe[title]'), page.locator('chalk-trace')])
      await expect(await ready(form)).toHaveAttribute('data-result', '21');
  });

  test(`typing into the element sets off none of ${name}’s shortcuts`, async ({ page }) => {
    await page.goto(pathOf('practice'));
    await type((await ready(page)).getByLabel('Your answer'), '1/11');

    await page.goto(pathOf('memory'));
    const address = page.url();
    const stage = await ready(page);
    for (const text of ['nines?', '4 pairs']) await type(stage.locator('textarea'), text);
    await page.keyboard.press('Enter');
    await goToEnd(stage);
    await expect(stage).toHaveAttribute('data-result', /^5\.92380952/);
    await expect(page).toHaveURL(address);

    // Outside the stage the shortcuts work, so they were there to be set off.
    await page.getByRole('heading', { name: 'Memory', level: 1 }).click();
    await page.keyboard.press(search.key);
    await expect(page.locator(search.field)).toBeFocused();
  });
}
