/** The reader's comments as the words of a call tree, with a call's arguments put in. */
import { memoize } from '../../base/memoize';
import { traceTable } from '../layout/trace';
import { NONE } from '../replay/data/dataflow';
import { commentOnLine, definitionsOf } from '../why/comments';
import { filledMeaning } from '../why/meaning';
import { argumentsOf, briefArgument, functionOf } from './names';
import type { Recursion } from './recursion';

/** A comment may name an item of the input, which is looked up in a trace. This one has no table. */
const bareTraceOf = memoize(({ run }: Recursion) => traceTable({ ...run, tables: [] }, ''));

/** A call's arguments, under these names. */
const knownOf = (recursion: Recursion, call: number, names: string[]) =>
  new Map(
    argumentsOf(recursion, recursion.calls.keys[call])
      .slice(0, names.length)
      .map(({ value }, position) => [names[position], briefArgument(value)]),
  );

/** What a call means, if a comment defines its function, as `f(n): the ways to climb n stairs` does. */
export function meaningOfCall(recursion: Recursion, call: number): string | undefined {
  const { run, table } = recursion;
  const { name, parameters } = functionOf(recursion, call);
  const isOfParameters = (indices: string[]) => indices.every((one) => parameters.includes(one));
  const definition = definitionsOf(run).find((one) =>
    one.name === name
      ? isOfParameters(one.indices) || one.indices.length === parameters.length
      : recursion.isMemoised && run.tables[table]?.name === one.name && isOfParameters(one.indices),
  );
  if (!definition) return undefined;
  const names = isOfParameters(definition.indices) ? parameters : definition.indices;
  return filledMeaning(bareTraceOf(recursion), definition, knownOf(recursion, call, names));
}

/** The comment on the `return` that ended a call, or on its branch. */
export function commentOnReturn(recursion: Recursion, call: number): string | undefined {
  const { log, run, calls } = recursion;
  const site = calls.results[call] === NONE ? 0 : Math.abs(log.sites[calls.results[call]]);
  const text = run.sites[site].role === 'return' ? commentOnLine(run, site) : undefined;
  const known = knownOf(recursion, call, functionOf(recursion, call).parameters);
  return text && filledMeaning(bareTraceOf(recursion), { text, indices: [] }, known);
}
