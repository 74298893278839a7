/** The steps of a call tree, and what is true at each. */
import { memoize } from '../../base/memoize';
import { firstIndex } from '../../trace/timeline';
import { isHiddenBug, type BugAtStep } from '../layout/warnings';
import { NONE } from '../replay/data/dataflow';
import { CallFlag } from './calls';
import { memoTreeOf, plainCountsOf, type Recursion } from './recursion';
import { isLeaf, type CallTree } from './tree';

export interface CallTrace {
  recursion: Recursion;
  view: 'plain' | 'memo';
  tree: CallTree;
  /**
   * Set for the plain view of a recursion that ran with a memo. It has the steps of that run, and
   * each hit stands for all the calls of its original. `plainCountsOf` explains the numbers.
   */
  plainCounts?: bigint[];
}

export type CallEventType =
  'table-found' | 'call-opened' | 'call-returned' | 'base-returned' | 'memo-hit' | 'program-ended';

export interface CallFrame {
  callTrace: CallTrace;
  type: CallEventType;
  step: number;
  /** The node in hand. The first step and the last have `NONE`. */
  node: number;
}

export function traceCalls(recursion: Recursion, view: CallTrace['view']): CallTrace {
  if (view === 'memo') return { recursion, view, tree: memoTreeOf(recursion) };
  const plainCounts = recursion.isMemoised ? plainCountsOf(recursion).counts : undefined;
  return { recursion, view, tree: recursion.tree, plainCounts };
}

export const lastCallStep = ({ tree }: CallTrace) => tree.nodesByStep.length - 1;

/** Whether a node does again what an earlier call has done. With an obstacle, none is said to. */
export function isRepeat({ recursion, tree }: CallTrace, node: number): boolean {
  const call = tree.calls[node];
  return !recursion.obstacle && recursion.originals[call] !== call;
}

const firstCallsOf = memoize(({ calls: { keys, signatures } }: Recursion) => {
  const firsts = new Int32Array(signatures.length);
  for (let call = keys.length - 1; call >= 0; call -= 1) firsts[keys[call]] = call;
  return firsts;
});

/** Whether no earlier call had a node's arguments, not even one that never returned. */
export const isNew = ({ recursion, tree }: CallTrace, node: number) =>
  firstCallsOf(recursion)[recursion.calls.keys[tree.calls[node]]] === tree.calls[node];

/** Whether a memo answers a node: the program's own, or the one that the view supposes. */
export function isHit(callTrace: CallTrace, node: number): boolean {
  const { recursion, tree, view } = callTrace;
  if (recursion.isMemoised) return (recursion.calls.flags[node] & CallFlag.hit) > 0;
  return view === 'memo' && recursion.originals[tree.calls[node]] !== tree.calls[node];
}

export const isUnfinished = ({ recursion, tree }: CallTrace, node: number) =>
  (recursion.calls.flags[tree.calls[node]] & CallFlag.unfinished) > 0;

/** How many calls the nodes from `start` up to `end` are, or stand for. */
export function callsBetween({ plainCounts }: CallTrace, start: number, end: number): bigint {
  if (!plainCounts) return BigInt(end - start);
  return (plainCounts[end - 1] ?? 0n) - (plainCounts[start - 1] ?? 0n);
}

/** How many calls a node's work takes with no memo, itself included, if that is known. */
export function plainSizeOf({ recursion, tree }: CallTrace, node: number): bigint | undefined {
  if (recursion.obstacle) return undefined;
  const plain = traceCalls(recursion, 'plain');
  if (recursion.isMemoised && !plain.plainCounts) return undefined;
  const original = recursion.originals[tree.calls[node]];
  return callsBetween(plain, original, recursion.tree.ends[original]);
}

function typeAt(callTrace: CallTrace, step: number, node: number): CallEventType {
  const { tree } = callTrace;
  if (node === NONE) return step === 0 ? 'table-found' : 'program-ended';
  if (isHit(callTrace, node)) return 'memo-hit';
  if (step > tree.openSteps[node]) return 'call-returned';
  return isLeaf(tree, node) && !isUnfinished(callTrace, node) ? 'base-returned' : 'call-opened';
}

/** Each belongs to the first step that comes after it, which is often the return of its call. */
export const hiddenBugsInCalls = memoize((callTrace: CallTrace): BugAtStep[] => {
  const { recursion, tree } = callTrace;
  function recordAt(step: number): number {
    const node = tree.nodesByStep[step];
    const { enters, leaves } = recursion.calls;
    const record = (step < tree.closeSteps[node] ? enters : leaves)[tree.calls[node]];
    return record === NONE ? Infinity : record;
  }
  return recursion.log.head.warnings.filter(isHiddenBug).map((bug) => ({
    ...bug,
    step: 1 + firstIndex(lastCallStep(callTrace) - 1, (step) => recordAt(step + 1) >= bug.record),
  }));
});

export function callFrameAt(callTrace: CallTrace, wantedStep: number): CallFrame {
  const step = Math.max(0, Math.min(wantedStep, lastCallStep(callTrace)));
  const node = callTrace.tree.nodesByStep[step];
  return { callTrace, step, node, type: typeAt(callTrace, step, node) };
}
