/** The picture of a call tree at one step: which calls are drawn, how each looks, and where. */
import { clamp } from '../../../base/numbers';
import { shortened } from '../../../base/text';
import type { Box } from '../../../figures/geometry';
import type { TreeItem } from '../../../figures/tree/item';
import { tidyTree, type TreeLayout } from '../../../figures/tree/layout';
import {
  argumentsOf,
  bracketStretchesOf,
  briefNameOf,
  callNameOf,
  callsBetween,
  functionOf,
  isHit,
  isRepeat,
  isUnfinished,
  NONE,
  resultOfCall,
  shortValue,
  type CallFrame,
  type CallTrace,
  type Value,
} from '../../../program';
import { counted } from '../../../trace/numbers';
import { bodyOf, treeAround, wholeTree, type Branch } from './branches';
import { callsInWords, countInBrief } from './counts';

export interface CallItem extends TreeItem {
  /** The call of the run that it is, or is a copy of. A fold has none. */
  call?: number;
  /** The step that pressing it goes to. */
  step?: number;
  /** The first step gives an overview, with every call in its colour and none with a value. */
  state: 'overview' | 'ahead' | 'open' | 'done';
  kind: 'first' | 'repeat' | 'unrun' | 'hit' | 'run' | 'outside';
  text: string;
  value?: string;
  /** How many calls under it are not drawn. */
  hidden?: string;
  description: string;
}

export interface CallPicture {
  root: CallItem;
  layout: TreeLayout<CallItem>;
  fontSize: number;
  cardHeight: number;
  /** It stands in the top left corner. */
  legend?: string;
}

/** A letter of the code face is this share of its size wide. The other sizes are in px. */
export const LETTER_SHARE = 0.58;
export const CARD_PADDING = 8;
const SMALLEST_FONT = 12;
const LEAST_ROW = { whole: 35, part: 50 };
const MARGIN = { top: 30, bottom: 28 };
const LONGEST_LABEL = 14;
/** A part of a large tree has at most this many leaves, which keeps a seek quick. */
const MOST_PART_COLUMNS = 7;
const ROUNDED_LETTERS = 7;
const SAMPLES = 40;

const slotFor = (letters: number, fontSize = SMALLEST_FONT) =>
  Math.max(letters, 2) * fontSize * LETTER_SHARE + CARD_PADDING + 3;

/** A call's label in its longer form and its shorter. A stretch of brackets stands for its call. */
function labelsOf({ recursion }: CallTrace, call: number): [full: string, brief: string] {
  const { stretches } = bracketStretchesOf(recursion);
  const varying = argumentsOf(recursion, recursion.calls.keys[call]).filter(({ varies }) => varies);
  const brief = briefNameOf(recursion, call);
  const { name } = functionOf(recursion, call);
  if (stretches && !varying.some(({ value }) => /^(['"])[()]*\1$/.test(value.text))) {
    const { strings, stringNumbers, starts, ends } = stretches;
    const end = Math.min(ends[call], starts[call] + 2 * LONGEST_LABEL);
    const text = strings[stringNumbers[call]].slice(starts[call], end) || "''";
    return [text, text];
  }
  if (stretches) return [brief, brief];
  // Where functions call each other, the arguments alone do not tell their calls apart.
  const isAmbiguous = recursion.functions.length > 1;
  const shortest = isAmbiguous ? `${shortened(name, 5)} ${brief}`.trim() : brief || name;
  return [`${name}(${brief})`, shortest];
}

/** What stays the same at every step. */
export function planOf(callTrace: CallTrace, { width, height }: Pick<Box, 'width' | 'height'>) {
  const { calls } = callTrace.tree;
  const stride = Math.ceil(calls.length / SAMPLES);
  const sample = Array.from(
    { length: Math.ceil(calls.length / stride) },
    (_, at) => calls[at * stride],
  );
  const lengths = sample.map((call) => labelsOf(callTrace, call)[1].length).sort((a, b) => a - b);
  const letters = Math.min(lengths[Math.floor(0.7 * lengths.length)], LONGEST_LABEL);
  const rowsFor = (row: number) => 1 + Math.floor((height - MARGIN.top - MARGIN.bottom) / row);
  const columns = Math.floor(width / slotFor(letters));
  // A tidy tree may put leaves of different levels in one column.
  const whole = wholeTree(callTrace, { columns: 2 * columns, rows: rowsFor(LEAST_ROW.whole) });
  const fits = whole && tidyTree(whole as Branch & TreeItem).columns <= columns;
  const partColumns = Math.floor(width / slotFor(Math.max(letters, 5)));
  return {
    whole: fits ? whole : undefined,
    room: {
      columns: clamp(partColumns, 3, MOST_PART_COLUMNS),
      rows: Math.min(rowsFor(LEAST_ROW.part), 7),
    },
  };
}

function stateOf({ callTrace, step }: CallFrame, node: number): CallItem['state'] {
  const { openSteps, closeSteps } = callTrace.tree;
  if (step === 0) return 'overview';
  if (openSteps[node] > step) return 'ahead';
  return closeSteps[node] > step || isUnfinished(callTrace, node) ? 'open' : 'done';
}

const isToCome = (state: CallItem['state']) => state === 'overview' || state === 'ahead';

function kindOf(callTrace: CallTrace, { node, standsUnder }: Branch): CallItem['kind'] {
  if (standsUnder !== undefined) return 'unrun';
  if (callTrace.view === 'memo' && isHit(callTrace, node)) return 'hit';
  return isRepeat(callTrace, node) ? 'repeat' : 'first';
}

function foldItem(frame: CallFrame, { key, node, fold, standsUnder }: Branch): CallItem {
  const item = { key, children: [], state: 'open' } satisfies Partial<CallItem>;
  if (!fold) return { ...item, kind: 'outside', text: 'the program', description: 'The program' };
  if (fold.kind === 'outside') {
    const text = `⋯ ${counted(fold.end, 'more call')} under way ⋯`;
    return { ...item, kind: 'outside', text, description: text };
  }
  const count = callsBetween(frame.callTrace, node, fold.end);
  return {
    ...item,
    kind: 'run',
    state: stateOf(frame, standsUnder ?? node),
    step: frame.callTrace.tree.openSteps[standsUnder ?? node],
    text: `+${countInBrief(count)}`,
    description: `${callsInWords(count)}, folded`,
  };
}

function callItem(frame: CallFrame, branch: Branch): CallItem {
  const { callTrace } = frame;
  const { recursion, tree } = callTrace;
  const { key, node, standsUnder } = branch;
  const call = tree.calls[node];
  const state = stateOf(frame, standsUnder ?? node);
  const body = bodyOf(callTrace, node);
  const under =
    branch.children.length > 0 ? 0n : callsBetween(callTrace, body + 1, tree.ends[body]);
  const value = state === 'done' ? resultOfCall(recursion, call)?.text : undefined;
  const name = callNameOf(recursion, call);
  const steps = isToCome(state) ? tree.openSteps : tree.closeSteps;
  return {
    key,
    call,
    step: steps[standsUnder ?? node],
    children: [],
    state,
    kind: kindOf(callTrace, branch),
    isFocus: node === frame.node && standsUnder === undefined,
    text: '',
    hidden: under > 0n ? `+${countInBrief(under)}` : undefined,
    description: value ? `${name} = ${shortened(value, 40)}` : name,
  };
}

/** A number that must be rounded is rounded well, as its further digits would only crowd the tree. */
function valueIn(value: Value, letters: number): string {
  const isRounded = value.text.length > letters && !Number.isNaN(value.number);
  return shortValue(value, isRounded ? Math.min(letters, ROUNDED_LETTERS) : letters);
}

/** What the labels stand for where they leave the function's name out, such as `best(i, room)`. */
function legendOf({ recursion }: CallTrace): string | undefined {
  const { name, parameters } = functionOf(recursion, 0);
  const names = argumentsOf(recursion, 0).flatMap(({ varies }, at) =>
    varies ? parameters[at] : [],
  );
  const isPlain = recursion.functions.length === 1 && !bracketStretchesOf(recursion).stretches;
  return isPlain && names.length > 0 && names.every(Boolean)
    ? `${name}(${names.join(', ')})`
    : undefined;
}

/** The node that a part of the tree is drawn around. Calls that were cut short end at their last. */
function middleOf({ callTrace: { recursion, tree }, node, type }: CallFrame): number {
  return type === 'program-ended' && recursion.isPartial ? tree.calls.length - 1 : node;
}

const EDGE_LOOKS = { overview: undefined, ahead: 'faint', open: 'gold', done: undefined } as const;

export function pictureAt(
  frame: CallFrame,
  plan: ReturnType<typeof planOf>,
  { width, height }: Pick<Box, 'width' | 'height'>,
  hidesAhead: boolean,
): CallPicture {
  const { callTrace } = frame;
  let count = 0;
  function itemOf(branch: Branch): CallItem {
    const item =
      branch.fold || branch.node === NONE ? foldItem(frame, branch) : callItem(frame, branch);
    item.id = item.step === undefined ? undefined : count;
    count += 1;
    item.look = item.isFocus ? 'gold' : EDGE_LOOKS[item.state];
    item.children = branch.children.map(itemOf);
    if (!hidesAhead) return item;
    // What lies ahead would give a prediction away.
    item.children = item.children.filter(({ state }) => !isToCome(state));
    return item.state === 'done' ? item : { ...item, hidden: undefined };
  }
  const root = itemOf(plan.whole ?? treeAround(callTrace, middleOf(frame), plan.room));
  const { columns, deepest, nodes } = tidyTree(root);
  const pitchX = Math.min(140, width / columns);
  const room = height - MARGIN.top - MARGIN.bottom;
  // While the reader steps through a part of the tree, its levels keep their places.
  const isStill = plan.whole || frame.node === NONE;
  const levels = isStill ? deepest : Math.max(deepest, plan.room.rows - 1);
  const pitchY = Math.min(78, room / Math.max(1, levels));
  const top = MARGIN.top + (room - levels * pitchY) / 2;
  const fontSize = pitchX >= 76 && pitchY >= 48 ? 14 : SMALLEST_FONT;
  const lettersIn = (pitches: number) =>
    Math.max(2, Math.floor((pitches * pitchX - CARD_PADDING - 3) / (fontSize * LETTER_SHARE)));

  const callNodes = nodes.flatMap((node) =>
    node.item.call === undefined ? [] : [{ ...node, call: node.item.call }],
  );
  const labels = callNodes.map(({ call }) => labelsOf(callTrace, call));
  const form = labels.every(([full]) => full.length <= lettersIn(1)) ? 0 : 1;
  for (const [at, { item, call, x, depth }] of callNodes.entries()) {
    // A label may be as wide as its neighbours and the figure's edges allow.
    const gaps = nodes.map((other) =>
      other.depth === depth && other.item !== item ? Math.abs(other.x - x) : Infinity,
    );
    const letters = lettersIn(Math.min(width / pitchX - 2 * Math.abs(x), ...gaps));
    const result = item.state === 'done' ? resultOfCall(callTrace.recursion, call) : undefined;
    item.text = shortened(labels[at][form], Math.min(letters, 2 * LONGEST_LABEL));
    item.value = result && valueIn(result, clamp(letters, 3, LONGEST_LABEL));
  }
  const cardHeight = fontSize + (pitchY >= 42 ? 10 : 6);
  const legend = form === 1 ? legendOf(callTrace) : undefined;
  const rootStart =
    width / 2 + nodes[0].x * pitchX - slotFor(Math.max(root.text.length, 7), fontSize) / 2;
  return {
    root,
    legend: legend && slotFor(legend.length) < rootStart ? legend : undefined,
    fontSize,
    cardHeight,
    layout: {
      radius: cardHeight / 2,
      nodes: nodes.map((node) => ({
        ...node,
        x: width / 2 + node.x * pitchX,
        y: top + node.depth * pitchY,
      })),
    },
  };
}
