/** The lines of working at a step of a call tree, and the line of the program that they belong to. */
import { toneAt } from '../../../figures/tone';
import {
  callingLineOf,
  callNameOf,
  functionOf,
  NONE,
  resultOfCall,
  sentenceText,
  statementsOf,
  type CallFrame,
  type CallStatement,
} from '../../../program';
import type { WorkingLine } from '../../../stage/scene';
import { plainLine } from '../../working-line';
import { outputLines, sourceAt } from '../traced/working';

/** Each call keeps one colour, from its name to its value. */
function linesOf({ target, forms }: CallStatement, isQuiet: boolean): WorkingLine[] {
  const calls = [...new Set(forms.flat().map(({ call }) => call))].filter(
    (call) => call !== undefined,
  );
  const lead = target ? `${target} = ` : 'return ';
  const sign = target ? '=' : '→';
  if (isQuiet) {
    const texts = forms.map((form) => form.map(({ text }) => text).join(''));
    return [plainLine(lead + texts.join(` ${sign} `), true)];
  }
  return forms.map((form, row) => ({
    pieces: [
      { text: row === 0 ? lead : `  ${sign} ` },
      ...form.map(({ text, call }) => ({
        text,
        tone: call === undefined ? undefined : toneAt(calls.indexOf(call)),
      })),
    ],
  }));
}

export function workingAt({ callTrace, type, node }: CallFrame): {
  working: WorkingLine[];
  line: number;
} {
  const { recursion, tree } = callTrace;
  const { run } = recursion;
  const call = tree.calls[node];
  const definition = functionOf(recursion, node === NONE ? 0 : call).line;
  if (type === 'table-found')
    return { working: [plainLine(sourceAt(run, definition))], line: definition };
  if (type === 'program-ended') return { working: outputLines(run), line: run.ending?.line ?? 0 };
  const name = callNameOf(recursion, call);
  const value = resultOfCall(recursion, call);
  const statements = type.endsWith('returned') ? statementsOf(recursion, call) : [];
  const last = statements.at(-1);
  if (last) {
    const working = statements.flatMap((one) => linesOf(one, one !== last));
    return { working, line: last.line };
  }
  const line = type.endsWith('returned') ? 0 : callingLineOf(recursion, call);
  const result = type === 'call-opened' ? '?' : value && sentenceText(value);
  return {
    working: [
      ...(line ? [{ ...plainLine(sourceAt(run, line), true), isDetail: true }] : []),
      plainLine(result ? `${name} = ${result}` : name),
    ],
    line: line || definition,
  };
}
