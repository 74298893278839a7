/** Why a function's repeated calls may not be folded: its result does not follow from its arguments. */
import type { Site } from '../log/site';
import { NONE } from '../replay/data/dataflow';
import { CallFlag } from './calls';
import { isChanging, type ChangeContext, type Changes } from './changes';
import { sitesReachedFrom, type FunctionGroup } from './functions';
import { isGenerator } from './generators';
import { isLeaf, type CallTree } from './tree';

export type Obstacle =
  /** A line prints, takes input, sets an outer variable, changes a container, or reads one that other calls change. */
  | { kind: NonNullable<Site['effect']> | 'change' | 'shared-read'; name: string; line: number }
  /** A line keeps the result of a call that it made, and later that is read in place of a call. */
  | { kind: 'caller-memo'; name: string; line: number }
  /** A function hands out its results one by one. */
  | { kind: 'generator'; name: string; line: number }
  /** Two calls with the same arguments differ in their results, or in what they do. */
  | { kind: 'two-results' | 'two-ways'; first: number; second: number }
  | { kind: 'long-argument' };

/** What the text of the functions shows, even where the run never came. */
export function obstacleInText({ log }: ChangeContext, group: FunctionGroup): Obstacle | undefined {
  const { sites } = log.head;
  const [first] = group.members;
  if (isGenerator(sites, first))
    return { kind: 'generator', name: sites[first].name, line: sites[first].line };
  const site = sitesReachedFrom(sites, group.reached).find(({ effect }) => effect);
  return site?.effect && { kind: site.effect, name: site.name, line: site.line };
}

/** In a run that was stopped, a change that has not been reached yet may still be to come. */
export function obstacleToCome({ log }: ChangeContext, group: FunctionGroup): Obstacle | undefined {
  const { sites, variableScopes } = log.head;
  const functions = group.reached.map((number) => sites[number]);
  const isLocal = ({ variable }: Site) =>
    functions.some(
      ({ scope, binds }) => scope === variableScopes[variable] && !binds.includes(variable),
    );
  // A `+=` has a `change` site in case its target is a container, which a parameter seldom is.
  const mayChange = (one: Site) =>
    isChanging(one) && !one.isField && !(one.role === 'change' && one.operator);
  const site = sitesReachedFrom(sites, group.reached).find(
    (one) => mayChange(one) && !isLocal(one) && !log.sites.includes(sites.indexOf(one)),
  );
  return site && { kind: 'change', name: site.name, line: site.line };
}

/** Marks the calls that the program's own memo answered: they repeat a call, and do less than it did. */
export function markOwnHits({ calls }: ChangeContext, tree: CallTree, originals: Int32Array) {
  const { flags } = calls;
  for (const [call, original] of originals.entries()) {
    const isIdle = isLeaf(tree, call) && flags[call] === 0;
    if (original !== call && isIdle && flags[original] & CallFlag.wrote) flags[call] = CallFlag.hit;
  }
}

/** Compares each repeated call with its original. `tree` is that of the run, whose nodes are its calls. */
export function obstacleInRepeats(
  { calls, identities }: ChangeContext,
  tree: CallTree,
  originals: Int32Array,
  { digests }: Changes,
): Obstacle | undefined {
  const { keys, results, flags, signatures } = calls;
  const { ends } = tree;
  const resultOf = (call: number) =>
    results[call] === NONE ? NONE : identities.ofValue(results[call]);
  function haveSameChildren(first: number, second: number): boolean {
    let one = first + 1;
    let other = second + 1;
    while (one < ends[first] && other < ends[second] && keys[one] === keys[other]) {
      one = ends[one];
      other = ends[other];
    }
    return one === ends[first] && other === ends[second];
  }

  let twoWays: Obstacle | undefined;
  for (let second = 0; second < keys.length; second += 1) {
    const first = originals[second];
    if (first === second || flags[second] & CallFlag.unfinished) continue;
    const result = resultOf(second);
    if (result !== resultOf(first) && !identities.uncertain.has(result))
      return { kind: 'two-results', first, second };
    if (flags[second] & CallFlag.hit) continue;
    if (!haveSameChildren(first, second) || digests?.[first] !== digests?.[second])
      twoWays ??= { kind: 'two-ways', first, second };
  }
  const isUncertain = (value: number) => identities.uncertain.has(value);
  const hasLongArgument = signatures.some(({ values }) => values.some(isUncertain));
  return twoWays ?? (hasLongArgument ? { kind: 'long-argument' } : undefined);
}
