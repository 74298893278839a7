/** Recognises the expressions that read input and write output. */
import { argumentsOf, calledName, chainOf, receiverOf, variableOf } from './expressions';
import { child, compact, withoutBrackets, type Node } from './tree';

const READING_CALLS = /^(f?scanf(_s)?|getline|f?gets|f?getc|getchar(_unlocked)?|fread)$/;
const WRITING_CALLS = /^(f?printf|f?puts|f?putc|putchar(_unlocked)?|fwrite)$/;

function isStream(node: Node, standard: RegExp): boolean {
  const type = child(variableOf(node)?.declaration, 'type');
  return type ? /stream/.test(type.text) : standard.test(compact(node));
}

/** What an expression reads input into. It is `undefined` for one that reads none. */
export function inputTargetsOf(expression: Node): Node[] | undefined {
  const node = withoutBrackets(expression);
  const [stream, ...targets] = chainOf(node, '>>');
  if (targets.length > 0) return isStream(stream, /^(std::)?cin$/) ? targets : undefined;
  const receiver = receiverOf(node);
  const isRead = receiver
    ? isStream(receiver, /^(std::)?cin$/) && /^(get|read)/.test(calledName(node))
    : READING_CALLS.test(calledName(node));
  return isRead ? argumentsOf(node) : undefined;
}

/** What an expression writes, and whether that goes to standard output. */
export function outputOf(expression: Node): { items: Node[]; isStandard: boolean } | undefined {
  const node = withoutBrackets(expression);
  const [stream, ...items] = chainOf(node, '<<');
  if (items.length > 0) {
    const isOutput = isStream(stream, /^(std::)?(cout|cerr|clog)$/);
    return isOutput ? { items, isStandard: !/cerr|clog/.test(stream.text) } : undefined;
  }
  if (receiverOf(node) || !WRITING_CALLS.test(calledName(node))) return undefined;
  return { items: argumentsOf(node), isStandard: !/\bstderr\b/.test(node.text) };
}
