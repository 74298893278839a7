/**
 * The names of a recursion's steps. `call-12` is where the twelfth call of the run begins, and
 * `return-12` where it returns. Every view knows these names, so a switch keeps the call in hand.
 */
import { memoize } from '../../base/memoize';
import { firstIndex, spacedLandmarks, type LineSteps, type Timeline } from '../../trace/timeline';
import { frameAt, lastStep, stackAt, type ProgramFrame } from '../layout/frames';
import { placeAt } from '../layout/grid';
import { keyOf } from '../layout/timeline';
import type { ProgramTrace } from '../layout/trace';
import type { Call } from '../replay/data/calls';
import { NONE } from '../replay/data/dataflow';
import { callFrameAt, isHit, lastCallStep, type CallFrame, type CallTrace } from './call-trace';
import { argumentsOf, callNameOf } from './names';
import type { Recursion } from './recursion';

/** A table that a recursion fills. */
export interface FilledTable {
  trace: ProgramTrace;
  recursion: Recursion;
  /** If the table is a derived one, the real record that each record of its log comes from. */
  origins?: Int32Array;
}

const MOST_LANDMARKS = 5;

const momentOf = (call: number, hasReturned: boolean) =>
  `${hasReturned ? 'return' : 'call'}-${call + 1}`;

function readMoment({ calls }: Recursion, name: string) {
  const [, kind, number] = name.match(/^(call|return)-(\d+)$/) ?? [];
  const call = Number(number) - 1;
  return call >= 0 && call < calls.keys.length
    ? { call, hasReturned: kind === 'return' }
    : undefined;
}

/** The position of a number in an ascending list, or `NONE`. */
function positionIn(numbers: Int32Array, wanted: number): number {
  const position = firstIndex(numbers.length, (at) => numbers[at] >= wanted);
  return numbers[position] === wanted ? position : NONE;
}

/** The arguments that vary, spelt as a link spells the indices of a cell. */
const keyInLink = (recursion: Recursion, key: number) =>
  argumentsOf(recursion, key)
    .filter(({ varies }) => varies)
    .map(({ value }) => value.text.replace(/^-/, 'm').replace(/[^\p{L}\d]+/gu, '_'))
    .join('-');

function stepInTree({ recursion, tree }: CallTrace, name: string): number | undefined {
  const { calls, originals } = recursion;
  const [, cellMoment, cell] = name.match(/^(cell|open)-(.+)$/) ?? [];
  const key = cell
    ? calls.signatures.findIndex((_, at) => keyInLink(recursion, at) === cell)
    : NONE;
  const moment =
    key === NONE
      ? readMoment(recursion, name)
      : { call: calls.keys.indexOf(key), hasReturned: cellMoment === 'cell' };
  if (!moment) return undefined;
  // A call that the view has folded away gives way to the first with the same arguments.
  const own = positionIn(tree.calls, moment.call);
  const node = own === NONE ? positionIn(tree.calls, originals[moment.call]) : own;
  if (node === NONE) return undefined;
  return moment.hasReturned ? tree.closeSteps[node] : tree.openSteps[node];
}

function returnLineOf(callTrace: CallTrace, node: number): number {
  const { log, calls } = callTrace.recursion;
  const record = calls.results[callTrace.tree.calls[node]];
  if (record === NONE || isHit(callTrace, node)) return 0;
  return log.head.sites[Math.abs(log.sites[record])].line;
}

const returnLinesOf = memoize((callTrace: CallTrace) => {
  const lines = new Set(callTrace.tree.calls.map((_, node) => returnLineOf(callTrace, node)));
  lines.delete(0);
  return [...lines];
});

/** A `return` line leads to the next call that ends there. */
function lineStepsOf(callTrace: CallTrace): LineSteps {
  const { nodesByStep, closeSteps } = callTrace.tree;
  return {
    lines: () => returnLinesOf(callTrace),
    nextWrite(line, from) {
      for (let passed = 1; passed <= nodesByStep.length; passed += 1) {
        const step = (from + passed) % nodesByStep.length;
        const node = nodesByStep[step];
        if (closeSteps[node] === step && returnLineOf(callTrace, node) === line)
          return { first: step, last: step };
      }
      return undefined;
    },
  };
}

/** The moment that a step of a call tree is. */
export function momentInTree({ callTrace: { tree }, step, node }: CallFrame): string {
  if (node === NONE) return step === 0 ? 'start' : 'end';
  return momentOf(tree.calls[node], step > tree.openSteps[node]);
}

export function callTimelineOf(callTrace: CallTrace): Timeline {
  const { recursion, tree } = callTrace;
  const { nodesByStep, openSteps, calls } = tree;
  const last = lastCallStep(callTrace);
  const labelAt = (step: number) =>
    nodesByStep[step] >= 0 ? callNameOf(recursion, calls[nodesByStep[step]]) : undefined;
  const marks = Math.min(calls.length, MOST_LANDMARKS);
  return {
    last,
    grains: [
      { name: 'call', stopsAt: (step) => openSteps[nodesByStep[step]] === step },
      { name: 'return', stopsAt: (step) => tree.closeSteps[nodesByStep[step]] === step },
    ],
    ...spacedLandmarks(marks, (mark) => {
      const step = openSteps[Math.floor((mark * calls.length) / marks)];
      return { step, label: labelAt(step) ?? '' };
    }),
    labelAt,
    nameOf: (step) =>
      nodesByStep[step] >= 0 ? momentInTree(callFrameAt(callTrace, step)) : undefined,
    stepOf(name) {
      // A run that went wrong opens at its last step, where the error is.
      if (name === 'opening') return recursion.run.ending ? last : 0;
      return stepInTree(callTrace, name);
    },
    momentAround(step) {
      const node = nodesByStep[step] ?? NONE;
      const key = node === NONE ? '' : keyInLink(recursion, recursion.calls.keys[calls[node]]);
      return key ? `cell-${key}` : undefined;
    },
    lineSteps: lineStepsOf(callTrace),
  };
}

/** The table's own account of a call of the recursion, if that call has to do with a cell. */
function tableCallOf({ trace, recursion, origins }: FilledTable, call: number): Call | undefined {
  const { calls, tableOf, dataflow } = trace.run;
  const isInTable = (one: Call | undefined) =>
    one && one.outcome !== 'passed' && tableOf[dataflow.containers[one.cell]] === trace.grid?.table;
  const recordAt = (at: number) => origins?.[calls[at].record] ?? calls[at].record;
  function enteredAt(record: number): Call | undefined {
    const position = firstIndex(calls.length, (at) => recordAt(at) >= record);
    return position < calls.length && recordAt(position) === record ? calls[position] : undefined;
  }
  const { enters } = recursion.calls;
  return [enteredAt(enters[call]), enteredAt(enters[recursion.originals[call]])].find(isInTable);
}

/** The cell that a call stands for, as links spell it. */
export function cellKeyOfCall(table: FilledTable, call: number): string | undefined {
  const { run, grid } = table.trace;
  const found = tableCallOf(table, call);
  const place = found && grid ? placeAt(run, grid, found.cell) : NONE;
  return grid && place !== NONE ? keyOf(grid, place) : undefined;
}

/** The step of a table at which a call begins or returns, or else that of the nearest caller that has one. */
export function stepInTable(table: FilledTable, name: string): number | undefined {
  const { trace, recursion } = table;
  const moment = readMoment(recursion, name);
  if (!moment) return undefined;
  for (let { call } = moment; call !== NONE; call = recursion.calls.parents[call]) {
    const found = tableCallOf(table, call);
    if (!found) continue;
    const isOpening = found.outcome === 'stored' && (!moment.hasReturned || call !== moment.call);
    const time = isOpening ? found.start - 1 : found.cell;
    return 1 + firstIndex(lastStep(trace) - 1, (step) => frameAt(trace, step + 1).time >= time);
  }
  return 0;
}

/** The moment of the call that a step of the table is about. */
export function momentInTable({ recursion, origins }: FilledTable, frame: ProgramFrame): string {
  const { enters } = recursion.calls;
  if (frame.event.type === 'program-ended') return 'end';
  for (const { record } of stackAt(frame)) {
    const real = origins?.[record] ?? record;
    // A wrapped function is entered just after the call that it is part of.
    const call = firstIndex(enters.length, (at) => enters[at] > real) - 1;
    if (call >= 0 && recursion.calls.leaves[call] >= real)
      return momentOf(call, frame.event.type !== 'call-opened');
  }
  return 'start';
}
