/** A tree of calls, and its steps. Its nodes are numbered in the order in which they begin. */
import { NONE } from '../replay/data/dataflow';
import { CallFlag, type Calls } from './calls';

/** Each array but the last is by node. */
export interface CallTree {
  /** The call of the run that the node is. They ascend. */
  calls: Int32Array;
  parents: Int32Array;
  /** The first node after those under it. */
  ends: Int32Array;
  depths: Int32Array;
  /** The sibling before it, or `NONE`. */
  previous: Int32Array;
  /** How many nodes up to this one repeat an earlier call. */
  repeatCounts: Int32Array;
  /** The steps at which it begins and returns. A node with no children does both in one step. */
  openSteps: Int32Array;
  closeSteps: Int32Array;
  /** By step. The first step and the last have `NONE`. */
  nodesByStep: Int32Array;
}

/** By call: the earliest call with the same arguments that had returned when it began, or itself. */
export function originalsOf({ keys, enters, leaves, flags, signatures }: Calls): Int32Array {
  const firsts = new Int32Array(signatures.length).fill(NONE);
  return keys.map((key, call) => {
    const first = firsts[key];
    if (first !== NONE && leaves[first] < enters[call]) return first;
    if (!(flags[call] & CallFlag.unfinished)) firsts[key] = call;
    return call;
  });
}

function numberSteps({ parents, ends }: Pick<CallTree, 'parents' | 'ends'>, isOpen: Uint8Array) {
  const count = parents.length;
  const openSteps = new Int32Array(count);
  const closeSteps = new Int32Array(count);
  const nodesByStep = new Int32Array(2 * count + 2).fill(NONE);
  let step = 0;
  for (let node = 0; node < count; node += 1) {
    step += 1;
    openSteps[node] = step;
    nodesByStep[step] = node;
    for (let done = node; done !== NONE && ends[done] === node + 1; done = parents[done]) {
      if (done !== node && !isOpen[done]) {
        step += 1;
        nodesByStep[step] = done;
      }
      closeSteps[done] = step;
    }
  }
  return { openSteps, closeSteps, nodesByStep: nodesByStep.subarray(0, step + 2) };
}

/** With `foldsRepeats`, a call that repeats an earlier one has nothing under it, as with a memo. */
export function treeOf(all: Calls, originals: Int32Array, foldsRepeats: boolean): CallTree {
  const nodeOfCall = new Int32Array(all.keys.length).fill(NONE);
  const kept = new Int32Array(all.keys.length);
  let count = 0;
  for (let call = 0; call < kept.length; call += 1) {
    const parent = all.parents[call];
    const isFolded =
      foldsRepeats &&
      parent !== NONE &&
      (nodeOfCall[parent] === NONE || originals[parent] !== parent);
    if (isFolded) continue;
    nodeOfCall[call] = count;
    kept[count] = call;
    count += 1;
  }
  const calls = kept.slice(0, count);
  const parents = calls.map((call) => nodeOfCall[all.parents[call]] ?? NONE);
  const ends = calls.map((_, node) => node + 1);
  for (let node = count - 1; node >= 0; node -= 1)
    if (parents[node] !== NONE) ends[parents[node]] = Math.max(ends[parents[node]], ends[node]);
  const depths = new Int32Array(count);
  const previous = new Int32Array(count).fill(NONE);
  const repeatCounts = new Int32Array(count);
  const isOpen = new Uint8Array(count);
  for (let node = 0; node < count; node += 1) {
    const call = calls[node];
    const parent = parents[node];
    depths[node] = parent === NONE ? 0 : depths[parent] + 1;
    if (ends[node] < (parent === NONE ? count : ends[parent])) previous[ends[node]] = node;
    repeatCounts[node] = (repeatCounts[node - 1] ?? 0) + (originals[call] === call ? 0 : 1);
    isOpen[node] = all.flags[call] & CallFlag.unfinished;
  }
  const steps = numberSteps({ parents, ends }, isOpen);
  return { calls, parents, ends, depths, previous, repeatCounts, ...steps };
}

export const isLeaf = ({ ends }: CallTree, node: number) => ends[node] === node + 1;

/** The first `most` children of a node. Those of `NONE` are the outermost calls. */
export function childrenOf({ ends }: CallTree, node: number, most = Infinity): number[] {
  const children: number[] = [];
  const end = node === NONE ? ends.length : ends[node];
  for (let child = node + 1; child < end && children.length < most; child = ends[child])
    children.push(child);
  return children;
}
