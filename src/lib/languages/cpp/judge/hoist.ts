/** Moves operands in front of their expression, so that they are worked out first. */
import { accessIn, variableOf } from '../syntax/expressions';
import { adapt, child, withoutBrackets, type Node } from '../syntax/tree';

export interface Operand {
  node: Node;
  /** It is passed by value. */
  isCopied: boolean;
}

const linesIn = (text: string) => text.split('\n').length - 1;

/** Whether it names something that exists already, such as `x`, `*p` or `dp[i].first`. */
export function isPlace(expression: Node): boolean {
  const node = withoutBrackets(expression);
  const owner = accessIn(node)?.container ?? child(node, 'argument');
  const isPart = accessIn(node) || node.type === 'field_expression' || node.operator === '*';
  return !!variableOf(node) || (!!isPart && !!owner && isPlace(owner));
}

/** Takes the operands out of `whole`, and hands their declarations to `join` with what is left. */
export function hoist(
  whole: Node,
  operands: Operand[],
  join: (first: string, rest: string) => string,
): void {
  const declarations = new Map<Node, string>();
  // The compiler names the line of an overflow, so a text that is moved keeps its line.
  const lineOf = ({ line }: Node) => (linesIn(whole.text) > 0 ? `\n#line ${line}\n` : ' ');
  for (const { node, isCopied } of operands) {
    const name = `chalk_operand_${node.start}_${node.text.length}`;
    node.standIn = (text) => {
      const value = isCopied || isPlace(node) ? `(${text})` : `chalk::held(${text})`;
      declarations.set(node, `${lineOf(node)}auto${isCopied ? '' : '&&'} ${name} = ${value};`);
      return `static_cast<decltype(${name})&&>(${name})${'\n'.repeat(linesIn(node.text))}`;
    };
  }
  adapt(whole, (text) => {
    const first = operands.map(({ node }) => declarations.get(node) ?? '').join('');
    declarations.clear();
    return join(first + lineOf(whole), text);
  });
}

/** A list in braces cannot be moved, but its items can. They go from left to right. */
export function movablePartsOf(operand: Operand): Operand[] {
  const { type, children } = operand.node;
  if (type === 'initializer_list')
    return children.flatMap((node) => movablePartsOf({ node, isCopied: true }));
  return /_literal$|^(parameter_pack_expansion|lambda_expression)$/.test(type) ? [] : [operand];
}
