/** Rewrites a choice between options: a `min`, a `max` or an `||`, however it is spelled. */
import { operandsOf, OR } from '../syntax/expressions';
import { child, compact, withoutBrackets, withParts, type Node, type Part } from '../syntax/tree';
import { addValueSite, inOption, type Context } from './context';
import { valueText } from './expressions';
import type { Rule } from './helpers';
import { quietText } from './quiet';
import { passed, type Site } from './sites';

export function addChoiceSite(node: Node, selects: Site['selects'], context: Context): Site {
  return Object.assign(addValueSite(context, 'choice', node), { selects });
}

/** `textOf` rewrites the option itself. */
export function optionOf(
  choice: Site,
  position: number,
  node: Node,
  context: Context,
  textOf = valueText,
) {
  const inner = inOption(context, choice, position);
  const site = addValueSite(inner, 'option', node);
  return { site, text: passed(context.sites.probeAt('option', site), textOf(node, inner)) };
}

/**
 * `node` has the `options` inside it. `others` are the texts of further parts of it. It is `undefined`
 * if an option is worked out inside a macro, and so has no text to be shown by.
 */
export function choiceText(
  node: Node,
  rule: Rule,
  options: Node[],
  context: Context,
  others: Part[] = [],
): string | undefined {
  const written = options.map(asWritten);
  if (!written.every((option) => option.place().isExact)) return undefined;
  const site = addChoiceSite(node, rule, context);
  const texts = written.map((option, position): Part => [
    option,
    optionOf(site, position, option, context).text,
  ]);
  const probe = context.sites.probeAt('choice', site, { count: options.length });
  return passed(probe, withParts(node, [...texts, ...others]));
}

/** `a > b ? a : b`, which is also what the macro `max` gives. */
export function ternaryChoiceText(node: Node, context: Context): string | undefined {
  const test = withoutBrackets(child(node, 'condition') ?? node);
  const branches = node.children.slice(1);
  if (!/^[<>]=?$/.test(test.operator) || branches.length !== 2) return undefined;
  const [left, right] = test.children.map(compact);
  const [ifTrue, ifFalse] = branches.map(compact);
  const isSameOrder = left === ifTrue && right === ifFalse;
  if (!isSameOrder && !(left === ifFalse && right === ifTrue)) return undefined;
  // Written out, each option stands twice, and only one of the two could show its value.
  if (test.place().isExact) return undefined;
  const rule = test.operator.startsWith('>') === isSameOrder ? 'max' : 'min';
  const repeats = branches.map((branch): Part => [branch, quietText(branch, context)]);
  return choiceText(node, rule, test.children, context, repeats);
}

/** A macro puts brackets or a cast around its argument, which are not in the reader's text. */
function asWritten(node: Node): Node {
  const isWrapper = /^(parenthesized|cast)_expression$/.test(node.type) && !node.place().isExact;
  return isWrapper ? asWritten(node.children[node.children.length - 1]) : node;
}

/** Whether an `||` that is part of a value picks one of several values from a table. */
export function isFirstTrue(node: Node, context: Context): boolean {
  const isValue = !(context.isInTest || context.isDeciding || context.isHidden);
  return (
    isValue &&
    operandsOf(node, OR).filter((part) => context.names.mayComeFromTable(part)).length > 1
  );
}

export function firstTrueText(node: Node, context: Context): string {
  const site = addChoiceSite(node, 'any', context);
  const operands = operandsOf(node, OR);
  const options = operands.map((operand, position) => optionOf(site, position, operand, context));
  const probe = context.sites.probeAt('first-true', site, {
    otherSites: options.map((option) => option.site.number),
  });
  return passed(
    probe,
    withParts(
      node,
      operands.map((operand, position) => [operand, options[position].text]),
    ),
  );
}
