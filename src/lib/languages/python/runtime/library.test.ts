/** A page fetches the standard library last, so a run may begin without it. */
import { expect, test } from 'vitest';
import type { WrittenLog } from '../../../program';
import type { RunRequest } from '../../../trace/program-run';
import { installedRuntimeParts, readPyodideFile } from '../installed';
import { startRuntime } from './runtime';

const run = await startRuntime(installedRuntimeParts());
const library = readPyodideFile('python_stdlib.zip');

const requestOf = (source: string, more = {}): RunRequest => ({
  language: 'python',
  kind: 'table',
  source,
  input: '3',
  ...more,
});
const outputOf = (log?: object) => (log as WrittenLog | undefined)?.output;

/** All of a log that does not follow the clock, or the addresses that Python gave out. */
function contentsOf(log?: object) {
  const { sites, keys, values, output, errorOutput, head } = log as WrittenLog;
  const { fault, compileError, game } = JSON.parse(head);
  return { sites, keys, values, output, errorOutput, fault, compileError, game };
}

const USUAL_IMPORTS = `import sys, os, io, math, re, string, random, copy, time, threading, operator
import heapq, bisect, itertools, functools, collections, typing, array, fractions, decimal
from collections import defaultdict, deque, Counter
from functools import lru_cache
from typing import List
print(math.comb(int(input()), 2))`;

test.each([
  ['the usual imports', requestOf(USUAL_IMPORTS)],
  ['a table', requestOf('dp = [1] * 5\nfor i in range(1, 5):\n    dp[i] = 2 * dp[i - 1]')],
  ['an exception', requestOf('dp = [1]\ndp[1] = dp[0]')],
  ['a name that is misspelt', requestOf('total = 1\nprint(totl)')],
  ['a syntax error', requestOf('for x')],
  ['a module that does not exist', requestOf('import numpy')],
  ['a game', requestOf('def moves(n):\n    yield from range(n)', { kind: 'game' })],
  [
    'a LeetCode class',
    requestOf('class Solution:\n    def f(self, a: List[int]):\n        return max(a)', {
      call: 'a = [1, 2]',
    }),
  ],
])('%s needs no library, and runs the same with one', (_, request) => {
  const log = run(request, {});
  expect(log).toBeDefined();
  expect(contentsOf(log)).toEqual(contentsOf(run(request, { library })));
});

test.each([
  ['an import', 'from statistics import mean\nprint(mean([1, 2]))'],
  [
    'an import that may fail',
    'try:\n    from statistics import mean\nexcept BaseException:\n    mean = max\nprint(mean([1, 2]))',
  ],
  ['a module of a package that is loaded', 'import json.tool\nprint("1.5")'],
  ['a codec', 'print("1.5".encode("cp1251").decode())'],
])('%s gives no log until the library is there', (_, source) => {
  expect(run(requestOf(source), {})).toBeUndefined();
  expect(outputOf(run(requestOf('print(1)'), {}))).toBe('1\n');
  expect(outputOf(run(requestOf(source), { library }))).toBe('1.5\n');
});
