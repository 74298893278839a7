/** What Python is asked to run, and the limits of a run. */
import { grouped } from '../../trace/numbers.ts';
import type { ProgramOrder as Order } from '../../trace/python';
import { Refusal } from '../../trace/refusal.ts';
import { tidyProgram, withPlainLines } from './pasted-program.ts';

export type { Order };

export const LIMITS = {
  program: 50_000,
  seconds: 10,
  /** Time beyond that for packing the trace, after which Python is ended from outside. */
  graceSeconds: 10,
  memory: 2 ** 30,
  output: 1_000_000,
  /** Past this, standard error is dropped and the program runs on. */
  errorOutput: 100_000,
  events: 10_000_000,
};

export const isSameOrder = (one: Order, other: Order) =>
  one.kind === other.kind &&
  one.source === other.source &&
  one.input === other.input &&
  one.call === other.call;

const OTHER_LANGUAGES = {
  'C++':
    /^[ \t]*(#include[ \t]*[<"][^]*;[ \t]*$|using namespace \w+;|(int|signed) main ?\(.*\)\s*\{)/m,
  Java: /^[ \t]*(public static void main ?\(|import java\.\w+.*;)/m,
};

function checkProgram(program: string): void {
  if (program.length > LIMITS.program)
    throw new Refusal(`This program is over the limit of ${grouped(LIMITS.program)} characters.`);
  if (!program.trim()) throw new Refusal('There is no program yet. Paste one, or open its file.');
  // Inside quotes it may be a note of what the Python was translated from.
  const code = program.replace(/("""|\x27{3})[^]*?\1/g, '');
  const language = Object.entries(OTHER_LANGUAGES).find(([, signs]) => signs.test(code))?.[0];
  if (language)
    throw new Refusal(
      `This looks like ${language}, and only Python runs here. Paste a Python program.`,
    );
}

/** A call of the program's last function, or of its first method for LeetCode, to fill in. */
export function callToSuggest(program: string): string | undefined {
  const [, method, own] =
    program.match(/^class Solution\b[^]*?def (?!_)(\w+)\(self,?([^)]*)/m) ?? [];
  const [, name, given] = [...program.matchAll(/^def (\w+)\(([^)]*)/gm)].at(-1) ?? [];
  const names = (own ?? given)?.replace(/\[[^]*?\]+/g, '').match(/(?<=^\s*|,\s*)\w+/g) ?? [];
  return (method ?? name) && `${method ? `Solution().${method}` : name}(${names.join(', ')})`;
}

/** LeetCode's classes are called by LeetCode, so here the reader must say how. */
function checkCall(program: string, call: string): void {
  if (call || !/^class Solution\b/m.test(program)) return;
  if (!/(?<!class )\bSolution\s*[(.]/.test(program))
    throw new Refusal(
      `This class prints nothing by itself. Give a call with values to run it on, such as ${callToSuggest(program) ?? 'Solution().solve(5)'}.`,
    );
}

/** Throws a `Refusal`. */
export function orderFor(kind: Order['kind'], program: string, input: string, call = ''): Order {
  checkProgram(program + call);
  const tidy = tidyProgram(program);
  const asked = withPlainLines(call).trim();
  checkCall(tidy, asked);
  const lines = withPlainLines(input);
  return {
    kind,
    source: tidy,
    ...(asked && { call: asked }),
    // A judge's last line ends too, and programs cut that character off unseen.
    input: lines && !lines.endsWith('\n') ? `${lines}\n` : lines,
  };
}
