/** Finds a layout's names, what each is for, and the block that it belongs to. */
import { ProgramError } from '../../base/input-error';
import { isGraph, type Block, type Part, type Variable } from './description';
import { EVERY_NUMBER, namesIn, type Expression } from './expression';

type Variables = Map<string, Variable>;

/** A number that a size depends on is chosen before the others. */
const ORDER_OF_CHOOSING: Variable['role'][] = ['cases', 'length', 'edges', 'number', 'item'];

export const isWithin = (inner: Block[], outer: Block[]) =>
  outer.every((block, depth) => inner[depth] === block);

function newVariable(role: Variable['role'], blocks: Block[], line: number): Variable {
  return {
    role,
    blocks,
    line,
    isList: false,
    range: EVERY_NUMBER,
    ties: [],
    places: 0,
    isSorted: false,
    isDistinct: false,
  };
}

function addPrinted(variables: Variables, blocks: Block[], isRepeated: boolean): void {
  for (const part of blocks[blocks.length - 1].parts) {
    if (part.kind !== 'fields') {
      addPrinted(variables, [...blocks, part.block], isRepeated || part.kind !== 'cases');
      continue;
    }
    for (const { kind, name } of part.fields) {
      if (name.startsWith('#')) continue;
      if (variables.has(name))
        throw new ProgramError(`${name} is given twice. Give one of them another name.`, part.line);
      const isList = kind === 'list';
      const role = isList || isRepeated ? 'item' : 'number';
      variables.set(name, { ...newVariable(role, blocks, part.line), isList });
    }
  }
}

function sizesOf(part: Part): [Expression, Variable['role']][] {
  if (part.kind === 'fields')
    return part.fields.flatMap((field) => ('length' in field ? [[field.length, 'length']] : []));
  if (!isGraph(part)) return [[part.length, part.kind === 'cases' ? 'cases' : 'length']];
  return [
    [part.length, 'edges'],
    [part.vertices, 'length'],
  ];
}

/** A size that is not printed belongs to the innermost block that holds all its uses. */
function addSizes(variables: Variables, printed: Set<string>, blocks: Block[]): void {
  for (const part of blocks[blocks.length - 1].parts) {
    for (const [size, role] of sizesOf(part))
      for (const name of namesIn(size)) {
        const variable = variables.get(name) ?? newVariable(role, blocks, part.line);
        if (variable.isList)
          throw new ProgramError(`${name} is a list, so it cannot be a size.`, part.line);
        if (printed.has(name) && !isWithin(blocks, variable.blocks))
          throw new ProgramError(
            `${name} belongs to the repeated lines at line ${variable.line}, so it cannot be a size here.`,
            part.line,
          );
        variable.blocks = variable.blocks.filter((block, depth) => blocks[depth] === block);
        if (variable.role !== 'length') variable.role = role;
        variables.set(name, variable);
      }
    if (part.kind !== 'fields') addSizes(variables, printed, [...blocks, part.block]);
  }
}

/** Also fills in each block's `numbers`. Throws a `ProgramError`. */
export function variablesOf(block: Block): Variables {
  const variables: Variables = new Map();
  addPrinted(variables, [block], false);
  addSizes(variables, new Set(variables.keys()), [block]);
  for (const wanted of ORDER_OF_CHOOSING)
    for (const [name, { role, isList, blocks }] of variables)
      if (role === wanted && !isList) blocks[blocks.length - 1].numbers.push(name);
  return variables;
}
