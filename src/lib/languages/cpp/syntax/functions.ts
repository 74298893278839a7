/** A program's functions and named lambdas. */
import { ancestorOf, child, compact, nodesIn, plain, type Node } from './tree';
import { declaredBy, FUNCTIONS, layersOf, type Variable } from './variables';

export interface Parameter {
  node: Node;
  /** One with no name has none. */
  variable?: Variable;
}

export interface ProgramFunction {
  /** That of a lambda is the name of the variable which it is given to, or empty. */
  name: string;
  node: Node;
  body: Node;
  parameters: Parameter[];
  /** It is empty where the compiler works it out, and for a constructor. */
  returnType: string;
}

/** The variable in `auto f = [&]…`, `f = [&]…` or `auto f = fix([&]…)`. */
function nameOfLambda(lambda: Node): string {
  const list = lambda.parent;
  const isWrapped =
    /^(argument|initializer)_list$/.test(list?.type ?? '') && list?.children.length === 1;
  const value = isWrapped
    ? list.field === 'value' && list.parent?.type === 'init_declarator'
      ? list
      : list.parent
    : lambda;
  const holder = value?.parent;
  if (holder?.type === 'init_declarator') return declaredBy(holder)[0]?.name ?? '';
  return holder?.type === 'assignment_expression'
    ? (child(holder, 'left')?.variable?.name ?? '')
    : '';
}

function returnTypeOf(node: Node, layers: Node[], signature?: Node): string {
  const trailing = signature?.children.find(({ type }) => type === 'trailing_return_type');
  const type = trailing?.children[0] ?? child(node, 'type');
  if (!type || /\bauto\b/.test(type.text)) return '';
  const isConstant = !trailing && node.children.some(({ text }) => text === 'const');
  const marks = layers
    .slice(0, layers.indexOf(signature ?? node))
    .map(({ text }) => text.match(/^[&*]+/)?.[0]);
  return `${isConstant ? 'const ' : ''}${plain(type)}${marks.join('')}`.replaceAll('\n', ' ');
}

function functionAt(node: Node): ProgramFunction[] {
  const body = child(node, 'body');
  if (body?.type !== 'compound_statement') return [];
  const declarator = child(node, 'declarator');
  const layers = declarator ? layersOf(declarator) : [];
  const signature = layers.find((layer) => child(layer, 'parameters'));
  const written = compact(child(signature, 'declarator') ?? declarator ?? node);
  const parameters = (child(signature, 'parameters')?.children ?? [])
    .filter(({ text }) => text !== 'void')
    .map((one) => ({ node: one, variable: declaredBy(child(one, 'declarator'))[0] }));
  return [
    {
      name: node.type === 'lambda_expression' ? nameOfLambda(node) : written.replace(/^.*::/, ''),
      node,
      body,
      parameters,
      returnType: returnTypeOf(node, layers, signature),
    },
  ];
}

export const functionsIn = (root: Node) =>
  nodesIn(root)
    .filter(({ type }) => FUNCTIONS.includes(type))
    .flatMap(functionAt);

/** The class whose body a function is written in. */
export const classOf = ({ node }: ProgramFunction) =>
  node.type === 'function_definition'
    ? ancestorOf(node, ['field_declaration_list'])?.parent
    : undefined;
