import { expect, test } from 'vitest';
import { fence, FORMAT, FROG, lineOf, read, SAMPLE } from '../../../testing/editorials';
import { formulasIn } from '../../../testing/lectures';
import { pictureFinderFor } from '../../markdown/pictures';
import { editorialLecture } from '../../lecture/editorial-slides';
import { withFailures } from '../text/editorial';
import { editorialPage, pageFinderFor } from './page';

const PROGRAM = fence('python name=frog', FROG) + SAMPLE;
const PLACE = { id: 'editorial', findPicture: pictureFinderFor({}) };
const pageOf = (markdown, place) => editorialPage(read(markdown), { ...PLACE, ...place });
const ASK = [
  '> [!ask] Why $a - b$?',
  '>',
  '> - [x] As $a — b$. — It is so.',
  '> - [ ] No. -- It is not.',
].join('\n');

test('a question has a button and a hidden reason for each choice', () => {
  const { page, problems } = pageOf(ASK.replace('$a — b$', '`a — b`'));
  expect(problems).toEqual([]);
  const choices = [
    ...page.html.matchAll(
      /class="(choice[^"]*)".*?<button[^>]*>(.*?)<\/button>.*?<p hidden>(.*?)<\/p>/g,
    ),
  ];
  expect(
    choices.map((match) =>
      match
        .slice(1)
        .join('|')
        .replace(/<[^>]*>/g, ''),
    ),
  ).toEqual(['choice right|As a — b.|Right. It is so.', 'choice|No.|Not quite. It is not.']);
});

test.each([
  ['Fine.\n\nBut $\\frak{$ is not.', 'But', /cannot be set/],
  ['Fine.\n\n> [!ask] Which?\n> - [ ] One\n> - [ ] Two', '[!ask]', /no right choice/],
  ['Fine.\n\n![](frog.png)', 'png', /is missing/],
  ['Fine.\n\n![](https://example.org/frog.png)', 'png', /nothing is loaded from elsewhere/],
])('%j has a problem at its line', (markdown, words, message) => {
  expect(pageOf(markdown).problems).toMatchObject([
    { line: lineOf(markdown, words), message: expect.stringMatching(message) },
  ]);
});

test.each([
  '<details>\n<summary><b>Hint</b></summary>\n\nSecret.\n\n</details>\n\nAfter.',
  '<details><summary>Hint</summary>Secret.</details>\nAfter.',
  '<details open>\n<summary>Hint</summary>\nSecret.\n</details>\n</details>\n\nAfter.',
])('%j is folded as on GitHub', (markdown) => {
  expect(pageOf(markdown).page.html.replaceAll('\n', '')).toBe(
    '<details class="callout"><summary>Hint</summary><p>Secret.</p></details><p>After.</p>',
  );
});

test('a fold that is left open ends with its block', () => {
  expect(pageOf('> <details>\n> Secret.\n\nAfter.').page.html).toMatch(
    /<\/details>\s*<\/blockquote>/,
  );
});

test('maths keeps its bars in a table, and may have Codeforces’ dollars', () => {
  const { page, problems } = pageOf(
    '| a | b |\n| - | - |\n| $|x| < 2$ | $$$O(n)$$$ |\n\n$$$$$$y$$$$$$',
  );
  expect(problems).toEqual([]);
  expect(formulasIn(page.html)).toEqual(['|x| &lt; 2', 'O(n)', '\\displaystyle y']);
});

test('a link to a heading is found as GitHub spells it', () => {
  const { page, problems } = pageOf('[a](#whats-the-cost) [b](#nowhere)\n\n## What’s the *cost*?');
  expect(page.html).toContain('data-heading="whatsthecost"');
  expect(problems).toHaveLength(1);
});

test('in a preview a problem stands under its own block', () => {
  const markdown = `One\nand two.\n\n> [!reveal] Three\n> Four.\n\n${PROGRAM}Five.`;
  const problemsInPlace = [2, 5, 8].map((line) => ({ line, message: '<b>' }));
  const text = pageOf(markdown, { problemsInPlace }).page.html.replace(
    /<(pre|summary|figcaption).*?<\/\1>|<[^>]*>|\s/gs,
    '',
  );
  expect(text).toMatch(/^Oneandtwo\.Line2:&lt;b&gt;Four\.Line5:&lt;b&gt;Line8:&lt;b&gt;Five/);
});

test('a stranger’s words add no markup, wherever they stand', () => {
  const bad = `<img src=x onerror=alert(1)><script>'`;
  const markdown = [
    `---\ntitle: ${bad}\n---\n# ${bad}\n\n[a](<#input=${encodeURIComponent(`">${bad}`)}>) [b](javascript:alert(1)) [c](<page:a#"onclick="x>)\n`,
    fence(`python name=frog title="${bad}"`, `# </pre>${bad}`),
    fence('input', bad),
    fence('output', bad),
    fence(`python name=bad mistake="${bad}"`, bad),
    fence(`">${bad}`, bad),
    FORMAT,
    `> [!ask] ${bad}\n> - [x] ${bad} — ${bad}`,
  ].join('\n');
  const failures = { bad: { kind: 'wrong', input: bad, got: bad, expected: bad } };
  const { html } = editorialPage(withFailures(read(markdown), failures), PLACE).page;
  expect(html).toContain('See it fail.');
  expect(html).not.toMatch(/<(img|script)|javascript:|"onclick/);
});

test('a link to another file of the site leads to its page', () => {
  const pages = [{ id: 'editorial/toad', path: 'more/the toad.md' }];
  const { page, problems } = pageOf('[a](../more/the%20toad.md#step=end) [b](newt.md)', {
    pageOfFile: pageFinderFor('dp/frog.md', pages),
  });
  expect(page.html).toContain('data-page="editorial/toad" data-fragment="step=end"');
  expect(problems).toMatchObject([{ isRemark: true, message: expect.stringContaining('newt.md') }]);
});

test('only a format brings the checker and homework', () => {
  const pagesLinked = (markdown) =>
    Array.from(pageOf(markdown).page.html.matchAll(/data-page="([^"]*)"/g), ([, id]) => id);
  expect(pagesLinked(PROGRAM)).toEqual(['lab/table', 'editorial']);
  expect(pagesLinked(PROGRAM + FORMAT)).toEqual([
    'lab/compare',
    'assign',
    'lab/table',
    'editorial',
  ]);
});

test('its headings are slides, and its phrases are clicks', () => {
  const toad = fence('python name=toad', '# Not a heading', FROG);
  const markdown = `Note: words.\n\n${PROGRAM}## A\n[a](#show=frog&step=cell-1) [b](#show=frog&step=end)\n\n---\n\nB\n-\n\n## C\n${toad}[c](#show=toad)`;
  const { slides } = editorialLecture(read(markdown), 'editorial');
  const briefly = (keys) => keys.replace(/show=|step=|&view=auto/g, '');
  expect(
    slides.map(({ title, stage }) => [title, briefly(stage.keys), ...stage.clicks.map(briefly)]),
  ).toEqual([
    ['Untitled', 'frog&start'],
    ['A', 'frog&start', 'frog&cell-1', 'frog&end'],
    ['B', 'frog&end'],
    ['C', 'toad&start', 'toad&start'],
  ]);
  expect(slides[0].body).toContain('Note: words.');
});
