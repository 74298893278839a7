/** Which of the program's own functions a call is of. */
import { argumentsOf, calledName, receiverOf, variableOf } from './expressions';
import { classOf, type ProgramFunction } from './functions';
import { child, nodesIn, type Node } from './tree';
import type { Variable } from './variables';

const LIBRARY_CONTAINER = /\b(vector|map|set|unordered_\w+|multi\w+|string|deque|queue|array)\b/;

/** The parameter through which a lambda calls itself. */
export function selfParameterOf({
  node,
  body,
  parameters: [first],
}: ProgramFunction): Variable | undefined {
  const isCalled = (part: Node) => child(part, 'function')?.variable === first.variable;
  const mayBeSelf =
    node.type === 'lambda_expression' && first?.variable && /\bauto\b/.test(first.node.text);
  return mayBeSelf && nodesIn(body).some(isCalled) ? first.variable : undefined;
}

/** Gives nothing for a node that is no call, or a call of the library. */
export type CalleeOf = (node: Node) => ProgramFunction | undefined;

export function calleesAmong(functions: ProgramFunction[]): CalleeOf {
  const selves = new Map(functions.map((one) => [selfParameterOf(one), one]));
  selves.delete(undefined);
  return (node) => {
    const name = calledName(node);
    const callee = child(node, 'function');
    if (!name || !callee || callee.text.startsWith('std ::')) return undefined;
    const receiver = receiverOf(node);
    const receiverType = receiver && child(variableOf(receiver)?.declaration, 'type')?.text;
    if (LIBRARY_CONTAINER.test(receiverType ?? '')) return undefined;
    const count = argumentsOf(node).length;
    const named = functions.filter(
      (one) =>
        one.name === name && (!receiver || classOf(one) || /::/.test(one.node.text.split('(')[0])),
    );
    return (
      selves.get(callee.variable) ??
      named.find(({ parameters }) => parameters.length === count) ??
      named.find(
        ({ parameters }) =>
          parameters.length > count || parameters.some((one) => one.node.text.includes('...')),
      )
    );
  };
}
