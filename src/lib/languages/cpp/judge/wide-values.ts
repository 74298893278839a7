/** Gives the sizes and distances that the library returns their 64 bits, and rounds `long double`. */
import { calledName, isLiteral } from '../syntax/expressions';
import type { ProgramFunction } from '../syntax/functions';
import {
  adapt,
  ancestorOf,
  child,
  compact,
  plain,
  withoutBrackets,
  type Node,
} from '../syntax/tree';
import { WIDENED_LONG } from './wide-tokens';

const SIZE_CALL =
  /^(s?size|length|capacity|max_size|count(_if)?|distance|r?find|find_(first|last)(_not)?_of|strlen)$/;

function mayBeNarrow(node: Node, voidFunctions: Set<string>): boolean {
  if (node.type === 'sizeof_expression') return true;
  if (node.type === 'qualified_identifier' || node.type === 'field_expression')
    return /\bnpos$/.test(node.text) && node.parent?.type !== 'qualified_identifier';
  // The difference of two pointers or iterators.
  if (node.type === 'binary_expression')
    return node.operator === '-' && !node.children.some(isLiteral);
  return SIZE_CALL.test(calledName(node)) && !voidFunctions.has(calledName(node));
}

/** The compiler works these out itself, with more bits than a judge has. */
const mayBeTooPrecise = ({ type, text, operator }: Node) =>
  (type === 'number_literal' && /^(?!0x).*[.e].*l$/i.test(text)) ||
  (type === 'binary_expression' && operator === '/');

const signatureOf = ({ name, parameters }: ProgramFunction) =>
  [name, ...parameters.map(({ node }) => compact(child(node, 'type') ?? node))].join();

/** Templates define `print(long)` beside `print(long long)`. The first is left narrow, and unused. */
function keepOverloadsApart(functions: ProgramFunction[]): void {
  const isWidened = ({ node }: { node: Node }) =>
    /int64_t/.test(node.text) || node.text.includes(WIDENED_LONG);
  const spelledOut = (one: ProgramFunction) =>
    signatureOf(one).replaceAll('uint64_t', 'unsignedlonglong').replaceAll('int64_t', 'longlong');
  for (const one of functions) {
    const widened = one.parameters.filter(isWidened);
    const isTwin = (other: ProgramFunction) =>
      other.node.parent === one.node.parent &&
      spelledOut(other) === spelledOut(one) &&
      !other.parameters.some(isWidened);
    for (const { node } of widened.length > 0 && functions.some(isTwin) ? widened : [])
      adapt(node, (text) =>
        text
          .replace(WIDENED_LONG, 'long')
          .replace('uint64_t', 'size_t')
          .replace('int64_t', 'ptrdiff_t'),
      );
  }
}

/** The bytes that these are given must be the true ones. */
const WORKING_ON_BYTES = /^(mem\w+|qsort|bsearch)$/;

/** A pointer has 8 bytes on a judge, which shows in `memset(row, 0, sizeof row)` for a parameter. */
function widenSizeOfPointer(node: Node): void {
  const operand = withoutBrackets(node.children[0] ?? node);
  const { variable } = operand;
  const call = ancestorOf(node, ['call_expression']);
  const isCounted =
    node.parent?.operator === '/' || (call && WORKING_ON_BYTES.test(calledName(call)));
  if (variable && !variable.isScalar && !variable.hasRunTimeLength)
    adapt(node, (text) => `(__is_pointer(decltype(${plain(operand)})) ? 8 : ${text})`);
  else if (operand.type === 'type_descriptor' && operand.text.endsWith('*') && !isCounted)
    adapt(node, (text) => `2 * ${text}`);
}

export function widenValues(nodes: Node[], functions: ProgramFunction[]): void {
  const hasLongDouble = /\blong double\b|\d\.?\d*L\b/.test(nodes[0].text);
  const returnsNothing = ({ returnType }: ProgramFunction) =>
    returnType === 'void' || returnType.endsWith('&');
  const voidFunctions = new Set(functions.filter(returnsNothing).map(({ name }) => name));
  for (const node of nodes) {
    if (node.type === 'sizeof_expression' && !node.text.includes('...')) widenSizeOfPointer(node);
    if (mayBeNarrow(node, voidFunctions) || (hasLongDouble && mayBeTooPrecise(node)))
      adapt(node, (text) => `chalk::wide(${text})`);
    const isOutermostName = node.type === 'qualified_identifier' && node.field !== 'name';
    if (isOutermostName && node.text.endsWith(':: size_type')) adapt(node, () => 'uint64_t');
  }
  keepOverloadsApart(functions);
}
