/** A program's syntax tree, and how its text is written out again with parts replaced. */
import type { Place } from './tokens';
import type { Variable } from './variables';

export interface Node {
  /** The name of its rule in tree-sitter's grammar of C++. */
  type: string;
  /** What it is to its parent, such as `left` or `body`. */
  field: string;
  parent?: Node;
  children: Node[];
  operator: string;
  /** Its text with macros expanded, and where that starts in the whole. */
  text: string;
  start: number;
  line: number;
  place(): Place;
  /** The parser could not make sense of something inside it, so its parts cannot be trusted. */
  hasError: boolean;
  /** The variable that an identifier names. */
  variable?: Variable;
  /** A change to its text that makes it behave as on a judge. */
  adapt?: (text: string) => string;
  /** Takes its whole text, probes and all, to be worked out earlier. Gives what stands in its place. */
  standIn?: (text: string) => string;
}

export const child = (node: Node | undefined, field: string) =>
  node?.children.find((one) => one.field === field);

export const childrenAt = (node: Node, field: string) =>
  node.children.filter((one) => one.field === field);

/** For a field that the grammar demands. In a tree with errors it may be missing all the same. */
export function part(node: Node, field: string): Node {
  const found = child(node, field);
  if (!found) throw new SyntaxError(`The ${node.type} on line ${node.line} has no ${field}.`);
  return found;
}

/** A node and all that is inside it, but for the insides of the nodes that are `closed`. */
export function nodesIn(node: Node, closed: string[] = []): Node[] {
  const found = [node];
  function addChildren({ children }: Node): void {
    for (const one of children) {
      found.push(one);
      if (!closed.includes(one.type)) addChildren(one);
    }
  }
  addChildren(node);
  return found;
}

export function ancestorOf(node: Node, types: string[]): Node | undefined {
  let outer = node.parent;
  while (outer && !types.includes(outer.type)) outer = outer.parent;
  return outer;
}

export function withoutBrackets(node: Node): Node {
  const isBracketed = node.type === 'parenthesized_expression' && node.children.length === 1;
  return isBracketed ? withoutBrackets(node.children[0]) : node;
}

/** A node's text with no spaces, by which two pieces of a program are compared. */
export const compact = (node: Node) => withoutBrackets(node).text.replace(/\s+/g, '');

export function adapt(node: Node, change: (text: string) => string): void {
  const earlier = node.adapt;
  node.adapt = earlier ? (text) => change(earlier(text)) : change;
}

/** A node's text, with each child's text from `textOf`. */
export function withChildren(node: Node, textOf: (child: Node) => string): string {
  let text = '';
  let at = 0;
  for (const one of node.children) {
    const own = textOf(one);
    text += node.text.slice(at, one.start - node.start) + (one.standIn?.(own) ?? own);
    at = one.start - node.start + one.text.length;
  }
  text += node.text.slice(at);
  return adapted(node, text);
}

/** A node's text with no probes in it. */
export const plain = (node: Node): string => withChildren(node, plain);

/** A node, and the text that takes its place. */
export type Part = [Node, string];

/** A node's text, with other texts for some of the nodes inside it. */
export function withParts(node: Node, parts: [Node | undefined, string][]): string {
  const texts = new Map(parts);
  const textOf = (one: Node): string => texts.get(one) ?? withChildren(one, textOf);
  return textOf(node);
}

/** A text that stands for a node, with the node's own change for the judge. */
export const adapted = (node: Node, text: string) => (node.adapt ? node.adapt(text) : text);
