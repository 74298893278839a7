/** Random recursions, each with its twin that has no memo, and python3's recording of that twin. */
import fc from 'fast-check';
import { runPython } from '$lib/testing/programs';

/** How a call's state is passed: its parameters, its size, and the arguments for a smaller state. */
const STATES = {
  number: { parameters: 'n', size: 'n', smaller: (by) => `n - ${by}`, start: (n) => `${n}` },
  pair: {
    parameters: 'n, k',
    size: 'n',
    smaller: (by) => `n - ${by}, (k + ${by}) % 2`,
    start: (n) => `${n}, 0`,
  },
  text: {
    parameters: 's',
    size: 'len(s)',
    smaller: (by) => (by % 2 ? `s[${by}:]` : `s[:-${by}]`),
    start: (n) => `'${'abaabab'.slice(0, n)}'`,
  },
  tuple: {
    parameters: 't',
    size: 'len(t)',
    smaller: (by) => `t[${by}:]`,
    start: (n) => `tuple(range(${n}))`,
  },
  list: {
    parameters: 'a',
    size: 'len(a)',
    smaller: (by) => `a[${by}:]`,
    start: (n) => `list(range(${n}))`,
  },
};

/** Each gives the lines that make the calls and leave their outcome in `result`. */
const BODIES = {
  sum: (calls) => [`result = ${calls.join(' + ')}`],
  best: (calls) => [`result = 1 + max(${calls.join(', ')}, 0)`],
  steps: (calls) => ['result = 1', ...calls.map((call) => `result += 2 * ${call}`)],
  shortCircuit: (calls) => [`result = ${calls.map((call) => `${call} % 3`).join(' or ')}`],
  gathered: (calls) => [
    'parts = []',
    ...calls.map((call) => `parts.append(${call})`),
    'result = sum(parts) % 7',
  ],
  nothing: (calls) => [...calls, 'result = None'],
};

const indented = (lines) => lines.map((line) => `    ${line}`);

function programOf({ state, body, steps, sizes, home, isMutual }, memo) {
  const { parameters, size, smaller, start } = STATES[state];
  const receiver = home === 'method' ? 'self.' : '';
  const functionLines = (name, callee) => {
    const key = `${name}_memo[${parameters}]`;
    return [
      ...(memo === 'cache' ? ['@cache'] : []),
      `def ${name}(${receiver ? 'self, ' : ''}${parameters}):`,
      ...indented([
        `if ${size} < 2:`,
        `    return ${body === 'nothing' ? '' : `${size} + ${name === 'f' ? 1 : 2}`}`,
        ...(memo === 'dict' ? [`if (${parameters}) in ${name}_memo:`, `    return ${key}`] : []),
        ...BODIES[body](steps.map((by) => `${receiver}${callee}(${smaller(by)})`)),
        ...(memo === 'dict' ? [`${key} = result`] : []),
        ...(body === 'nothing' && memo !== 'dict' ? [] : ['return result']),
      ]),
    ];
  };
  const definitions = isMutual
    ? [...functionLines('f', 'g'), ...functionLines('g', 'f')]
    : functionLines('f', 'f');
  const prints = (owner) => sizes.map((n) => `print(${owner}f(${start(n)}))`);
  const lines = {
    module: [...definitions, ...prints('')],
    nested: ['def main():', ...indented([...definitions, ...prints('')]), 'main()'],
    method: ['class Solver:', ...indented(definitions), 'solver = Solver()', ...prints('solver.')],
  }[home];
  return ['from functools import cache', 'f_memo, g_memo = {}, {}', ...lines].join('\n');
}

export const generatedRecursion = fc
  .record({
    state: fc.constantFrom(...Object.keys(STATES)),
    body: fc.constantFrom(...Object.keys(BODIES)),
    steps: fc.array(fc.integer({ min: 1, max: 3 }), { minLength: 0, maxLength: 2 }),
    sizes: fc.array(fc.integer({ min: 4, max: 6 }), { minLength: 1, maxLength: 2 }),
    home: fc.constantFrom('module', 'nested', 'method'),
    isMutual: fc.boolean(),
    memo: fc.constantFrom('none', 'none', 'cache', 'dict'),
  })
  .map(({ memo, steps, ...rest }) => {
    const parts = { ...rest, steps: [1, ...steps] };
    // A list is no key, and a dict of `None` is no memo of results.
    const kind =
      parts.state === 'list' || (parts.body === 'nothing' && memo === 'dict') ? 'none' : memo;
    return { program: programOf(parts, kind), plain: programOf(parts, 'none'), memo: kind };
  });

/** It hears of each call from Python's own profiler, and shares nothing with the tracer. */
const RECORDER = `
import contextlib, io, json, sys

def recorded(program):
    stack = [{"children": []}]
    def hear(frame, event, result):
        code = frame.f_code
        if code.co_filename != "program" or code.co_name not in ("f", "g"):
            return
        if event == "call":
            names = [name for name in code.co_varnames[:code.co_argcount] if name != "self"]
            arguments = ", ".join(repr(frame.f_locals[name]) for name in names)
            call = {"name": f"{code.co_name}({arguments})", "children": []}
            stack[-1]["children"].append(call)
            stack.append(call)
        elif event == "return":
            stack.pop()["result"] = repr(result)
    code = compile(program, "program", "exec")
    with contextlib.redirect_stdout(io.StringIO()) as output:
        sys.setprofile(hear)
        exec(code, {})
        sys.setprofile(None)
    return {"roots": stack[0]["children"], "output": output.getvalue()}

print(json.dumps([recorded(program) for program in json.load(sys.stdin)]))
`;

/** For each program: its output, and its outermost calls as `{name, result, children}`. */
export const recordCallsInPython = (context, programs) =>
  JSON.parse(runPython(context, RECORDER, JSON.stringify(programs)));
