/** Builds real sites from the code blocks in docs/hosts.md, and uses the stages in them. */
import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { root } from '../scripts/setup.js';
import { run, test as base } from './support/command.js';
import { build, filesOf, listen } from './support/course.js';
import { need } from './support/programs.js';
import { button, expectStep, ready } from './support/stage.js';
import { expect } from './support/test.js';

const PRACTICE = '<div><chalk-trace scene="memory/practice"></chalk-trace></div>';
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
      'docs/week1/practice.md': `# Practice\n\n${PRACTICE}`,
    }),
    pathOf: (name) => `week1/${name}/`,
    search: { key: 's', field: '#mkdocs-search-query' },
  },
  Sphinx: {
    command: ['sphinx-build', '-W', '.', 'out/cs101'],
    assets: '_static',
    sources: (settings, snippet) => ({
      'conf.py': `html_theme_options = {"navigation_with_keys": True}\n${settings}`,
      'index.rst': `Course\n======\n\n${fromTop(snippet)}\n.. toctree::\n   :glob:\n\n   week1/*\n`,
      'week1/memory.rst': `Memory\n======\n\n${snippet}`,
      'week1/practice.rst': `Practice\n========\n\n.. raw:: html\n\n   ${PRACTICE}\n`,
    }),
    pathOf: (name) => `week1/${name}.html`,
    search: { key: '/', field: 'input[name=q]' },
  },
};

function codeBlocksUnder(heading) {
  const manual = readFileSync(join(root, 'docs/hosts.md'), 'utf8');
  const section = manual.split(/^## /m).find((text) => text.startsWith(`${heading}\n`));
  return [...section.matchAll(/^```\w+\n([^]*?)^```/gm)].map(([, code]) => code);
}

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
      for (const file of ['chalktrace.html', 'chalktrace.js']) {
        cpSync(join(build, file), join(folder, assets, file));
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
        await button(stage, 'End').click();
        await expect(stage).toHaveAttribute('data-result', /^2\.66666/);
      }
      await expect(page).toHaveURL(address);
    }
  });

  test(`typing into the element sets off none of ${name}’s shortcuts`, async ({ page }) => {
    await page.goto(pathOf('practice'));
    await type((await ready(page)).getByLabel('Your answer'), '1/11');

    await page.goto(pathOf('memory'));
    const address = page.url();
    const stage = await ready(page);
    for (const text of ['nines?', '4 pairs']) await type(stage.locator('textarea'), text);
    await page.keyboard.press('Enter');
    await button(stage, 'End').click();
    await expect(stage).toHaveAttribute('data-result', /^5\.92380952/);
    await expect(page).toHaveURL(address);

    // Outside the stage the shortcuts work, so they were there to be set off.
    await page.getByRole('heading', { name: 'Memory', level: 1 }).click();
    await page.keyboard.press(search.key);
    await expect(page.locator(search.field)).toBeFocused();
  });
}
