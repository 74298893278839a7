import { describe, expect, test } from 'vitest';
import { fence, FORMAT, FROG, FROG_BRUTE, lineOf, read, SAMPLE } from '../../../testing/editorials';
import { isEditorial } from './is-editorial';
import { shortPhrase, wholePhrase } from './phrase';

const SOLUTION = fence('python name=frog', FROG);
const summaryOf = (markdown, files) =>
  read(markdown, files).programs.map(
    ({ name, role, solves, sources, examples, format }) =>
      `${name} ${role} of ${solves} in ${sources.map(({ language }) => language)} on ${examples.map(({ text }) => text.split('\n')[0])}${format ? ', with a format' : ''}`,
  );

test('a fence with no name is only a listing', () => {
  expect(read(fence('python', FROG) + fence('cpp title="a.cpp"', 'int a;'))).toMatchObject({
    programs: [],
    problems: [],
  });
});

test('two fences of one name are one program, and the rest belongs to the solution before it', () => {
  const markdown = [
    SOLUTION,
    fence('cpp name=frog', 'int main() {}'),
    SAMPLE,
    fence('python brute', FROG_BRUTE),
    fence('python mistake="Greedy: always the cheaper jump"', 'print(0)'),
    FORMAT,
    fence('python name=word', 'print(input())'),
    fence('input', 'abc'),
  ].join('');
  expect(summaryOf(markdown)).toEqual([
    'frog solution of frog in python,cpp on 4, with a format',
    'brute-1 brute of frog in python on 4, with a format',
    'mistake-1 mistake of frog in python on 4, with a format',
    'word solution of word in python on abc',
  ]);
  expect(read(markdown).programs[2].title).toBe('Greedy: always the cheaper jump');
});

test.each([
  ['the sample before the program', SAMPLE + FORMAT + SOLUTION],
  [
    'Windows’ line ends and a byte order mark',
    `\ufeff${SOLUTION}${SAMPLE}${FORMAT}`.replaceAll('\n', '\r\n'),
  ],
  ['other spellings', fence('Py  name = "frog"', FROG) + SAMPLE + FORMAT],
  ['curly quotes', fence('python3 name=“frog”', FROG) + SAMPLE + FORMAT],
  ['Pandoc’s braces', fence('{.python name=frog}', FROG) + SAMPLE + FORMAT],
  ['tildes', (SOLUTION + SAMPLE + FORMAT).replaceAll('```', '~~~')],
  [
    'a folded solution',
    `> [!reveal] Code\n${SOLUTION.replace(/^(?=.)/gm, '> ')}\n${SAMPLE}${FORMAT}`,
  ],
  ['a file beside it', fence('python file=src/frog.py') + SAMPLE + FORMAT],
  [
    'a fence that is commented out',
    `<!--\n\n${fence('python name=old', 'x')}\n-->\n\n${SOLUTION}${SAMPLE}${FORMAT}`,
  ],
])('%s gives the same program', (_, markdown) => {
  const files = { 'src/frog.py': `${FROG}\n`.replaceAll('\n', '\r\n') };
  const { programs, problems } = read(markdown, files);
  expect(problems).toEqual([]);
  expect(summaryOf(markdown, files)).toEqual([
    'frog solution of frog in python on 4, with a format',
  ]);
  expect(programs[0].sources[0].source).toBe(FROG);
  expect(isEditorial(markdown)).toBe(true);
});

test('a brute force may come first, have the solution’s name, or name it with for=', () => {
  const other = fence('python name=other', 'print(1)') + fence('input', 'x');
  for (const markdown of [
    fence('python brute', FROG_BRUTE) + SAMPLE + SOLUTION + other,
    SOLUTION + SAMPLE + other + fence('python name=frog brute', FROG_BRUTE),
    SOLUTION + SAMPLE + other + fence('python brute for=frog', FROG_BRUTE),
  ])
    expect(summaryOf(markdown)).toEqual(
      expect.arrayContaining([
        'brute-1 brute of frog in python on 4',
        'frog solution of frog in python on 4',
      ]),
    );
});

test('a call is the example of a program that has no input', () => {
  const [program] = read(
    fence('python name=rob call="rob([2, 7])"', 'def rob(a): return 7') + fence('output', '7'),
  ).programs;
  expect(program).toMatchObject({
    takesCall: true,
    examples: [{ text: 'rob([2, 7])', output: { text: '7' } }],
  });
});

test('the title is the front matter’s, or else the first heading, which then leaves the text', () => {
  expect(read('---\ntitle: "The $n$ frogs"\nlang: pt-BR\n---\n# Other')).toMatchObject({
    title: 'The n frogs',
    lang: 'pt-BR',
  });
  expect(read('# The frog\n\nWords.')).toMatchObject({ title: 'The frog', body: '\n\nWords.' });
});

test.each([
  [fence('python name=frog mistke="x"', FROG), 'mistke', /no use for “mistke”/],
  [SOLUTION + fence('py name=frog', FROG), 'py name', /in Python already/],
  [SOLUTION + fence('python mistake', FROG), 'mistake', /needs its words/],
  [SOLUTION + fence('python brute for=toad', FROG), 'toad', /no program called “toad”/],
  [fence('python brute', FROG), 'brute', /no solution to be compared with/],
  [fence('cpp name=a game', 'int a;'), 'game', /written in Python/],
  [fence('python name=a view=tabel', FROG), 'tabel', /plain, memo or table/],
  [SOLUTION + fence('format', 'n', 'h[n]', '2 <= n <= 9'), 'h[n]', /h has no limits/],
  [`Words.\n\n${SAMPLE}`, '```input', /belongs to no program/],
  [fence('python file=frog.py'), 'file=', /“frog.py” is missing/],
  [`${SOLUTION}\n\`\`\`input\n4\n`, '```input', /never closed/],
  [SOLUTION + fence('ouput', '3'), 'ouput', /Write output/],
  [SOLUTION + fence('formats', 'n'), 'formats', /Write format/],
  [SOLUTION + fence('python bruet', FROG), 'bruet', /Write brute/],
  [SOLUTION + fence('python bruteforce', FROG), 'bruteforce', /Write brute/],
  [`${SOLUTION}\`\`\`cpp name=frog\nint a;\n\n${SAMPLE}`, 'cpp', /never closed/],
  [`${SOLUTION}A [b](#step=cell 3).`, 'cell 3', /has a space/],
  [`${SOLUTION}A [b](#cell-3).`, 'cell-3', /as #step=cell-3\./],
  [fence('python name=a', 'class Solution:', '    def f(self): pass'), 'name=a', /call="nums/],
  ['---\nlang: "><script>\n---\n', 'lang', /not a language’s code/],
])('problem %# is told of at its line', (markdown, words, message) => {
  expect(read(markdown).problems).toEqual([
    { line: lineOf(markdown, words), message: expect.stringMatching(message) },
  ]);
});

test.each([
  [Array.from({ length: 21 }, (_, at) => fence(`python name=p${at}`, 'x')).join(''), /20 programs/],
  [SOLUTION + SAMPLE.repeat(51), /50 inputs/],
  [SOLUTION + '[a](#step=end) '.repeat(201), /200 phrases/],
  [SOLUTION + 'a'.repeat(1_000_000), /1,000,000 characters/],
])('limit %# refuses the text, and leaves nothing to run', (markdown, message) => {
  expect(read(markdown)).toMatchObject({
    programs: [],
    problems: [{ message: expect.stringMatching(message) }],
  });
});

test('a lecture stays a lecture, whatever its fences are called', () => {
  expect(isEditorial(`${SOLUTION}Note: Secret.\n\n---\n# Next`)).toBe(false);
  expect(isEditorial(`${SOLUTION}${SAMPLE}Note: Public.\n\n---\n# Next`)).toBe(true);
  expect(isEditorial(`${SOLUTION}\n---\n![](memory/table#input=8)`)).toBe(false);
});

describe('a phrase', () => {
  const { programs } = read(
    SOLUTION +
      SAMPLE +
      fence('input name=two', '2', '1 5') +
      fence('python name=bad mistake="x"', 'print(0)'),
  );
  const keysOf = (written, among = programs) => Object.fromEntries(wholePhrase(among, written));

  test('gets the only solution, and an input by its name or as it is written', () => {
    expect(keysOf('step=end')).toEqual({ show: 'frog', step: 'end', view: 'auto' });
    expect(keysOf('input=two').input).toBe('2\n1 5');
    expect(keysOf('input=2\\n3 4').input).toBe('2\n3 4');
  });

  test('must name one of several solutions, and no key that there is not', () => {
    const two = read(SOLUTION + fence('python name=toad', FROG)).programs;
    expect(() => keysOf('step=end', two)).toThrow('They are frog and toad.');
    expect(() => keysOf('stp=end')).toThrow('no key “stp”');
  });

  test.each([
    ['frog', 'input=4\n10 30 40 20&step=cell-2&speed=2', 'step=cell-2'],
    ['frog', 'input=2\n1 5&step=end', 'input=two&step=end'],
    ['bad', 'input=1\n(7)&show=bad&step=end', 'show=bad&input=1%0A%287%29&step=end'],
  ])('that is made from %s at %j leaves out what it can', (show, link, written) => {
    expect(shortPhrase(programs, new URLSearchParams(link), show)).toBe(written);
  });
});
