/** The arrays that Clang cannot take as g++ does: huge ones, and those of run-time length. */
import { adapt, child, nodesIn, plain, type Node } from '../syntax/tree';
import { hasSpecifier, layersOf, type Variable } from '../syntax/variables';

const isZeros = (value: Node) =>
  /^[{}\s0,]*$|^\{ (false|0LL) \}$/.test(value.text) && value.text.startsWith('{');

/** The declarator of a variable as a whole, with its value. */
export const declaratorOf = ({ declaration, node }: Variable) =>
  declaration.children.find((one) => one.field === 'declarator' && layersOf(one).includes(node));

/** The first cell of an array, or of its row at some indices. */
export const firstCellOf = ({ name, sizes }: Variable, indices: number[] = []) =>
  name + sizes.map((_, axis) => `[${indices[axis] ?? 0}]`).join('');

function mayBeHuge(variable: Variable, largeTypes: Set<string>): boolean {
  const { declaration, owner, sizes, value } = variable;
  const isStatic =
    declaration.type === 'declaration' && (!owner || hasSpecifier(declaration, /static/));
  if (!isStatic || variable.isReference || hasSpecifier(declaration, /const|extern/)) return false;
  if (declaration.parent?.type === 'template_declaration' || (value && !isZeros(value)))
    return false;
  const typeWords = child(declaration, 'type')?.text.split(' ') ?? [];
  const isPointer = variable.node.parent?.type === 'pointer_declarator';
  return sizes.length > 0
    ? !sizes.includes(undefined)
    : !isPointer && typeWords.some((word) => largeTypes.has(word));
}

/** The names of the types that may have an array inside. */
function largeTypesIn(nodes: Node[]): Set<string> {
  const names = new Set(['array', 'bitset']);
  for (const node of nodes) {
    if (!/^(struct_specifier|class_specifier|type_definition|alias_declaration)$/.test(node.type))
      continue;
    const inside = nodesIn(node, ['function_definition']);
    if (!inside.some(({ type, text }) => type === 'array_declarator' || names.has(text))) continue;
    const name = child(node, 'name') ?? child(node, 'declarator');
    if (name) names.add(layersOf(name).at(-1)?.text ?? '');
  }
  return names;
}

/** The statements that put the items of a list in braces into an array, from its row at `indices`. */
function itemStores(variable: Variable, list: Node, indices: number[]): string[] {
  return list.children.flatMap((item, position) =>
    item.type === 'initializer_list' && indices.length + 1 < variable.sizes.length
      ? itemStores(variable, item, [...indices, position])
      : `(&${firstCellOf(variable, indices)})[${position}] = ${plain(item)}`,
  );
}

/** Clang would spend a second on trying to fill a global `vector<int> dp(n)` itself. */
function leaveToRunTime({ owner, declaration, value }: Variable): void {
  const isGlobal =
    !owner && declaration.type === 'declaration' && !hasSpecifier(declaration, /const/);
  const list =
    isGlobal &&
    value &&
    nodesIn(value, ['lambda_expression']).find(({ type }) => type === 'argument_list');
  const size = list ? list.children[0] : undefined;
  if (
    size &&
    size.text !== '0' &&
    size.type !== 'initializer_list' &&
    (size.variable || size.type !== 'identifier')
  )
    adapt(size, (text) => `(chalk::at_run_time(), ${text})`);
}

export function adaptArrays(nodes: Node[], variables: Variable[]): void {
  const largeTypes = largeTypesIn(nodes);
  for (const variable of variables) {
    const { name, node, value } = variable;
    const declarator = declaratorOf(variable);
    if (!declarator) continue;
    leaveToRunTime(variable);
    const withoutValue = (text: string) => (value ? plain(declarator.children[0]) : text);
    if (mayBeHuge(variable, largeTypes)) {
      adapt(node, (text) => `(&${text})`);
      adapt(declarator, (text) => `${withoutValue(text)} = chalk::Untouched()`);
    } else if (variable.hasRunTimeLength && value?.type === 'initializer_list') {
      const zero = `chalk::zero(&${firstCellOf(variable)}, sizeof ${name})`;
      // A second declarator does the work, since statements cannot stand between declarators.
      const steps = () => [zero, ...itemStores(variable, value, []), 'nullptr'].join(', ');
      adapt(
        declarator,
        (text) => `${withoutValue(text)}, *chalk_filled_${node.start} = (${steps()})`,
      );
    }
  }
}
