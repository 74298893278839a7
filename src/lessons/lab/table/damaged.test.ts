/** A program with any slip in it still runs as `python3` runs it, and each step can be told. */
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { runPython } from '$lib/testing/programs';
import { outcomeOf } from '$lib/testing/runs';
import { HABITS } from '../testing/habits';
import scene from './scene';
import tracer from './tracer';

const COUNT = Number(process.env.CHALKTRACE_PROGRAMS ?? 150);
const SEED = Number(process.env.CHALKTRACE_SEED ?? 22);
const MOST_STEPS_TOLD = 300;
/** Not the 0 of `open(0)`: `python3` would wait for ever to read its own output. */
const TOKEN = /(?<!open\()\b(?:\d+|[ijn]|dp|min|max)\b| [-+*] /g;
const SLIPS = ['0', '1', '2', '-1', 'i', 'j', 'dp', '[]', 'None', '"a"', '0.5', 'max', 'sum'];
const OPERATORS = [' + ', ' - ', ' * ', ' // ', ', ', ' or '];

const RUNNER = `
import contextlib, io, json, os, sys, tempfile, warnings
warnings.simplefilter("ignore")
results = []
for program, given in json.load(sys.stdin):
    with tempfile.TemporaryFile("w+") as file:
        file.write(given + "\\n")
        file.seek(0)
        os.dup2(file.fileno(), 0)
    sys.stdin = open(0, closefd=False)
    error = None
    with contextlib.redirect_stdout(io.StringIO()) as output:
        try:
            exec(program.replace("open(0)", "sys.stdin"), {"__name__": "__main__", "sys": sys, "exit": sys.exit})
        except SystemExit:
            pass
        except Exception as raised:
            error = type(raised).__name__
    results.append({"output": output.getvalue(), "error": error})
print(json.dumps(results))
`;

function damage({ program, input = '' }, where, slip, operator) {
  const tokens = [...program.matchAll(TOKEN)];
  const { 0: token, index } = tokens[where % tokens.length];
  const instead = token.startsWith(' ') ? operator : slip;
  return [program.slice(0, index) + instead + program.slice(index + token.length), input];
}

// A slip in these could make them run for ever.
const habits = Object.values(HABITS).filter(
  ({ program, call }) => !call && !/while|setrecursionlimit/.test(program),
);
const damaged = fc
  .tuple(
    fc.constantFrom(...habits),
    fc.nat(999),
    fc.constantFrom(...SLIPS),
    fc.constantFrom(...OPERATORS),
  )
  .map((parts) => damage(...parts));

test('damaged programs end as they do in python3', { timeout: 1000 * COUNT }, async (context) => {
  const cases = fc.sample(damaged, { seed: SEED, numRuns: COUNT });
  const results = JSON.parse(runPython(context, RUNNER, JSON.stringify(cases)));
  let tables = 0;
  for (const [at, [program, input]] of cases.entries()) {
    const { trace, refusal } = await outcomeOf(tracer, program, input);
    const error = (refusal?.message ?? trace.run.ending?.error)?.match(/\w+Error/)[0] ?? null;
    // What is printed of a function holds its address.
    const [output, expected] = [trace?.run.output ?? '', results[at].output].map((text) =>
      text.replace(/0x\w+/g, ''),
    );
    expect({ output, error }, program).toEqual({ ...results[at], output: expected });
    if (!trace) continue;
    tables += Number(trace.grid !== undefined);
    const { last } = tracer.timeline(trace);
    for (let step = Math.max(0, last - MOST_STEPS_TOLD); step <= last; step += 1) {
      const told = scene.narrate(tracer.frameAt(trace, step), { program });
      expect(JSON.stringify(told), program).not.toMatch(/undefined|NaN|chalk\./);
    }
  }
  expect(tables).toBeGreaterThan(COUNT / 3);
});
