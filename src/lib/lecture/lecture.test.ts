import { expect, test } from 'vitest';
import { refusalOf, slideFor, slidesOf } from './format';
import { problemsIn, render } from './render';

const LECTURE = `# One
Words.
\`\`\`
---
Note: code
\`\`\`
---
# Two
![](<brackets/peel#input=(()) ()&from=1>)
Note: Ask.
More.`;

test('a lecture is cut at its breaks and notes, but not inside code, however it was saved', () => {
  const slides = slidesOf(LECTURE);
  expect(slides).toMatchObject([
    { title: 'One', line: 1, notes: '', stage: undefined },
    {
      title: 'Two',
      line: 8,
      notes: 'Ask.\nMore.',
      stage: { scene: 'brackets/peel', keys: 'input=(()) ()&from=1', line: 9 },
    },
  ]);
  expect(slidesOf(`\ufeff${LECTURE.replaceAll('\n', '\r\n')}\r\n--- \r\n`)).toEqual(slides);
  expect(refusalOf('a\n---\n'.repeat(201))).toMatch(/^Line 401: .*200 slides/);
});

test.each([
  'memory/table/#input=8',
  '<https://example.org/cs/Memory/table/#input=8>',
  'file:///a/chalktrace.html#input=8&scene=memory/table',
])('%s is a stage', (address) => {
  const [{ stage }] = slidesOf(`![A table](${address})`);
  expect([stage.scene, new URLSearchParams(stage.keys).get('input')]).toEqual([
    'memory/table',
    '8',
  ]);
});

test('a slide that is made for a stage gives its keys back', () => {
  const keys = new URLSearchParams({ input: '(()) >\n---\n', step: 'end' });
  const [{ stage }, ...others] = slidesOf(slideFor('A', 'brackets/peel', keys));
  expect([String(new URLSearchParams(stage.keys)), others]).toEqual([String(keys), []]);
});

test.each([
  '<script>alert(1)</script>',
  'a <img src=x onerror=alert(1)> <pre><b x',
  '[a](javascript:alert(1)) <javascript:alert(1)>',
  '![a](//example.org/a.png) ![b](data:image/png;base64,AA"onerror="x)',
  '$\\href{javascript:x}{a}$ $\\includegraphics{https://example.org/a.png}$',
  '```"><script>\n<script>\n```',
])('%j gets no script, and loads nothing', (markdown) => {
  const tags = render(markdown, 1)
    .html.match(/<[^>]*>/g)
    .join('');
  expect(tags).not.toMatch(/<(script|img|b |a )|\son\w+=|src=/);
});

test('a bad formula, a picture from elsewhere and a second stage are each told of at their line', () => {
  const [slide] = slidesOf(
    '# A\n![](memory/table)\n![](memory/die)\n\n$\\frac{1}$ and $5 or $6\n\n![a](a.png)',
  );
  expect(problemsIn(slide).map(({ line }) => line)).toEqual([3, 5, 7]);
});
