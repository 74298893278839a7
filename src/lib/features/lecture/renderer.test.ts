import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  bodyOf,
  DOT,
  errorLinesOf,
  formulasIn,
  lines,
  rendererWith,
  set,
} from '../../testing/lectures';
import { readLecture } from './format';
import { clashesAmong } from '../markdown/pictures';

describe('maths', () => {
  test.each([
    ['\\[ d_i = \\frac{d}{2} \\]', ['d_i = \\frac{d}{2}']],
    ['So\n$$\na\n- b\n=\n\nc\n$$\nholds', ['a\n- b\n=\n\nc']],
    ['- So $$a_1$$ and \\(b_2\\), $ c_3 $', ['a_1', 'b_2', 'c_3']],
    ['> $$\n> a\n> $$', ['a']],
    ['\\begin{align}\na\\\\\nb\n\\end{align}', ['\\begin{align}\na\\\\\nb\n\\end{align}']],
    ['```math\na\n```', ['a']],
    ['`$$ a_1 $$`\n\n`$$…$$`', ['a_1']],
    ['$\\$5$', ['\\$5']],
    ['$5 or $6, \\$a\\$, \\[1\\] and `$x$`', []],
  ])('is found in %j', (markdown, formulas) => {
    expect([formulasIn(bodyOf(markdown)), errorLinesOf(markdown)]).toEqual([formulas, []]);
  });

  test('keeps a bar inside a table’s cell, and a row that is too long is reported', () => {
    const table = '| A | B | C |\n|---|---|---|\n| a | $P(M|K)$ | 1 |\n|$5|`a|b`|$6|\n';
    expect(formulasIn(bodyOf(table))).toEqual(['P(M|K)']);
    expect(bodyOf(table)).toMatch(/<td>1<\/td>[^]*<code>a\|b<\/code><\/td>\s*<td>\$6/);
    expect(errorLinesOf(`${table}| a | b | c | d |`)).toEqual([5]);
  });

  test('keeps a macro for the rest of the lecture, and takes it again without complaint', () => {
    const define =
      '$\\newcommand{\\EE}{\\mathbb{E}} \\newcommand\\R{r} \\DeclareMathOperator{\\mex}{mex}$';
    expect(errorLinesOf(`$\\EE$\n\n${define} $\\EE$\n---\n# $\\EE\\mex$\n${define}`)).toEqual([1]);
  });

  test('is set again on later slides when a macro changes, and only then', () => {
    const renderer = rendererWith();
    const titleAfter = (first) =>
      renderer.render(readLecture(`${first}\n---\n# $\\a$`)).slides[1].plainTitle;
    expect(['$\\def\\a{x}$', '$\\def\\a{y}$', 'None'].map(titleAfter)).toEqual(['x', 'y', '']);
  });

  test('in a title is typeset, and reads plainly where only text will do', () => {
    const { title, slides } = set('# Why $\\alpha < 2$ and *more* `code`');
    expect(formulasIn(slides[0].titleHtml)).toHaveLength(1);
    expect(title).toBe('Why α<2 and more code');
    expect(set('# $\\frac{\\sin x}{x^2}$').title).toBe('sin x/x^2');
  });
});

describe('pictures, links and callouts', () => {
  test('a picture beside the lecture is shown, however it is named', () => {
    for (const markdown of [
      '![Dot](img/a%20b.png)',
      '![bg left:40% Dot](<./a b.png>)',
      '<img src="a b.png" alt="Dot" />',
    ])
      expect(bodyOf(markdown, { 'a b.png': DOT })).toContain(`<img src="${DOT}" alt="Dot">`);
  });

  test('two pictures of one name are told of', () => {
    const pictures = { 'a.png': DOT };
    const { pictures: uses } = set('![](one/a.png) ![](./one/a.png)\n![](two/a.png)', pictures);
    expect(clashesAmong(uses, pictures).map(({ line }) => line)).toEqual([2]);
  });

  test('a phrase moves the stage, and a page’s link opens it', () => {
    const { slides } = set('![](memory/table)\n\n[a](#step=end) [b](page:memory/die#input=6)');
    expect(slides[0].phrases).toEqual([{ keys: 'step=end', line: 3 }]);
    expect(slides[0].bodyHtml).toMatch(/data-phrase="step=end".*href="\/memory\/die\/#input=6"/);
  });

  test('a line break, an index and a key are all the HTML that is not text', () => {
    expect(bodyOf('x<sub>i</sub><br/><kbd>F</kbd> <b>b</b>')).toBe(
      '<p>x<sub>i</sub><br><kbd>F</kbd> &lt;b&gt;b&lt;/b&gt;</p>\n',
    );
  });

  test('a reveal is folded, and other callouts are boxes', () => {
    expect(bodyOf('> [!reveal] Why *so*?\n> Because.')).toMatch(
      /^<details[^>]*>\s*<summary>Why <em>so<\/em>\?<\/summary>\s*<p>Because.<\/p>\s*<\/details>/,
    );
    expect(bodyOf('> [!NOTE]\n> Mind.')).toMatch(/<strong>Note<\/strong>\s*<p>Mind/);
  });

  test('whatever cannot be shown is told of at its line', () => {
    const markdown = lines(
      '# A',
      '![](memory/table)',
      '![](memory/die)',
      '',
      'One',
      'two $\\frac{1}$',
      '',
      '![a](a.png)',
      '![a](https://example.org/a.png)',
      '---',
      '[a](#step=end)',
      '',
      'Note: Mind',
      '$\\oops$',
      '---',
      `${'>'.repeat(100)} deep`,
      '---',
      `$${'a'.repeat(5001)}$`,
    );
    expect(errorLinesOf(markdown)).toEqual([3, 6, 8, 9, 11, 14, 16, 18]);
    expect(set('[a](other.md)\n\n<b>b</b> vector<int>').problems).toMatchObject([
      { line: 1, isRemark: true },
      { line: 3, isRemark: true },
    ]);
  });
});

test.each([
  '<script>alert(1)</script>',
  'a <img src=x onerror=alert(1)> <pre><b x',
  '[a](javascript:alert(1)) <javascript:alert(1)>',
  '![a](//example.org/a.png) ![b](data:image/png;base64,AA"onerror="x)',
  '$\\href{javascript:x}{a}$ $\\includegraphics{https://example.org/a.png}$',
  '```"><script>\n<script>\n```',
  '> [!note] <script>\n\n<br onclick=x> <img src="https://example.org/a.png">',
])('%j gets no script, and loads nothing', (markdown) => {
  const tags = bodyOf(markdown)
    .match(/<[^>]*>/g)
    .join('');
  expect(tags).not.toMatch(/<(script|img|b |a )|\son\w+=|src=/);
});

test('whatever marks surround them, words are on a slide, in its notes, or reported', () => {
  const marks = fc.constantFrom(
    '\n',
    '\n\n',
    '\n---\n',
    '\n```\n',
    '\n```py\n',
    '<!-- ',
    ' -->',
    '\n# ',
    '\n> ',
    '\n- ',
    '\nNote: ',
    '\n> [!reveal] ',
    ' | ',
    '\n|-|-|\n',
    '$',
    '\n$$\n',
    '\\(',
    '\\)',
    '*',
    '`',
  );
  fc.assert(
    fc.property(fc.array(marks, { maxLength: 14 }), (all) => {
      const words = all.map((_, at) => `W${String.fromCharCode(65 + at)}z`);
      const markdown = all.map((mark, at) => mark + words[at]).join('');
      const { slides, problems } = set(markdown);
      const html = slides.map((slide) => slide.titleHtml + slide.bodyHtml + slide.notesHtml).join();
      if (problems.length === 0) for (const word of words) expect(html).toContain(word);
    }),
    { numRuns: 1000 },
  );
});
