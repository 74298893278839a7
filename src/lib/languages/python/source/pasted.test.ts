import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { tidyProgram } from './pasted-program';
import { programInFile } from './notebook';

const CLEAN = `def ways(n):
    """Counts the ways."""
    dp = [1,
          1] + [0] * n

    for i in range(2, n + 1):
        dp[i] = dp[i - 1] + dp[i - 2]  # it's a sum
    if n < 0:
        return 0
    return dp[n]

print(f"{ways(9)}", 'ways')`;
const LINES = CLEAN.split('\n');
const numbered = (gutter) => LINES.map((line, at) => gutter(`${at + 1}`) + line).join('\n');

test.each([
  ['a space', numbered((n) => `${n} `)],
  ['nothing', numbered((n) => n)],
  ['cat -n', numbered((n) => `${n.padStart(6)}\t`)],
  ['a tab', numbered((n) => `${n}\t`)],
  ['a right-aligned column', numbered((n) => `${n.padStart(2)}  `)],
  ['a left-aligned column', numbered((n) => n.padEnd(4))],
  ['a dot', numbered((n) => `${n}. `)],
  ['a dot, left-aligned', numbered((n) => `${n}.`.padEnd(4))],
  ['a colon', numbered((n) => `${n.padStart(3, '0')}: `)],
  ['a bar', numbered((n) => `${n.padStart(2)} | `)],
  ['a bracket, from 98', numbered((n) => `${Number(n) + 97}) `)],
  ['hard spaces', numbered((n) => `${n}\xa0`)],
  ['trimmed blank lines', numbered((n) => `${n}  `).replace(/ +$/gm, '')],
])('line numbers with %s come off', (_, pasted) => {
  expect(tidyProgram(pasted)).toBe(CLEAN);
});

test.each([
  ['numbers on their own lines', '1\nif x:\n2\n    y = 1', '\nif x:\n\n    y = 1'],
  ['a fence in a chat', "Here's one:\n```python\nx = 1\n```\nIt prints:\n```\n1\n```", '\n\nx = 1'],
  ['a margin', '    x = """\na"""\n    y = 2', 'x = """\na"""\ny = 2'],
  ['curly quotes', 'print(“it’s”, ‘a’, ‘it’s’, ”b”)', `print("it’s", 'a', 'it’s', "b")`],
  ['one curly quote', 'x = "a”\ny = “b"', 'x = "a"\ny = "b"'],
  ['a curly docstring', '“””One\n>>> f()\n”””\nx = ‘’', `"""One\n>>> f()\n"""\nx = ''`],
  ['a curly f-string', 'print(f“{d[‘a’]:>{w}} # b”)', `print(f"{d['a']:>{w}} # b")`],
  ['dashes and hard spaces', 'x\xa0=\u200b n – 1 − 2', 'x = n - 1 - 2'],
  ['magics', "%%time\n!echo it's (\n%matplotlib inline\nx = 1", '\n\n\nx = 1'],
  ['a timed statement', '%time print(f(3))\n%timeit -n 10 f(2)', 'print(f(3))\nf(2)'],
  ['a command in a block', 'if x:\n    !pip install y', 'if x:\n    pass'],
  [
    'a session',
    'Python 3.12.1 (main)\nType "help" for more.\n>>> for i in [1]:\n...     print(" x =", i)\n...\n x = 1\n>>> y = 2\n>>>',
    '\n\nfor i in [1]:\n    print(" x =", i)\n\n\ny = 2',
  ],
  [
    'a session that shows a value',
    '>>> dp = [1,\n... 2]\n>>> dp[1]  # last\n2',
    'dp = [1,\n2]\nprint(dp[1])  # last',
  ],
  ['IDLE', '>>> def f():\n\treturn 1\n\n>>> print(f())\n1', 'def f():\n\treturn 1\n\nprint(f())'],
  [
    'a program and its use',
    'def f(n=1): return n\n>>> f(n=2)\n2',
    'def f(n=1): return n\nprint(f(n=2))',
  ],
  [
    'IPython',
    'In [9]: def f():\n   ...:     return 1\n   ...:\n\nIn [10]: print("a = 1")\na = 1\n\nIn [11]: f()\nOut[11]: 1',
    'def f():\n    return 1\n\n\nprint("a = 1")\n\n\nprint(f())',
  ],
  [
    'a notebook’s page',
    'In\xa0[1]:\n%%time\ndp = [\n1]\nprint("the answer", 1)\nthe answer 1\nWall time: 3 ms\nIn [2]:\ndp[0]\nOut[2]:\n1',
    '\n\ndp = [\n1]\nprint("the answer", 1)\n\n\n\nprint(dp[0])',
  ],
  ['one cell', 'In [1]: n = 3\nfor i in [n]:\n    print(i)', 'n = 3\nfor i in [n]:\n    print(i)'],
])('%s: it is mended, and each line keeps its number', (_, pasted, mended) => {
  expect(tidyProgram(pasted)).toBe(mended);
});

const VALID = [
  CLEAN,
  'def f():\n    """Say “so”.\n\n    >>> f()\n    1\n\xa0\xa0%%time\n```python\n!x\nIn [1]: y\n```\n    """',
  `x = "“a” – b\xa0" + '’' # it’s “so” >>> – \n# >>> x`,
  'x = (7\n%n\n!= 1)\ny = 7 \\\n%n',
  `print(f"{d["“"]} {{“}} {x:#x} {y!r:'^9} {z[1:2]} ’", rf'\\{a}”', "\\"“")`,
  '1\nx = 1\n2\ny = 2',
  '1 + f(2)\n2 if x else y\n3 | x',
  'In = [0, 0]\nIn [1]: int = 2',
  'def f():\n    ...\n...',
  'x = "a\\\n>>> “b”"',
];
test.each(VALID)('a valid program stays as it is: %j', (program) => {
  expect(tidyProgram(program)).toBe(program);
});

test('the project’s own Python stays as it is', () => {
  const paths = readdirSync('src', { recursive: true }).filter((path) => path.endsWith('.py'));
  expect(paths.length).toBeGreaterThan(10);
  for (const path of paths) {
    const program = readFileSync(`src/${path}`, 'utf8').trimEnd();
    expect(tidyProgram(program), path).toBe(program);
  }
});

test('strings that never close are read in good time', () => {
  for (const piece of ['f"{', 'f“{\n', '“"\'', 'f"{x:'])
    expect(tidyProgram(piece.repeat(10_000)).length).toBeGreaterThan(29_000);
});

const code = (source, ...kinds) => ({
  cell_type: 'code',
  source,
  outputs: kinds.map((output_type) => ({ output_type })),
});
const notebook = (cells, metadata) => JSON.stringify({ cells, metadata });

test('a notebook’s program is its cells of Python', () => {
  const text = notebook([
    { cell_type: 'markdown', source: ['# Title'] },
    code('!pip install x'),
    code(['%%bash\n', 'ls']),
    code(['%%time\n', 'dp = [1]\n', 'f()'], 'stream'),
    code('x = 0\ndp[x]', 'execute_result'),
  ]);
  expect(programInFile('a.IPYNB', text)).toBe('dp = [1]\nf()\n\nx = 0\nprint(dp[x])');
  expect(programInFile('a.py', text)).toBe(text);
});

test.each([
  ['{"cells": [', /“a.ipynb” is damaged/],
  [notebook([]), /no cell with Python code/],
  [notebook([code('x <- 1')], { kernelspec: { language: 'R' } }), /in “R”/],
])('a notebook that holds no program says why: %s', (text, message) => {
  expect(() => programInFile('work/a.ipynb', text)).toThrow(message);
});
