/** Parses a program's tokens with tree-sitter, which knows no types and so must be helped. */
import { bisectRight } from 'd3-array';
import {
  Language,
  Parser,
  type Node as ParsedNode,
  type Tree,
  type TreeCursor,
} from 'web-tree-sitter';
import { blank } from '../source/scan';
import { GRAMMAR_FILE, PARSER_FILE } from '../toolchain/packing';
import type { Files } from '../toolchain/tools';
import { placeOf, type Token } from './tokens';
import type { Node } from './tree';

export async function startParser(library: Files): Promise<Parser> {
  await Parser.init({ wasmBinary: library[PARSER_FILE].slice().buffer, locateFile: String });
  return new Parser().setLanguage(await Language.load(library[GRAMMAR_FILE]));
}

/** Puts the tokens on their own lines, with a space after each. */
function layOut(tokens: Token[]): { text: string; starts: number[] } {
  const starts: number[] = [];
  let text = '';
  let line = 1;
  for (const token of tokens) {
    text += '\n'.repeat(Math.max(0, token.line - line));
    line = Math.max(line, token.line) + token.text.split('\n').length - 1;
    starts.push(text.length);
    text += `${token.text} `;
  }
  return { text, starts };
}

const overwritten = (text: string, at: number, mask: string) =>
  text.slice(0, at) + mask + text.slice(at + mask.length);

const DECLARATORS = [
  'declaration',
  'field_declaration',
  'parameter_declaration',
  'for_range_loop',
  'init_declarator',
  'array_declarator',
  'reference_declarator',
  'pointer_declarator',
  'structured_binding_declarator',
];

function variableNamesIn({ rootNode }: Tree): Set<string> {
  const names = rootNode
    .descendantsOfType(['identifier', 'field_identifier'])
    .filter(({ parent }) => DECLARATORS.includes(parent?.type ?? ''));
  return new Set(names.map(({ text }) => text));
}

/** Those of constructors are left out, as they also name a type. */
function functionNamesIn({ rootNode }: Tree): Set<string> {
  const names = rootNode
    .descendantsOfType('function_definition')
    .filter((node) => node.childForFieldName('type'))
    .flatMap((node) => node.childForFieldName('declarator')?.childForFieldName('declarator') ?? []);
  return new Set(names.map(({ text }) => text));
}

/**
 * Masks what the parser took for a type though it is a value, as in `(n) - 1`, `vector<int> dp(n)`,
 * `Edge edge(read(), read())` and `i < n && j > 0`. A bracket becomes `(+`, and `<` becomes `<=`.
 */
function withVariablesMasked(tree: Tree, text: string): string {
  const variables = variableNamesIn(tree);
  const startsWithVariable = (node?: ParsedNode | null) =>
    variables.has(node?.text.match(/^(?:\( )?(\w+) ?(?![\w:<&])(?!\* \w)/)?.[1] ?? '');
  const functions = functionNamesIn(tree);
  const startsWithCall = ({ text }: ParsedNode) =>
    functions.has(text.match(/^\( (\w+) \(/)?.[1] ?? '');
  let masked = text;
  const suspects = ['cast_expression', 'parameter_list', 'template_argument_list'];
  for (const node of tree.rootNode.descendantsOfType(suspects)) {
    const isOfVariable = node.parent?.parent?.type === 'declaration';
    if (node.type === 'template_argument_list') {
      if (variables.has(node.previousSibling?.text ?? ''))
        masked = overwritten(masked, node.startIndex, '<=');
    } else if (
      (node.type === 'cast_expression' || isOfVariable) &&
      (startsWithVariable(node) || startsWithCall(node))
    )
      masked = overwritten(masked, node.startIndex, '(+');
  }
  return masked;
}

/** The comma that ends the assignment with which a bracket opens, as in `(best = value, true)`. */
function commaAfterAssignment(tokens: Token[], bracket: number): number | undefined {
  let depth = 0;
  let isAssignment = false;
  for (let at = bracket + 1; at < tokens.length && depth >= 0; at += 1) {
    const { text } = tokens[at];
    if (/^[([{]$/.test(text)) depth += 1;
    else if (/^[)\]}]$/.test(text)) depth -= 1;
    else if (depth > 0) continue;
    // After a `<`, a comma may be a template's.
    else if (text === '<') return undefined;
    else if (text === ',') return isAssignment ? at : undefined;
    isAssignment ||= /^([-+*/%&|^]|<<|>>)?=$/.test(text);
  }
}

/** The grammar cannot read `(best = value, true)`, so the assignment gets brackets of its own. */
function withAssignmentsBracketed(text: string, tokens: Token[], starts: number[]): string {
  let masked = text;
  for (const [at, token] of tokens.entries()) {
    if (token.text !== '(') continue;
    const before = tokens[at - 1]?.text ?? '';
    const opensArguments = /[\w>)\]]$/.test(before) && !/^(return|else)$/.test(before);
    const comma = opensArguments ? undefined : commaAfterAssignment(tokens, at);
    if (comma === undefined) continue;
    const end = starts[comma - 1] + tokens[comma - 1].text.length;
    masked = overwritten(overwritten(masked, starts[at] + 1, '('), end, ')');
  }
  return masked;
}

/** Their insides are of no interest, and are written out as they are. */
const LEAVES = [
  'string_literal',
  'raw_string_literal',
  'char_literal',
  'user_defined_literal',
  'ERROR',
];

/** The `this` of `this auto&& self`, and the stars of `new int*[n]`. */
const UNKNOWN_TO_GRAMMAR = /(?<=\( )this(?= (?:const )?auto )|(?<=\bnew [\w :<>,]+)(?:\* )+(?=\[)/g;

export function parse(parser: Parser, tokens: Token[]): Node {
  const { text, starts } = layOut(tokens);
  const tokenAt = (offset: number) => Math.max(0, bisectRight(starts, offset) - 1);

  function nodeAt(cursor: TreeCursor, parent?: Node): Node {
    // A masked `+` or `(` lies in the space after a bracket.
    const start = cursor.startIndex + Number(text[cursor.startIndex] === ' ');
    const end = Math.max(start, cursor.endIndex);
    const node: Node = {
      type: cursor.nodeType,
      field: cursor.currentFieldName ?? '',
      parent,
      children: [],
      operator: '',
      text: text.slice(start, end),
      start,
      hasError: cursor.nodeType === 'ERROR',
      line: tokens[tokenAt(start)]?.line ?? 1,
      place: () => placeOf(tokens, tokenAt(start), tokenAt(Math.max(start, end - 1))),
    };
    if (LEAVES.includes(node.type) || !cursor.gotoFirstChild()) return node;
    do {
      node.hasError ||= cursor.nodeIsMissing;
      if (cursor.currentFieldName === 'operator')
        node.operator = text.slice(cursor.startIndex, cursor.endIndex).trim();
      else if (cursor.nodeIsNamed && !cursor.nodeIsMissing)
        node.children.push(nodeAt(cursor, node));
    } while (cursor.gotoNextSibling());
    cursor.gotoParent();
    node.hasError ||= node.children.some(({ hasError }) => hasError);
    const isMask =
      start > cursor.startIndex &&
      (node.type === 'parenthesized_expression' || node.type === 'unary_expression');
    return isMask ? Object.assign(node.children[0], { parent, field: node.field }) : node;
  }

  function withTree<Result>(code: string, use: (tree: Tree) => Result): Result {
    const tree = parser.parse(code);
    if (!tree) throw new Error('The parser has no language.');
    try {
      return use(tree);
    } finally {
      tree.delete();
    }
  }
  const known = withAssignmentsBracketed(text.replace(UNKNOWN_TO_GRAMMAR, blank), tokens, starts);
  const masked = withTree(known, (tree) => withVariablesMasked(tree, known));
  const root = withTree(masked, (tree) => nodeAt(tree.walk()));
  return Object.assign(root, { text, start: 0 });
}
