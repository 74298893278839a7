/** A `memset`, a `fill` or a loop that does as they do is a table's start. None of its stores is logged. */
import {
  argumentsOf,
  calledName,
  isLiteral,
  pathOf,
  targetOf,
  variablesIn,
} from '../syntax/expressions';
import { child, compact, nodesIn, plain, withoutBrackets, type Node } from '../syntax/tree';
import { isKnownWhenCompiled, type Variable } from '../syntax/variables';
import type { Context } from './context';
import { numbersOf } from './expressions';
import { fillIn, isRepeatable } from '../syntax/library-calls';
import { countersOf } from './names';
import { placeText } from './places';
import { quietText } from './quiet';
import { inTurn, marked } from './sites';
import { addCopySites, addTarget, targetText } from './targets';

/** The probes that follow a fill. `bytes` is how much memory it took from the container's start. */
function filledText(filled: Node, context: Context, bytes = '0', source?: Node): string {
  const target = addTarget(filled, filled, context, { mayComeFromTable: false });
  const otherSites = source ? addCopySites(filled, source, target.inner) : [];
  const store = context.sites.probe('store', filled.line, {
    ...numbersOf(target),
    otherSites,
    isFill: true,
  });
  const copied = source ? [placeText(source, { action: 'source', isQuiet: true }, context)] : [];
  return inTurn(
    ...copied,
    targetText(target, { isFromTable: false }),
    `chalk::hook::extent(${bytes})`,
    marked(store),
  );
}

/** How many bytes a call fills, if it names a row or a cell and so may go on past that. */
function bytesFilledBy(call: Node, filled: Node): string | undefined {
  const [first, second, third] = argumentsOf(call).map((node) => `(${plain(node)})`);
  const name = calledName(call);
  if (pathOf(filled).accesses.length === 0 || !third) return undefined;
  if (name.startsWith('mem')) return third;
  if (name === 'fill_n') return `${second} * sizeof *${first}`;
  return name === 'fill' ? `(${second} - ${first}) * sizeof *${first}` : undefined;
}

/** It is `undefined` for a call that fills nothing. */
export function fillCallText(call: Node, context: Context): string | undefined {
  const fill = context.names.calleeOf(call) ? undefined : fillIn(call);
  if (!fill) return undefined;
  const { filled, source } = fill;
  // The end of the range may be the row after the last.
  const text = nodesIn(call).some((node) => context.names.tracedCalleeOf(node))
    ? quietText(call, context)
    : plain(call);
  return inTurn(text, filledText(filled, context, bytesFilledBy(call, filled), source));
}

/** A loop that goes through a whole range, one by one. */
interface Sweep {
  variable: Variable;
  /** For a loop over a container, that container. */
  range?: Node;
  /** How far it goes is known before the program runs. */
  isFixed: boolean;
}

function sweepOf(loop: Node): Sweep | undefined {
  const [variable] = countersOf(loop);
  const range = child(loop, 'right');
  if (!variable) return undefined;
  if (range)
    return variable.isReference && isRepeatable(range)
      ? { variable, range, isFixed: false }
      : undefined;
  const [initializer, condition, update] = ['initializer', 'condition', 'update'].map((field) =>
    child(loop, field),
  );
  const start = variable.declaration === initializer ? variable.value : child(initializer, 'right');
  const bound = condition && withoutBrackets(condition).children[1];
  const isByOne =
    update?.type === 'update_expression' || /^\w+[-+]=1$/.test(update ? compact(update) : '');
  if (!start || !bound || !isByOne || !condition) return undefined;
  const isConstant = (node: Node) => variablesIn(node).length === 0 || isKnownWhenCompiled(node);
  const isFromEdge = isConstant(update?.operator.startsWith('-') ? bound : start);
  return isFromEdge
    ? { variable, isFixed: isKnownWhenCompiled(start) && isKnownWhenCompiled(bound) }
    : undefined;
}

/** The container that the loops fill, if they reach all of it through this target. */
function containerSwept(target: Node, sweeps: Sweep[]): Node | undefined {
  const isFixed = sweeps.every((sweep) => sweep.isFixed);
  const left = new Map(sweeps.map((sweep) => [sweep.variable, sweep]));
  let node = withoutBrackets(target);
  while (left.size > 0) {
    const access = pathOf(node).accesses.at(-1);
    const range = node.variable && left.get(node.variable)?.range;
    const index = access?.index && withoutBrackets(access.index);
    const counter = range ? node.variable : index?.variable;
    const isSwept = counter && left.delete(counter);
    const next = range || access?.container;
    if (!next || !(isSwept || (isFixed && index && isLiteral(index)))) return undefined;
    node = withoutBrackets(next);
  }
  const counters = sweeps.map(({ variable }) => variable);
  return isRepeatable(node) && !variablesIn(node).some((one) => counters.includes(one))
    ? node
    : undefined;
}

/** The containers that a statement fills, or `undefined` if it does anything else. */
function filledBy(statement: Node, sweeps: Sweep[], context: Context): Node[] | undefined {
  const { names } = context;
  const all = (lists: (Node[] | Node | undefined)[]) =>
    lists.length > 0 && !lists.includes(undefined)
      ? lists.flat().filter((node) => node !== undefined)
      : undefined;
  const isFixed = sweeps.every((sweep) => sweep.isFixed);
  const isSteady = (value: Node) =>
    !names.mayReadCell(value) &&
    !nodesIn(value).some(
      (node) =>
        targetOf(node) ||
        names.calleeOf(node) ||
        names.inputTargetsOf(node) ||
        calledName(node) === 'rand',
    ) &&
    variablesIn(value).every(
      (one) =>
        !names.cellVariables.has(one) &&
        (isFixed || !sweeps.some(({ variable }) => variable === one)),
    );
  const node = withoutBrackets(statement);
  switch (node.type) {
    case 'for_statement':
    case 'for_range_loop': {
      const sweep = sweepOf(node);
      const body = child(node, 'body');
      return sweep && body && filledBy(body, [...sweeps, sweep], context);
    }
    case 'compound_statement':
    case 'expression_statement':
    case 'comma_expression':
      return all(node.children.map((part) => filledBy(part, sweeps, context)));
    case 'assignment_expression': {
      const [target, value] = node.children;
      if (node.operator !== '=') return undefined;
      const others =
        value.type === 'assignment_expression'
          ? filledBy(value, sweeps, context)
          : isSteady(value) && [];
      return all([containerSwept(target, sweeps), others || undefined]);
    }
    default: {
      const fill = names.calleeOf(node) ? undefined : fillIn(node);
      const values = fill?.values.filter(({ type }) => type !== 'sizeof_expression') ?? [];
      return fill && !fill.source && values.every(isSteady)
        ? all([containerSwept(fill.filled, sweeps)])
        : undefined;
    }
  }
}

/** It is `undefined` for a loop that does more than fill. */
export function fillLoopText(loop: Node, context: Context): string | undefined {
  const filled = context.guards.length === 0 ? filledBy(loop, [], context) : undefined;
  if (!filled) return undefined;
  const distinct = new Map(filled.map((node) => [compact(node), node]));
  const probes = [...distinct.values()].map((node) => `${filledText(node, context)};`);
  return `{ ${quietText(loop, context)} ${probes.join(' ')} }`;
}
