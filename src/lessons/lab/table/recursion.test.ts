import { describe, expect, test } from 'vitest';
import {
  bracketStretchesOf,
  callNameOf,
  cellKeyOfCall,
  memoToOffer,
  momentInTable,
  momentInTree,
} from '$lib/program';
import { pictureAt, planOf } from '$lib/scenes/table/recursion/picture';
import { runPython } from '$lib/testing/programs';
import { outcomeOf } from '$lib/testing/runs';
import { stepsOf } from '$lib/testing/traces';
import { resolveStep } from '$lib/trace/timeline';
import {
  BRACKET_GAMES,
  BRACKETS_HEAD_AND_REST,
  IMPURE,
  MEMOISED_FIBS,
  PLAIN_FIB,
} from '../testing/recursions';
import { traced } from '../testing/traced';
import scene from './scene';
import tracer from './tracer';

const traceOf = async (...given) => (await outcomeOf(tracer, ...given)).trace;

test('a plain fib(6) makes 25 calls, of which 7 are distinct', async () => {
  const { events, ending, captions, working } = await traced(PLAIN_FIB, '6');
  expect(events[0]).toMatchObject({ table: 'fib', indices: 1, shape: 'calls' });
  expect(ending).toMatchObject({ output: '8\n', calls: '25', distinct: 7, answer: [6] });
  expect(captions[0]).toMatch(/25 calls\. Only 7 are distinct/);
  expect(working.at(-2)).toEqual(['return fib(5) + fib(4)', '  → 5 + 3', '  → 8']);
});

test.for(Object.entries(MEMOISED_FIBS))('fib(90) with %s is counted', async ([, program]) => {
  const { trace, events, ending, captions: inTable } = await traced(program, '90');
  expect(inTable[0]).toContain('would make 9320093220751060617 calls');
  expect(trace.shown.view).toBe('table');
  expect(events[0].shape).toBe('row');
  expect(ending).toMatchObject({ calls: '9320093220751060617', distinct: 91 });
  const { captions } = await traced(program, '90', { view: 'plain' });
  expect(captions[0]).toContain('9320093220751060617 calls, counted and not run');
});

test('a return says how its result comes from what came back', async () => {
  const program = `gain = [5]
def best(i):
    if i == 1:
        return 0
    leave = best(i + 1)
    take = gain[i] + best(i + 1)
    return max(take, leave)
print(best(0))`;
  const { captions } = await traced(program);
  expect(captions.at(-2)).toBe(
    'best(0) has got back 0 and 0. That makes leave = 0 and take = 5. It returns max(5, 0) = 5.',
  );
});

test.for([
  ['{}', 'k not in kept', 'ways(k)', 89],
  ['[-1] * 11', 'kept[k] < 0', 'ways(k)', 89],
  ['{}', 'k not in kept', 'ways(k) * 2', 11_584],
])(
  'a memo %s that callers check gives no count of plain calls',
  async ([empty, isMissing, value, answer]) => {
    const program = `kept = ${empty}
def ways(n):
    if n < 2:
        return 1
    for k in (n - 1, n - 2):
        if ${isMissing}:
            kept[k] = ${value}
    return kept[n - 1] + kept[n - 2]
print(ways(10))`;
    const { trace, ending, captions } = await traced(program, '', { view: 'plain' });
    expect(trace.shown.view).toBe('memo');
    expect(ending.output).toBe(`${answer}\n`);
    expect(ending.calls).toBeUndefined();
    expect(captions[0]).toContain('Line 7 keeps results in kept, where callers look them up.');
  },
);

test('comments become the words of a call', async () => {
  const program = `# ways(n): the ways to climb n stairs
def ways(n):
    if n < 2:
        return 1  # no choice
    return ways(n - 1) + ways(n - 2)  # from stair {n - 1} or the one below
print(ways(2))`;
  const { captions } = await traced(program);
  expect(captions[2]).toBe(
    'ways(2) calls ways(1): the ways to climb 1 stairs. The test n < 2 holds: 1 < 2. It needs no further call, and returns 1: “no choice”.',
  );
  expect(captions[4]).toContain('It returns 1 + 1 = 2: “from stair 1 or the one below”.');
});

test('the table of a plain recursion has the steps that it would have with a cache', async () => {
  const derived = await traced(PLAIN_FIB, '6', { view: 'table' });
  const cached = await traced(MEMOISED_FIBS['a cache'], '6');
  const withoutLines = ({ events }) => events.slice(1).map((event) => ({ ...event, line: 0 }));
  expect(withoutLines(derived)).toEqual(withoutLines(cached));
  expect(derived.captions[0]).toMatch(/stores nothing/);
});

test.for([PLAIN_FIB, ...Object.values(MEMOISED_FIBS).slice(0, 3)])(
  'switching keeps the call in hand (%#)',
  async (program) => {
    const plain = await traceOf(program, '6', { view: 'plain' });
    const memo = await traceOf(program, '6', { view: 'memo' });
    const table = await traceOf(program, '6', { view: 'table' });
    const frameOf = (trace, moment) =>
      tracer.frameAt(trace, resolveStep(tracer.timeline(trace), moment));
    const nameIn = ({ callTrace: { recursion, tree }, node }) =>
      callNameOf(recursion, tree.calls[node]);
    for (const step of stepsOf(tracer, plain).slice(1, -1)) {
      const frame = tracer.frameAt(plain, step);
      const moment = momentInTree(frame);
      const cell = cellKeyOfCall(table.filledTable, frame.callTrace.tree.calls[frame.node]);
      const back = momentInTable(table.filledTable, frameOf(table, moment));
      expect(nameIn(frameOf(memo, moment))).toBe(nameIn(frame));
      expect(`fib(${cell})`).toBe(nameIn(frame));
      expect(nameIn(frameOf(plain, back))).toBe(nameIn(frame));
    }
  },
);

test.for(Object.entries(IMPURE))(
  'a function that %s is never folded',
  async ([, [program, why]]) => {
    const { trace, events, captions } = await traced(program, '', { view: 'memo' });
    expect(trace.shown.view).toBe('plain');
    expect(events.map(({ type }) => type)).not.toContain('memo-hit');
    expect(captions[0]).toContain(why);
    expect(captions.join()).not.toMatch(/worked out before|did just the same/);
  },
);

test('lists that a call builds for itself are no obstacle, and equal ones are one argument', async () => {
  const program = `def orders(items):
    if not items:
        return [[]]
    found = []
    for i in range(len(items)):
        for rest in orders(items[:i] + items[i + 1:]):
            found.append([items[i]] + rest)
    return found
print(len(orders([1, 2, 3])))`;
  const { trace, ending } = await traced(program, '', { view: 'memo' });
  expect(trace.shown.view).toBe('memo');
  expect(ending).toMatchObject({ calls: '16', distinct: 8 });
});

test('a nested function starts afresh in each test case', async () => {
  const program = `def solve(base):
    def f(n):
        return base if n < 2 else f(n - 1) + f(n - 2)
    return f(4)
print(solve(1), solve(2))`;
  const { trace, ending, captions } = await traced(program, '', { table: 'f (2)', view: 'memo' });
  expect(trace.shown.view).toBe('memo');
  expect(ending).toMatchObject({ calls: '9', distinct: 5 });
  expect(captions.at(-2)).toContain('It returns 10.');
});

test('a call that an error ends never returns', async () => {
  const program = PLAIN_FIB.replace('return n', 'return 1 // n');
  const { events, ending } = await traced(program, '3');
  expect(ending.error).toMatch(/ZeroDivisionError/);
  expect(events.slice(1, -1).map(({ type, index }) => `${type} ${index}`)).toEqual([
    'call-opened 3',
    'call-opened 2',
    'base-returned 1',
    'call-opened 0',
  ]);
});

test('a call that is already under way is not said to be new', async () => {
  const { captions } = await traced('def f(n):\n    return f(n)\nf(1)');
  expect(captions[2]).toContain('has not returned');
});

test('calls that return lists have a table too', async () => {
  const program = `def orders(s):
    if len(s) < 2:
        return [s]
    return [c + rest for i, c in enumerate(s) for rest in orders(s[:i] + s[i + 1:])]
print(orders('abc'))`;
  const { writes } = await traced(program, '', { view: 'table' });
  expect(writes).toHaveLength(7);
  expect(writes[2]).toMatchObject({ index: ["'bc'"], value: "['bc', 'cb']" });
});

describe('a recursion that runs out of time', { timeout: 60_000 }, () => {
  const offerTo = async (program) => {
    const trace = await traceOf(program, '60', { seconds: 0.2 });
    expect(trace.run.ending.error).toMatch(/limit/);
    return memoToOffer(trace.shown.recursion);
  };

  test('is offered a memo, with which it ends', async () => {
    expect(await offerTo(PLAIN_FIB)).toBe('fib');
    const { ending } = await traced(PLAIN_FIB, '60', { memo: 'fib' });
    expect(ending).toMatchObject({ output: '1548008755920\n', distinct: 61 });
  });

  test.for(['print(n)', 'seen.append(n)', 'seen[0] += 1', 'seen[0] = n'])(
    'is offered none if it would come to %s',
    async (line) => {
      const late = `    result = fib(n - 1) + fib(n - 2)
    if n > 50:
        ${line}
    return result`;
      const program = `seen = [0]\n${PLAIN_FIB.replace(/ +return fib.*/, late)}`;
      expect(await offerTo(program)).toBeUndefined();
    },
  );
});

test('an added memo does not outlast what the function depends on', async (context) => {
  const program = `def f(n, a):
    return [a[0] + extra] if n < 2 else [f(n - 1, a)[0] + f(n - 2, a)[0]]
def g(n):
    return extra if n < 2 else g(n - 1) + g(n - 2)
a = [1]
for extra in (1, 1, 2):
    result = f(6, a)
    print(result, g(6), g(6.0))
    result.append(0)
    a[0] += 1`;
  const { ending } = await traced(program, '', { memo: 'f,g' });
  expect(ending.output).toBe(runPython(context, program, ''));
});

test('a memo that a link adds to a function that prints is warned of', async () => {
  const trace = await traceOf(IMPURE.prints[0], '', { memo: 'fib' });
  expect(scene.faultOf(trace).message).toMatch(/^Line 2 prints.* may have changed the output/);
});

describe('the bracket game', () => {
  const STRING = '(()(()))()';
  const stretchesIn = ({ shown: { recursion } }) => {
    const { starts, ends } = bracketStretchesOf(recursion).stretches;
    return Array.from(starts, (start, call) => STRING.slice(start, ends[call]));
  };

  test.for(Object.entries(BRACKET_GAMES))('%s has the string’s tree', async ([style, program]) => {
    const { trace, events } = await traced(program, STRING);
    const returns = events.filter(({ type }) => type.endsWith('returned'));
    const grundyOf = ({ value }) => Number(`${value}`.match(/\d+/)[0]);
    expect(returns.map(({ depth }) => depth)).toEqual([2, 3, 2, 1, 1, 0]);
    expect(returns.map(grundyOf)).toEqual([0, 0, 1, 3, 0, 5]);
    expect(stretchesIn(trace)).toEqual(
      style === 'by its ends'
        ? [STRING, '()(())', '', '()', '', '']
        : [STRING, '(()(()))', '()', '(())', '()', '()'],
    );
  });

  test('by its first pair and the rest has the stretches that its arguments give', async () => {
    const trace = await traceOf(BRACKETS_HEAD_AND_REST, STRING);
    expect(stretchesIn(trace).filter(Boolean)).toEqual([STRING, '()(())', '(())', '()', '()']);
  });

  test('is not seen in calls that have another shape', async () => {
    const program = PLAIN_FIB.replace('int(input())', 'len(input()) // 2');
    const { shown } = await traceOf(program, STRING);
    expect(bracketStretchesOf(shown.recursion).stretches).toBeUndefined();
  });
});

test.for([
  ['a bushy tree', PLAIN_FIB, '14'],
  ['a deep one', 'def f(n):\n    return n and f(n - 1) + 1\nprint(f(500))', ''],
  ['a wide one', 'def f(n):\n    return n and sum(f(0) for _ in range(n))\nprint(f(500))', ''],
  ['a forest', `${PLAIN_FIB}\nfor _ in range(100):\n    fib(3)`, '2'],
  ['one that was never run', MEMOISED_FIBS['a cache'], '90'],
])('%s is drawn in a few nodes, with the call in hand', async ([, program, input]) => {
  const trace = await traceOf(program, input, { view: 'plain' });
  for (const size of [
    { width: 680, height: 380 },
    { width: 280, height: 144 },
  ]) {
    const plan = planOf(trace.callTrace, size);
    for (const step of stepsOf(tracer, trace).slice(1, -1)) {
      const { nodes } = pictureAt(tracer.frameAt(trace, step), plan, size, false).layout;
      const isInside = ({ x, y }) => x > 0 && x < size.width && y > 0 && y < size.height;
      expect(nodes.length).toBeLessThan(40);
      expect(nodes.filter(({ item }) => item.call !== undefined).length).toBeGreaterThan(1);
      expect(nodes.every(isInside)).toBe(true);
      expect(nodes.filter(({ item }) => item.isFocus)).toHaveLength(1);
      expect(new Set(nodes.map(({ item }) => item.key)).size).toBe(nodes.length);
    }
  }
});

test('a prediction is asked before the answer is drawn', async () => {
  const trace = await traceOf(PLAIN_FIB, '4', { view: 'memo' });
  const asked = stepsOf(tracer, trace).flatMap((step) => scene.questions(trace, step));
  expect(asked.map(({ prompt, solution }) => `${prompt} ${solution}`)).toEqual([
    'Is fib(0) in the memo yet? No',
    'What does fib(2) return? 1',
    'Is fib(1) in the memo yet? Yes',
    'What does fib(3) return? 2',
    'Is fib(2) in the memo yet? Yes',
    'What does fib(4) return? 3',
  ]);
  const size = { width: 680, height: 380 };
  const picture = pictureAt(tracer.frameAt(trace, 2), planOf(trace.callTrace, size), size, true);
  expect(picture.layout.nodes.map(({ item }) => item.description)).toEqual(['fib(4)', 'fib(3)']);
});
