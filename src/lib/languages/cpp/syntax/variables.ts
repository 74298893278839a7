/** Finds what each name in a program stands for, so that two which are only spelled alike differ. */
import { child, childrenAt, compact, nodesIn, type Node } from './tree';

export interface Variable {
  name: string;
  /** Its name where it is declared. */
  node: Node;
  /** The declaration, parameter or loop that declares it. */
  declaration: Node;
  /** The function or lambda whose own it is. A global variable or a field has none. */
  owner?: Node;
  /** What it is given where it is declared. */
  value?: Node;
  isReference: boolean;
  isConstant: boolean;
  /** It is plainly a number, a truth value or a character. */
  isScalar: boolean;
  /** Of an array: the size of each axis, outermost first. */
  sizes: (Node | undefined)[];
  hasRunTimeLength: boolean;
}

export const FUNCTIONS = ['function_definition', 'lambda_expression'];
export const LOOPS = ['for_statement', 'for_range_loop', 'while_statement', 'do_statement'];
const BLOCKS = [...LOOPS, 'compound_statement', 'if_statement', 'switch_statement'];
const DECLARATIONS = [
  'declaration',
  'field_declaration',
  'parameter_declaration',
  'optional_parameter_declaration',
  'for_range_loop',
];

const innerDeclarator = (node: Node) =>
  child(node, 'declarator') ??
  (/^(reference|parenthesized)_declarator$/.test(node.type) ? node.children.at(-1) : undefined);

/** A declarator and those inside it, down to the name. */
export function layersOf(declarator: Node): Node[] {
  const inner = innerDeclarator(declarator);
  return inner ? [declarator, ...layersOf(inner)] : [declarator];
}

/** The variables that a declarator declares. It is several for `auto [a, b]`. */
export const declaredBy = (declarator: Node | undefined): Variable[] => {
  const name = declarator && layersOf(declarator).at(-1);
  return name ? [name, ...name.children].flatMap(({ variable }) => variable ?? []) : [];
};

export const hasSpecifier = (declaration: Node, word: RegExp) =>
  declaration.children.some(({ type, text }) => /qualifier|storage/.test(type) && word.test(text));

export function isKnownWhenCompiled(node: Node | undefined): boolean {
  return (
    !!node &&
    nodesIn(node).every(({ type, variable }) => {
      if (type === 'call_expression' || type === 'subscript_expression') return false;
      return !variable || (variable.isConstant && isKnownWhenCompiled(variable.value));
    })
  );
}

interface Block {
  variables: Map<string, Variable>;
  outer?: Block;
  owner?: Node;
}

const lookUp = (block: Block | undefined, name: string): Variable | undefined =>
  block && (block.variables.get(name) ?? lookUp(block.outer, name));

/** Sets `variable` on each name of one, and returns them all. */
export function resolveVariables(root: Node): Variable[] {
  const variables: Variable[] = [];
  const globals: Block = { variables: new Map() };
  const scalarAliases = new Set<string>();
  /** The members of each class, for its methods that are defined outside it. */
  const classes = new Map<string, Block>();

  const isScalarType = (type?: Node) =>
    !!type && (/^(primitive|sized)_type/.test(type.type) || scalarAliases.has(type.text));

  function declare(declaration: Node, declarator: Node, block: Block): void {
    const layers = layersOf(declarator);
    const has = (type: string) => layers.some((layer) => layer.type === `${type}_declarator`);
    if (has('function')) return;
    const innermost = layers[layers.length - 1];
    const arrays = layers.filter(({ type }) => type === 'array_declarator').reverse();
    const sizes = arrays.map((array) => child(array, 'size'));
    for (const size of sizes) if (size) visit(size, block);
    const isLocal = declaration.type === 'declaration' && !!block.owner;
    for (const node of has('structured_binding') ? innermost.children : [innermost]) {
      if (!/^(field_)?identifier$/.test(node.type)) continue;
      node.variable = {
        name: node.text,
        node,
        declaration,
        owner: block.owner,
        value: child(declarator, 'value') ?? child(declaration, 'default_value'),
        isReference: has('reference'),
        isConstant: hasSpecifier(declaration, /^const/) && !has('pointer'),
        isScalar: isScalarType(child(declaration, 'type')) && !has('array') && !has('pointer'),
        sizes,
        hasRunTimeLength: isLocal && sizes.some((size) => size && !isKnownWhenCompiled(size)),
      };
      variables.push(node.variable);
      block.variables.set(node.text, node.variable);
    }
  }

  function noteAliases(node: Node): void {
    const type = child(node, 'type');
    const isScalar =
      isScalarType(type) || (type?.children.length === 1 && isScalarType(type.children[0]));
    for (const name of isScalar ? node.children : [])
      if (name !== type && name.type === 'type_identifier') scalarAliases.add(name.text);
  }

  function blockOf(node: Node, outer: Block): Block {
    if (FUNCTIONS.includes(node.type)) {
      const className = compact(child(node, 'declarator') ?? node).match(/^\W*(\w+)::/)?.[1];
      return { variables: new Map(), outer: classes.get(className ?? '') ?? outer, owner: node };
    }
    if (node.type === 'field_declaration_list') {
      const members: Block = { variables: new Map(), outer };
      classes.set(child(node.parent, 'name')?.text ?? '', members);
      // A method may use a field that is declared after it.
      for (const field of node.children.filter(({ type }) => type === 'field_declaration'))
        for (const declarator of childrenAt(field, 'declarator'))
          declare(field, declarator, members);
      return members;
    }
    const isOwnBlock = BLOCKS.includes(node.type);
    // The parameters of a function that is only declared name nothing outside their list.
    const isPrototype = node.type === 'parameter_list' && !isOfDefinition(node, outer);
    return isOwnBlock || isPrototype ? { variables: new Map(), outer, owner: outer.owner } : outer;
  }

  const isOfDefinition = (list: Node, { owner }: Block) => {
    const declarator = child(owner, 'declarator');
    return !!declarator && layersOf(declarator).includes(list.parent ?? list);
  };

  function visit(node: Node, outer: Block): void {
    if (node.type === 'identifier' && node.parent?.type !== 'qualified_identifier')
      node.variable ??= lookUp(outer, node.text);
    if (node.type === 'field_identifier' && child(node.parent, 'argument')?.type === 'this') {
      let members: Block | undefined = outer;
      while (members?.owner) members = members.outer;
      node.variable = lookUp(members, node.text);
    }
    if (node.type === 'qualified_identifier' && node.text.startsWith('::'))
      node.variable = globals.variables.get(node.text.slice(2).trim());
    if (node.type === 'type_definition' || node.type === 'alias_declaration') noteAliases(node);
    const block = blockOf(node, outer);
    // In `for (auto x : x)`, the second is another variable.
    if (node.type === 'for_range_loop')
      for (const range of childrenAt(node, 'right')) visit(range, outer);
    const declares = DECLARATIONS.includes(node.type) && node.type !== 'field_declaration';
    for (const one of node.children) {
      if (declares && one.field === 'declarator') declare(node, one, block);
      visit(one, block);
    }
  }
  visit(root, globals);
  return variables;
}
