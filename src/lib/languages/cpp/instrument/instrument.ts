/** Puts the probes into a program. */
import type { ParsedProgram } from '../judge/adapt-program';
import { mainFor, type ReaderCall } from '../judge/reader-call';
import { nodesIn } from '../syntax/tree';
import { contextOf, type Tracing } from './context';
import { scopeOf } from './functions';
import { itemVariablesIn, maskNamesIn } from './inputs';
import { Names } from './names';
import { sharedSite, type Plan } from './probes';
import { quietText } from './quiet';
import { marked, passed, Sites } from './sites';

export interface Instrumenting {
  call?: ReaderCall;
  memoNames: string[];
  untracedLines: Set<number>;
}

/** The Call is a statement that prints the result of a call. */
function tracedMainFor(call: ReaderCall, hasResult: boolean, sites: Sites): string {
  const print = sites.add('print');
  print.statement = print.number;
  const result = sites.add('call', undefined, { name: call.name, statement: print.number });
  const expression = hasResult
    ? passed(sites.probeAt('result', result), call.expression)
    : call.expression;
  const start = marked(sites.probe('mark', 0, { site: sharedSite('start') }));
  return mainFor({ ...call, expression }, `${start};`, `${marked(sites.probeAt('mark', print))};`);
}

export function instrument(
  program: ParsedProgram,
  { call, memoNames, untracedLines }: Instrumenting,
): { text: string; plan: Plan } {
  const { root, variables } = program;
  const functions = new Map(program.functions.map((one) => [one.node, one]));
  const names = new Names(program);
  const sites = new Sites((owner) => scopeOf(owner, functions));
  const itemVariables = itemVariablesIn(variables, names.bindings);
  const tracing: Tracing = {
    sites,
    names,
    functions,
    itemVariables,
    memoNames,
    untracedLines,
    levels: new Map(),
  };
  const text = quietText(root, contextOf(tracing));
  const hasResult = program.functions.some(
    ({ name, returnType }) => name === call?.name && returnType !== 'void',
  );
  return {
    text: call ? text + tracedMainFor(call, hasResult, sites) : text,
    plan: sites.plan(maskNamesIn(nodesIn(root), names.bindings)),
  };
}
