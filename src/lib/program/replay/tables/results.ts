/** The lists that a recursion returns, as in `return [taken, passed]`, are its results and no table. */
import { isInside } from '../../log/site';
import type { Call } from '../data/calls';
import type { ReplayResult, StatsByRoot } from './write-stats';

/** Makes a function that says whether a group of roots is only worked out in such `return`s. */
export function resultTester({ sites, dataflow }: ReplayResult, calls: Call[], stats: StatsByRoot) {
  const functions = new Set(calls.map(({ argumentsEnd }) => sites[dataflow.sites[argumentsEnd]]));
  const returns = sites.filter(
    ({ role, span }) =>
      role === 'return' && [...functions].some((one) => one && isInside(span, one.span)),
  );
  function isInReturn(write: number): boolean {
    const { role, span } = sites[dataflow.sites[write]];
    return role === 'element' && returns.some((one) => isInside(span, one.span));
  }
  return (roots: number[]) => {
    const writes = roots
      .map((root) => stats.get(root)?.firstDependentWrite ?? Infinity)
      .filter(Number.isFinite);
    return writes.length > 0 && writes.every(isInReturn);
  };
}
