import { describe, expect, test } from 'vitest';
import { bodyOf, DOT, errorLinesOf, formulasIn, lines, set } from '../../testing/lectures';
import { readLecture, slideFor, withSlideAdded, withSwapped } from './format';
import { byLine } from '../markdown/problem';

const slidesOf = (markdown) => readLecture(markdown).slides;
const FENCE = '```';

describe('slides', () => {
  const LECTURE = lines(
    '# One',
    'Words.',
    FENCE,
    '---',
    'Note: code',
    FENCE,
    '---',
    '# Two',
    '![](<brackets/peel#input=(()) ()&from=1>)',
    'Note: Ask.',
    'More.',
  );

  test('are cut at breaks and notes, but not inside code, however the file was saved', () => {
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
  });

  test.each([201, 5000])('are refused past their limit: %i', (count) => {
    expect(readLecture('a\n---\n'.repeat(count)).refusal).toMatch(/^Line 401: .*200 slides/);
  });

  test.each([
    'memory/table/#input=8',
    '<https://example.org/cs/Memory/table/#input=8>',
    'file:///a/chalktrace.html#input=8&scene=memory/table',
  ])('have a stage at %s', (address) => {
    const [{ stage }] = slidesOf(`![A table](${address})`);
    expect(stage.scene).toBe('memory/table');
    expect(new URLSearchParams(stage.keys).get('input')).toBe('8');
  });

  test('that are made for a stage give its keys back', () => {
    const keys = new URLSearchParams({ input: '(()) >\n---\n<!-- ```', step: 'end' });
    const [{ stage }, ...others] = slidesOf(slideFor('A', 'brackets/peel', keys));
    expect([String(new URLSearchParams(stage.keys)), others]).toEqual([String(keys), []]);
  });

  test('are moved and added with the front matter and the spacing left alone', () => {
    const markdown = '---\ntitle: T\n---\n# A\n<!-- a -->\n\n\n----\n# B\n';
    const swapped = withSwapped(markdown, ...slidesOf(markdown));
    expect(swapped).toBe('---\ntitle: T\n---\n# B\n\n\n----\n# A\n<!-- a -->\n');
    expect(withSlideAdded(markdown, '# C')).toBe(`${markdown}\n---\n\n# C\n`);
  });

  test('may stand between breaks from the first line on, which is no front matter', () => {
    for (const first of ['# A\nNote: Ask.', '# A\nGoal: to count', 'Words'])
      expect(slidesOf(`---\n${first}\n---\n# B`), first).toHaveLength(2);
  });
});

describe('a deck from another program', () => {
  test('has its title, its notes, its maths and its code', () => {
    const code = Array.from({ length: 20 }, (_, at) => `line ${at + 1}`);
    const { title, slides, problems } = set(
      lines(
        '---',
        'marp: true',
        'title: "Coins: a count"',
        '---',
        '',
        '# Coins',
        '',
        '<!-- The answer is 8 -->',
        '',
        'Take \\(x_1\\), so $\\mathbb{E}[X]$.',
        '',
        '```x``` is inline code.',
        '',
        '---',
        '',
        '# One slide',
        '',
        '1. Step',
        '',
        '    ```text',
        '    top',
        '    ---',
        '    bottom',
        '    ```',
        '',
        '---',
        '',
        '# Long',
        FENCE,
        ...code,
        FENCE,
      ),
    );
    expect([title, slides.length, problems]).toEqual(['Coins: a count', 3, []]);
    expect(slides[0].notes).toBe('The answer is 8');
    expect(slides[0].bodyHtml).not.toContain('answer');
    expect(formulasIn(slides[0].bodyHtml)).toEqual(['x_1', '\\mathbb{E}[X]']);
    expect(slides[0].bodyHtml).toContain('<code>x</code> is inline');
    expect(slides[1].bodyHtml).toContain('top\n---\nbottom');
    expect(slides[2].bodyHtml).toContain(code.join('\n'));
  });

  test.each([
    ['a comment', 'Shown <!-- Secret --> too'],
    ['a long comment', 'Shown\n<!--\nSecret\n\n---\n-->'],
    ['remark', 'Shown\n???\nSecret'],
    ['Pandoc', '::: notes\nSecret\n:::\nShown'],
    ['reveal.js', 'Shown\n<aside class="notes">\nSecret\n</aside>'],
  ])('keeps notes off the wall: %s', (_, markdown) => {
    const { slides, problems } = set(markdown);
    expect([slides.length, problems]).toEqual([1, []]);
    expect(slides[0].notesHtml).toContain('Secret');
    expect(slides[0].bodyHtml).toMatch(/^<p>Shown[^S]*$/);
  });

  test('shows no settings, styles or layout, and remarks on the last two', () => {
    const { slides, problems } = set(
      lines(
        '<!-- _class: lead -->',
        '# A <!-- fit -->',
        '<style scoped>',
        'h1 { top: 0 }',
        '</style>',
        '<div class="columns">',
        '',
        'Left',
        '',
        '</div>',
        '---',
        'layout: center',
        'class: wide',
        '---',
        '# B',
        'Say `<!-- this -->`.',
      ),
    );
    expect(slides.map(({ plainTitle, bodyHtml, notes }) => [plainTitle, bodyHtml, notes])).toEqual([
      ['A', '<p>Left</p>\n', ''],
      ['B', '<p>Say <code>&lt;!-- this --&gt;</code>.</p>\n', ''],
    ]);
    expect(byLine(problems)).toMatchObject([3, 6].map((line) => ({ line, isRemark: true })));
  });

  test('is cut at headings where its front matter says so', () => {
    const slides = slidesOf('---\nheadingDivider: 2\n---\n# A\n## B\n### b\nNote: x\n## C');
    expect(slides.map(({ title }) => title)).toEqual(['A', 'B', 'C']);
    expect(slides[1].notes).toBe('x');
  });

  test.each([
    '---\nseparator: ^\\n=====\\n$\n---\n# A\nNote: a\n=====\n# B',
    '# A\nNote: a\n<!--s-->\n# B',
    '# A\nNote: a\n\n--\n\n## B',
    '% A\n% An Author\n\n## B {.allowframebreaks}\n\n. . .',
    '---\nauthor: An Author\n---\n# A\n## B',
  ])('is cut where its own program cuts it: %j', (markdown) => {
    expect(slidesOf(markdown).map(({ title }) => title)).toEqual(['A', 'B']);
    expect(slidesOf(withSlideAdded(markdown, '![](memory/table)'))).toHaveLength(3);
  });

  test.each([
    ['---\nmarp: true\n---\n# A\nNote: f is continuous.', 5],
    ['# A\nNote: a\n\n# B', 4],
    ['# A\n- 42 <!-- .element: class="fragment" -->', 2],
  ])('is told where it shows other than its own program would: %j', (markdown, line) => {
    expect(set(markdown).problems).toMatchObject([{ line, isRemark: true }]);
  });

  test('keeps the words inside tags that only style them', () => {
    expect(bodyOf('<span style="color:red;">C</span>ode <p class = "title">x</p>')).toBe(
      '<p>Code x<br></p>\n',
    );
  });

  test('has its links and pictures by reference, and keeps its footnotes', () => {
    const picture = `${DOT}${'A'.repeat(200_000)}`;
    const html = bodyOf(
      `[a][x] ![][y]\n\n[^1]: Knuth\n[2]: Sprague\n---\n[x]: https://example.org\n[y]: <${picture}>`,
    );
    expect(html).toContain('href="https://example.org"');
    expect(html).toContain(picture);
    expect(html).toContain('[^1]: Knuth\n[2]: Sprague');
  });
});

describe('a block that is left open', () => {
  const SECOND = ['', '---', '# Two'];
  test.each([
    ['to the end', ['# One', '```py', 'x=1', ...SECOND, 'Note: 42']],
    ['before a fence', ['# One', '```py', 'x=1', ...SECOND, '```py', FENCE, 'Note: 42']],
    ['before a bare fence', ['# One', FENCE, 'x=1', ...SECOND, FENCE, FENCE, 'Note: 42']],
    ['before its own notes', ['# One', '~~~', 'x=1', 'Note: 42', ...SECOND, 'Note: 42']],
    ['as a comment', ['# One', '<!-- 42', ...SECOND, 'Note: 42']],
  ])('is reported, and gives nothing away: %s', (_, all) => {
    const { slides } = set(lines(...all));
    expect(errorLinesOf(lines(...all))).toEqual([2]);
    expect(slides.map(({ title }) => title)).toEqual(['One', 'Two']);
    expect(slides.map(({ bodyHtml }) => bodyHtml).join()).not.toContain('42');
    expect(slides[1].notes).toBe('42');
  });

  test('is not seen in code that shows a deck', () => {
    const markdown = lines('````md', '# A', '---', '# B', '```py', FENCE, 'Note: x', '````');
    expect([slidesOf(markdown).length, errorLinesOf(markdown)]).toEqual([1, []]);
  });
});
