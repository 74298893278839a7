/** Writes the `main` that makes the reader's Call, and what LeetCode puts before a program. */
import { listed } from '../../../base/numbers';
import { calledName } from '../syntax/expressions';
import { classOf, type ProgramFunction } from '../syntax/functions';
import { adapt, child, nodesIn, plain, withParts } from '../syntax/tree';
import { layersOf } from '../syntax/variables';
import { CALL_FILE } from '../toolchain/flags';
import type { ParsedProgram } from './adapt-program';
import { valuesIn, type GivenValue } from './call-values';
import { Refusal } from './refusal';

export interface ReaderCall {
  /** An expression, and the statements that read its values. Only `words` change with those. */
  expression: string;
  preparation: string;
  name: string;
  words: string[];
}

const refusal = (message: string) => new Refusal(message, 0, true);
const namesOf = ({ parameters }: ProgramFunction) =>
  parameters.map(({ variable }) => variable?.name ?? '');
const classNameOf = (one: ProgramFunction) => child(classOf(one), 'name')?.text ?? '';

/** The functions that a Call could be for, with those that no other calls first. */
function entriesOf({ functions }: ParsedProgram): ProgramFunction[] {
  const defined = functions.filter(
    (one) =>
      one.node.type === 'function_definition' && one.name !== 'main' && child(one.node, 'type'),
  );
  const methods = defined.filter((one) => classNameOf(one) === 'Solution');
  const isHelper = (one: ProgramFunction) =>
    defined.some(
      (other) => other !== one && nodesIn(other.body).map(calledName).includes(one.name),
    );
  const candidates = [...methods, ...defined.filter((one) => !methods.includes(one)).reverse()];
  return [...candidates.filter((one) => !isHelper(one)), ...candidates.filter(isHelper)];
}

function fits(one: ProgramFunction, values: GivenValue[]): boolean {
  const needed = one.parameters.filter(({ node }) => !child(node, 'default_value'));
  return values.length >= needed.length && values.length <= one.parameters.length;
}

/** A parameter's type, as that of a variable which can be passed for it. */
function typeOf({ node }: ProgramFunction['parameters'][number]): string {
  const declarator = child(node, 'declarator');
  const name = declarator && layersOf(declarator).at(-1);
  const written = withParts(node, [[name, '']]).replace(/=[^]*/, '');
  return `std::decay_t<${declarator ? written : plain(node)}>`.replaceAll('\n', ' ');
}

function callOf(entry: ProgramFunction, values: GivenValue[]): ReaderCall {
  const names = namesOf(entry).slice(0, values.length);
  const isByName = values.every(({ name }) => name && names.includes(name));
  const ordered = isByName
    ? names.flatMap((name) => values.filter((value) => value.name === name))
    : values;
  const variables = values.map((_, position) => `chalk_value_${position}`);
  const className = classNameOf(entry);
  const takes = variables.map(
    (name, at) => `auto ${name} = chalk::take<${typeOf(entry.parameters[at])}>();`,
  );
  return {
    name: entry.name,
    preparation: takes.join(' '),
    // A class may hold a table that is too large for the stack.
    expression: `${className && `(new ${className}())->`}${entry.name}(${variables.join(', ')})`,
    words: ordered.flatMap(({ words }) => words),
  };
}

/** Throws a `Refusal` if the Call is an example's input that no function takes. */
export function readerCallIn(program: ParsedProgram, call: string): ReaderCall {
  const entries = entriesOf(program);
  const [example] = call
    .replace(/^\s*(Example.*\n\s*)?Input:?/, '')
    .split(/^\s*(?:Output|Explanation)\b/m);
  const [, name, inside] =
    example.trim().match(/^(?:Solution\s*(?:\(\s*\)|\{\s*\})\s*\.\s*)?(\w+)\s*\(([^]*)\);?$/) ?? [];
  const values = valuesIn(inside ?? example);
  const fitting = entries.filter(
    (one) => values && fits(one, values) && (!name || one.name === name),
  );
  const hasNames = (one: ProgramFunction) =>
    values?.every((value) => namesOf(one).includes(value.name ?? ''));
  const entry = fitting.find(hasNames) ?? fitting[0];
  if (entry && values) return callOf(entry, values);
  if (values && !name) {
    const wanted = entries[0] ? ` ${entries[0].name} takes ${listed(namesOf(entries[0]))}.` : '';
    throw refusal(`No function of the program takes these values.${wanted}`);
  }
  return {
    name: name ?? '',
    preparation: '',
    expression: example.trim().replace(/;$/, ''),
    words: [],
  };
}

/** The program's own `main` is not run beside a Call. */
export function setMainAside({ functions }: ParsedProgram): void {
  for (const { name, node } of functions) {
    const declarator = child(node, 'declarator');
    if (name === 'main' && declarator)
      adapt(declarator, (text) => text.replace('main', 'chalk_main'));
  }
}

/** What LeetCode gives every program: the library's names, and its two kinds of node. */
export function leetCodePreamble({ root }: ParsedProgram): string {
  const missing = ['TreeNode', 'ListNode'].filter(
    (name) => !new RegExp(String.raw`\b(struct|class) ${name}\s+\{`).test(root.text),
  );
  return `using namespace std; ${missing.map((name) => `using chalk::${name};`).join(' ')}`;
}

/** `before` and `after` are statements that stand around the Call. */
export const mainFor = ({ preparation, expression }: ReaderCall, before = '', after = '') => `
#line 1 "${CALL_FILE}"
int main(int, char** chalk_words) {
  chalk::words = chalk_words + 1;
  ${preparation} ${before}
  chalk::Shown(), (${expression}
  );
  ${after}
}
`;
