/** Rewrites a function's body, statement by statement, so that it logs what it reads and writes. */
import { targetOf, variableOf } from '../syntax/expressions';
import { child, nodesIn, part, plain, withChildren, withParts, type Node } from '../syntax/tree';
import { LOOPS } from '../syntax/variables';
import { testOf } from './conditions';
import { ifOutcome, type Context } from './context';
import { declarationText } from './declarations';
import { effectText } from './effects';
import { loopText } from './loops';
import { headText, quietText } from './quiet';
import { returnText } from './returns';

const EXITS = ['continue_statement', 'break_statement', 'return_statement'];

/** These hold statements, each of which may be left untraced by itself. */
const BLOCKS = ['compound_statement', 'case_statement', 'labeled_statement', 'if_statement'];

/** Whether some parts of a statement cannot take probes. Their line is then among the untraced ones. */
function staysPlain(parts: Node[], { untracedLines }: Context): boolean {
  const nodes = parts.flatMap((one) => nodesIn(one, ['lambda_expression']));
  const misread = nodes.find(
    ({ hasError, type, children }) =>
      hasError && type !== 'lambda_expression' && !children.some((one) => one.hasError),
  );
  if (misread) untracedLines.add(misread.line);
  return nodes.some(({ line }) => untracedLines.has(line));
}

const lastStatementOf = (node: Node): Node =>
  node.type === 'compound_statement' && node.children.length > 0
    ? lastStatementOf(node.children[node.children.length - 1])
    : node;

/** The probes add line ends, so each statement says which of the reader's lines it is on. */
const atOwnLine = (node: Node, text: string) => `\n#line ${node.line}\n${text}`;

/** Rewrites an `if`. `after` is the context of the statements that follow it. */
function branchOf(node: Node, context: Context): { text: string; after: Context } {
  const { names, sites } = context;
  const clause = part(node, 'condition');
  const condition = child(clause, 'value');
  const consequence = part(node, 'consequence');
  const alternative = child(node, 'alternative')?.children[0];
  const textWith = (test: string, ifTrue: Context, ifFalse: Context) =>
    withParts(node, [
      [clause, test],
      [consequence, `{ ${statementText(consequence, ifTrue)} }`],
      [alternative, alternative ? `{ ${statementText(alternative, ifFalse)} }` : ''],
    ]);
  const isUntraced = staysPlain([clause], context) || node.text.startsWith('if constexpr');
  if (!condition || condition.type === 'declaration' || isUntraced)
    return {
      text: textWith(isUntraced ? plain(clause) : quietText(clause, context), context, context),
      after: context,
    };

  const tested = [...new Set(names.tableVariablesIn(condition))];
  const assigned = nodesIn(node)
    .flatMap((one) => targetOf(one) ?? [])
    .map(variableOf);
  // A running best, as in `if (d < best) best = d`, also reads the values that it rejects.
  const compared = tested.filter((variable) => assigned.includes(variable));
  // In `if (d >= best) continue`, it is a later statement that sets the best.
  const last = lastStatementOf(consequence);
  const isRunningBest =
    (compared.length > 0 || last.type === 'continue_statement') && tested.length > 1;
  const { text: test, site, guard } = testOf(condition, context, isRunningBest);
  if (guard.length > 0) site.binds = compared.map((variable) => sites.numberOf(variable));
  const conditionVariables = [
    ...context.conditionVariables,
    ...tested.map((variable) => sites.numberOf(variable)),
  ];
  const inner = { ...context, guards: [...context.guards, ...guard], conditionVariables };
  const clauseText = withChildren(clause, (one) =>
    one === condition ? test : quietText(one, context),
  );
  const text = textWith(clauseText, ifOutcome(inner, site, 1), ifOutcome(inner, site, 0));
  if (!EXITS.includes(last.type)) return { text, after: context };
  return {
    text,
    after: {
      ...ifOutcome(context, site, 0),
      exits: [...context.exits, ...guard],
      conditionVariables,
    },
  };
}

/** The statements inside a block, a `case` or a label. */
export function blockText(node: Node, outer: Context): string {
  let context = outer;
  return withChildren(node, (one) => {
    if (one.field === 'value' || one.field === 'label') return plain(one);
    if (one.type !== 'if_statement') return statementText(one, context);
    const { text, after } = branchOf(one, context);
    context = after;
    return atOwnLine(one, text);
  });
}

function tracedText(node: Node, context: Context): string {
  const body = child(node, 'body');
  const isBlock = BLOCKS.includes(node.type);
  const isUntraced =
    !isBlock && staysPlain(body ? node.children.filter((one) => one !== body) : [node], context);
  if (LOOPS.includes(node.type) && !isUntraced) return loopText(node, context);
  if (LOOPS.includes(node.type) || node.type === 'switch_statement')
    return withChildren(node, (one) =>
      one.field === 'body'
        ? `{ ${statementText(one, context)} }`
        : isUntraced
          ? plain(one)
          : headText(one, context),
    );
  switch (node.type) {
    case 'compound_statement':
    case 'case_statement':
    case 'labeled_statement':
      return blockText(node, context);
    case 'if_statement':
      return branchOf(node, context).text;
  }
  if (isUntraced) return plain(node);
  switch (node.type) {
    case 'declaration':
      return declarationText(node, context);
    case 'expression_statement':
      return withChildren(node, (expression) => effectText(expression, context));
    case 'return_statement':
      return returnText(node, context);
    default:
      return quietText(node, context);
  }
}

export const statementText = (node: Node, context: Context) =>
  atOwnLine(node, tracedText(node, context));
