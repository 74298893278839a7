/** Rewrites a `return`, which logs the value as the caller gets it. */
import { withChildren, withoutBrackets, type Node } from '../syntax/tree';
import { hasSpecifier } from '../syntax/variables';
import { asStatement, type Context } from './context';
import { effectText } from './effects';
import { valueText } from './expressions';
import { quietText } from './quiet';
import { passed } from './sites';
import { tuplePartsOf } from './targets';

export function returnText(node: Node, context: Context): string {
  const [value] = node.children;
  const { owner, sites, memoProbe, names } = context;
  if (!value || !owner) return quietText(node, context);
  const { returnType, name } = owner;
  const isCallOfVoid = names.calleeOf(withoutBrackets(value))?.returnType === 'void';
  if (returnType === 'void' || isCallOfVoid)
    return withChildren(node, () => `(void)${effectText(value, context)}`);
  if (name === 'main')
    return withChildren(node, () =>
      value.type === 'comma_expression'
        ? withChildren(value, (part) =>
            part.field === 'left' ? effectText(part, context) : quietText(part, context),
          )
        : quietText(value, context),
    );

  const site = sites.add('return', value, { tupleParts: tuplePartsOf(withoutBrackets(value)) });
  const text = valueText(value, asStatement({ ...context, exits: [] }, site));
  const probe = sites.probeAt('result', site);
  const { variable } = withoutBrackets(value);
  // A function's own container is handed over as it is, so that it stays the same one.
  const isOwnContainer =
    variable?.owner === owner.node &&
    !variable.isScalar &&
    !variable.isReference &&
    !hasSpecifier(variable.declaration, /static/) &&
    variable.sizes.length === 0;
  if (isOwnContainer && memoProbe === undefined)
    return `{ ${passed(probe, text)}; ${quietText(node, context)} }`;
  const argument = value.type === 'comma_expression' ? `(${text})` : text;
  const logged = `chalk::copy${returnType && `<${returnType}>`}(${probe}, ${argument})`;
  return withChildren(node, () =>
    memoProbe === undefined ? logged : `chalk::remember(${memoProbe}, ${logged})`,
  );
}
