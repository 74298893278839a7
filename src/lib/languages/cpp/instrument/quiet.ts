/** Rewrites what logs no values: its indices are still checked, and the functions in it are traced. */
import { accessIn, dottedName, pathOf, targetOf } from '../syntax/expressions';
import {
  adapted,
  child,
  plain,
  withChildren,
  withoutBrackets,
  withParts,
  type Node,
} from '../syntax/tree';
import { hasSpecifier } from '../syntax/variables';
import { contextOf, setContainer, type Context } from './context';
import { effectText } from './effects';
import { valueText } from './expressions';
import { classBodyText, functionText } from './functions';
import { isCell, placeText, sizedAxesOf } from './places';

/** The compiler must be able to work these out itself. */
const CONSTANT_PARTS = [
  'sizeof_expression',
  'decltype',
  'template_argument_list',
  'template_parameter_list',
  'array_declarator',
  'parameter_list',
  'type_definition',
  'alias_declaration',
  'static_assert_declaration',
  'enum_specifier',
  'ERROR',
];

export const isConstantPart = (node: Node) =>
  CONSTANT_PARTS.includes(node.type) ||
  (node.type === 'declaration' && hasSpecifier(node, /constexpr/) && !node.text.includes('['));

function checkedText(node: Node, context: Context): string | undefined {
  const access = accessIn(node);
  const { root, accesses } = pathOf(node);
  if (access?.form !== 'brackets' || !access.index || !dottedName(root)) return undefined;
  if (access.index.type === 'initializer_list') return undefined;
  const site = setContainer(context, context.sites.add('read', node), node);
  if (sizedAxesOf(node) > 0)
    return placeText(node, { action: 'check', sites: [site], isQuiet: true }, context);
  const probe = context.sites.probe('check', node.line, {
    name: site.name,
    depth: accesses.length,
    missingSite: site.number,
  });
  const parts = [access.container, access.index].map((part) => quietText(part, context));
  return adapted(node, `chalk::checked(${probe}, ${plain(root)}, ${parts.join(', ')})`);
}

/** `&a[n]` is no cell, but the end of `a`. */
function addressText(node: Node, cell: Node, context: Context): string {
  const { container, index } = accessIn(cell) ?? {};
  return withParts(
    node,
    [container, index].map((part) => [part, part ? quietText(part, context) : '']),
  );
}

export function quietText(node: Node, context: Context): string {
  if (isConstantPart(node)) return plain(node);
  const defined = context.functions.get(node);
  if (defined) return functionText(defined, context);
  if (node.type === 'field_declaration_list') return classBodyText(node, contextOf(context));
  const operand =
    node.type === 'pointer_expression' && node.operator === '&'
      ? child(node, 'argument')
      : undefined;
  if (operand && accessIn(operand)) return addressText(node, operand, context);
  const checked =
    context.owner && node.type === 'subscript_expression' ? checkedText(node, context) : undefined;
  return checked ?? withChildren(node, (part) => quietText(part, context));
}

/** For the head of a loop, where only a change to a container is logged. */
export function headText(node: Node, context: Context): string {
  const target = targetOf(node);
  const isChange = target ? isCell(withoutBrackets(target)) : context.names.inputTargetsOf(node);
  const isResultUsed = node.field !== 'update' && node.field !== 'initializer';
  if (isChange && node.type !== 'parenthesized_expression')
    return (isResultUsed ? valueText : effectText)(node, { ...context, isHidden: true });
  const isOpen = /^(binary|unary|comma|parenthesized)_expression$|^condition_clause$/.test(
    node.type,
  );
  return isOpen ? withChildren(node, (part) => headText(part, context)) : quietText(node, context);
}
