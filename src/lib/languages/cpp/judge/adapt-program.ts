/** The changes that every program gets, traced or not, so that it behaves as it does on a judge. */
import { calledName } from '../syntax/expressions';
import type { ProgramFunction } from '../syntax/functions';
import { adapt, child, nodesIn, type Node } from '../syntax/tree';
import { FUNCTIONS, hasSpecifier, LOOPS, type Variable } from '../syntax/variables';
import { adaptArrays } from './arrays';
import { adaptConstants } from './constants';
import { widenValues } from './wide-values';

export interface ParsedProgram {
  root: Node;
  variables: Variable[];
  functions: ProgramFunction[];
}

/** Follows a name of the program's that the library also has. Messages leave it out again. */
export const RENAMED = '_chalk';

/** Nothing can interrupt a program, so it looks at the time itself, in each loop and call. */
function addTimeChecks(nodes: Node[], functions: ProgramFunction[]): void {
  const loopBodies = nodes
    .filter(({ type }) => LOOPS.includes(type))
    .flatMap((loop) => child(loop, 'body') ?? []);
  const callers = functions
    .map(({ body }) => body)
    .filter((body) => nodesIn(body).some(calledName));
  const jumps = nodes.filter(({ type }) => type === 'goto_statement');
  for (const statement of [...loopBodies, ...callers, ...jumps]) {
    const check = `if (--chalk::fuel <= 0) chalk::fuel = chalk::hook::tick(${statement.parent?.line}, &chalk::is_logging);`;
    adapt(statement, (text) => `{ if !consteval { ${check} } ${text} }`);
  }
}

const STATEMENT =
  /^(declaration|for_range_loop|(expression|return|if|for|while|do|switch)_statement)$/;
const BLOCK = /^(compound|case|labeled)_statement$/;

/** Each statement notes its line, so that a failure inside the library is blamed on the right one. */
function addLineNotes(functions: ProgramFunction[]): void {
  for (const { node, body, name } of functions) {
    // A lambda with no name may be needed while the program is compiled.
    if (!name || hasSpecifier(node, /constexpr|consteval/)) continue;
    for (const statement of nodesIn(body, [...FUNCTIONS, 'field_declaration_list']).filter(
      ({ type }) => STATEMENT.test(type),
    )) {
      const { line, parent, field } = statement;
      const isBranch =
        field === 'body' || field === 'consequence' || parent?.type === 'else_clause';
      if (isBranch) adapt(statement, (text) => `{ chalk_line = ${line}; ${text} }`);
      else if (BLOCK.test(parent?.type ?? ''))
        adapt(statement, (text) => `chalk_line = ${line}; ${text}`);
    }
    adapt(body, (text) => `{ chalk::CallersLine chalk_callers_line; ${text} }`);
  }
}

/** What g++ lets pass, at least when it optimises. */
function allowHabitsOfGnu(nodes: Node[], functions: ProgramFunction[]): void {
  for (const { name, node } of functions)
    if (name === 'main' && !child(node, 'type')) adapt(node, (text) => `int ${text}`);
  for (const node of nodes) {
    const isConstantField =
      node.type === 'field_declaration' &&
      child(node, 'default_value') &&
      hasSpecifier(node, /static/);
    const isDefinedOutside = (name?: Node) => nodes[0].text.includes(`:: ${name?.text} ;`);
    if (
      isConstantField &&
      !hasSpecifier(node, /inline|constexpr/) &&
      !isDefinedOutside(child(node, 'declarator'))
    )
      adapt(node, (text) => `inline ${text}`);
    // A program that could catch it has been refused.
    if (node.type === 'throw_statement')
      adapt(node, () => `chalk::hook::failed("thrown", "", ${node.line});`);
  }
}

/** The whole library is included, so a name such as `rank` may clash here and not on a judge. */
export function renameApart({ root, variables }: ParsedProgram, names: string[]): void {
  const fields = variables
    .filter(({ node }) => node.type === 'field_identifier')
    .map(({ name }) => name);
  for (const node of nodesIn(root)) {
    if (!/identifier$/.test(node.type) || !names.includes(node.text)) continue;
    const isOfLibrary =
      child(node.parent, 'scope')?.text === 'std' || /^template_/.test(node.parent?.type ?? '');
    const isMember = node.type === 'field_identifier' && !fields.includes(node.text);
    if (!isOfLibrary && !isMember) adapt(node, (text) => text.replace(node.text, `$&${RENAMED}`));
  }
}

export function adaptProgram({ root, variables, functions }: ParsedProgram): void {
  const nodes = nodesIn(root);
  widenValues(nodes, functions);
  adaptConstants(nodes);
  adaptArrays(nodes, variables);
  allowHabitsOfGnu(nodes, functions);
  addLineNotes(functions);
  addTimeChecks(nodes, functions);
}
