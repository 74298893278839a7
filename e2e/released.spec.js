/**
 * The command prints what commit 18d7ca5 printed. A JSON line may gain fields, and loses none.
 * Its numbers agree to 13 digits: the rest depend on the order in which floats are added.
 */
import { readFileSync } from 'node:fs';
import { chalktrace, test } from './support/command.js';
import { expect } from './support/test.js';

const transcript = readFileSync(new URL('released/commands.txt', import.meta.url), 'utf8');
const rounded = (_, value) => (typeof value === 'number' ? Number(value.toPrecision(13)) : value);
const linesOf = (text) =>
  text
    .trim()
    .split('\n')
    .map((line) => (line.startsWith('{') ? JSON.parse(line, rounded) : line));

test('the command’s answers and traces are those released', () => {
  const calls = [...transcript.matchAll(/^\$ (.+) < (".*")\n([^$]+)/gm)];
  expect(calls).toHaveLength(transcript.match(/^\$/gm).length);
  for (const [, call, input, printed] of calls) {
    const { stdout } = chalktrace(call.split(' '), JSON.parse(input));
    expect(linesOf(stdout), call).toMatchObject(linesOf(printed));
  }
});
