/** The scene of a reader's program: the table scene, with the call tree of a recursion as further views. */
import { grouped } from '../../../base/numbers';
import {
  hiddenBugsInCalls,
  LIMITS,
  memoToOffer,
  NONE,
  type LabFrame,
  type LabTrace,
  type ProgramFrame,
  type Submission,
  type TableOptions,
  type TableTracer,
} from '../../../program';
import {
  defineScene,
  type Narration,
  type OptionControl,
  type SceneParts,
} from '../../../stage/scene';
import { counted } from '../../../trace/numbers';
import type { Tracer } from '../../../trace/tracer';
import { sentences } from '../../sentences';
import { tableScene, type TableSceneParts } from '../scene';
import { bugsAtStep, bugsInTable, orderInWords, untracedInWords } from '../traced/bug-words';
import { faultOf } from '../traced/ending-words';
import { callsInWords } from './counts';
import { callQuestionsAt } from './questions';
import { causeInWords, largerPlainTotalOf } from './summary-words';
import View from './View.svelte';
import { narrateCall } from './words';

type TableOnlyTracer = Tracer<Submission, LabTrace, ProgramFrame, TableOptions>;
type LabScene = SceneParts<Submission, LabTrace, LabFrame, TableOptions>;

type Control = OptionControl<TableOptions>;

/** A program with several tables or recursions gets a list of them, which takes in the switch to the grid. */
function withChoiceOfTable(
  controls: Control[],
  { source, shown, grid }: LabTrace,
  options: TableOptions,
): Control[] {
  const tableOnStage = shown ? shown.recursion.table : grid?.table;
  const entries = [
    ...source.run.tables.map(({ label }, table) => ({
      label,
      text: `Table ${label}`,
      isOnStage: table === tableOnStage,
    })),
    ...source.recursions
      .filter(({ table }) => table === NONE)
      .map((recursion) => ({
        label: recursion.label,
        text: `Calls of ${recursion.label}`,
        isOnStage: recursion === shown?.recursion,
      })),
  ];
  if (entries.length < 2) return controls;
  const onStage = entries.find(({ isOnStage }) => isOnStage);
  if (onStage && controls.some(({ key }) => key === 'grid')) {
    const list: Control = {
      key: 'grid',
      label: 'Table',
      choices: { off: onStage.text, on: `Grid of ${onStage.label}` },
      others: entries
        .filter((entry) => entry !== onStage)
        .map(({ label, text }) => ({ name: text, options: { table: label } })),
    };
    return [list, ...controls.filter(({ key }) => key !== 'grid')];
  }
  // What is on stage keeps the value that chose it, which may be empty or another of its names.
  const choices = Object.fromEntries(
    entries.map(({ label, text, isOnStage }) => [isOnStage ? options.table : label, text]),
  );
  const control = { key: 'table', label: 'Table', choices, restart: () => ({}), playsOn: false };
  return [control as Control, ...controls];
}

function faultOfRun(trace: LabTrace) {
  const { shown, callTrace } = trace;
  const { run } = trace.source;
  const offer =
    shown &&
    memoToOffer(shown.recursion) &&
    `${shown.recursion.name} repeats its calls, so try “Run with a memo”.`;
  if (run.ending && offer)
    return { message: sentences(run.ending.error, offer), line: run.ending.line };
  const cause = shown?.recursion.request.memo && causeInWords(shown.recursion);
  if (cause && !run.ending)
    return { message: `${cause} So the added memo may have changed the output.`, line: 0 };
  const untraced = !run.ending && untracedInWords(run);
  if (untraced) return { message: untraced, line: 0 };
  if (!callTrace || run.ending) return faultOf(trace);
  if (!run.isCut) return undefined;
  const cut = `The trace stops at the limit of ${grouped(LIMITS.records)} events. The program ran on, and its output is whole.`;
  return { message: sentences(cut, offer), line: 0 };
}

/** A caption this long has no room for another sentence. */
const LONG_CAPTION = 130;

/** The first step of a recursion's table also says where that comes from, or what it saves. */
function captionInTable({ trace, event }: ProgramFrame, caption: string): string {
  const { filledTable } = trace as LabTrace;
  if (event.type !== 'table-found' || !filledTable) return caption;
  const { recursion, origins } = filledTable;
  const { name, calls } = recursion;
  if (origins)
    return `The program stores nothing, but a memo of ${name} would be this table. It has ${counted(calls.signatures.length, 'distinct call')} to keep, out of ${grouped(calls.keys.length)}.`;
  const total =
    recursion.isMemoised && caption.length < LONG_CAPTION && largerPlainTotalOf(recursion);
  return sentences(caption, !!total && `With no memo, ${name} would make ${callsInWords(total)}.`);
}

/** What is said at any step of a run, with the notes on its hidden bugs. */
export function narrateRun(
  frame: LabFrame,
  narrateTable: (frame: ProgramFrame) => Narration,
): Narration {
  if ('callTrace' in frame) {
    const narration = narrateCall(frame);
    const note = bugsAtStep(hiddenBugsInCalls(frame.callTrace), frame.step, frame.node === NONE);
    const order = frame.step === 1 && orderInWords(frame.callTrace.recursion.log.head.warnings);
    return { ...narration, caption: sentences(narration.caption, order, note) };
  }
  const narration = narrateTable(frame);
  const caption = captionInTable(frame, narration.caption);
  const isFirstCall = frame.step === 1 && frame.event.type === 'call-opened';
  const order = isFirstCall && orderInWords(frame.trace.run.warnings);
  return { ...narration, caption: sentences(caption, order, bugsInTable(frame)) };
}

export function programTableScene(
  tracer: TableTracer,
  parts: TableSceneParts<Submission, LabTrace, ProgramFrame, TableOptions>,
) {
  // The table scene is never given the frame of a call tree.
  const table = tableScene(tracer as TableOnlyTracer, parts) as unknown as LabScene;
  return defineScene({
    ...table,
    View,
    viewData: { Table: table.View, data: table.viewData },
    narrate: (frame, options) => narrateRun(frame, (inTable) => table.narrate(inTable, options)),
    questions: (trace, step) =>
      trace.callTrace
        ? callQuestionsAt(trace.callTrace, step)
        : (table.questions?.(trace, step) ?? []),
    controlsFor: (trace, options) => {
      const controls = trace.callTrace ? [] : (table.controlsFor?.(trace, options) ?? []);
      return withChoiceOfTable(controls, trace, options);
    },
    faultOf: faultOfRun,
  });
}
