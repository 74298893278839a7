import { listed } from '../../../base/numbers';
import {
  actionIndexFrom,
  endOf,
  Flag,
  hasFlag,
  indexOf,
  sentenceText,
  keyOf,
  Kind,
  FEW_READS,
  frameAt,
  isChoosing,
  isWriteAction,
  type Decision,
  type ProgramTrace,
  nameAt,
  NONE,
  Tag,
  tagAt,
  updatesOf,
  valueAt,
  workingOf,
  workingText,
  type Grid,
  type ProgramFrame,
  type StepRead,
  type Run,
} from '../../../program';
import type { CellQuestion, ReadsQuestion, ValueQuestion, WinnerQuestion } from '../questions';
import {
  candidateAt,
  isWeighing,
  quotedTitleOf,
  tiesOf,
  titleOf,
  winnerOf,
  type ShownCandidate,
  type WriteEvent,
} from './candidates';
import { nameOfRead } from './origin-words';
import { statementText } from './working';

/** A decision with more candidates than this, ruled out or not, is not asked about. */
const MOST_LISTED = 30;

/** Asked only where the line and the cell's own indices are enough to tell. */
function readsQuestion(
  { trace: { run }, place, actionIndex }: ProgramFrame,
  grid: Grid,
  { entry, reads }: WriteEvent,
): ReadsQuestion | undefined {
  const { dataflow, sites, source } = run;
  const variables = sites[dataflow.sites[entry]].indices;
  const index = indexOf(run, dataflow.containers[entry], dataflow.keys[entry]);
  const line = statementText(run, entry);

  function followsFromLine(read: StepRead): boolean {
    const text = source.slice(...sites[dataflow.sites[read.entry]].span);
    const namesInBrackets = text.replace(/^[^[]*/, '').match(/[A-Za-z_]\w*/g) ?? [];
    const isOnLine =
      tagAt(dataflow, read.entry) === Tag.read &&
      endOf(dataflow, read.entry) === entry &&
      line.includes(text);
    const isOtherCell = text.includes('[') && read.place !== NONE && read.place !== place;
    return isOnLine && isOtherCell && namesInBrackets.every((name) => variables.includes(name));
  }
  // Each index must be a bare variable, for its value to be the index.
  const hasBareIndices =
    variables.length === index.length &&
    line.replace(/\s/g, '').includes(`[${variables.join('][')}]=`);
  if (grid.passes || !hasBareIndices || !reads.every(followsFromLine)) return undefined;

  const values = listed(variables.map((name, at) => `${name} = ${index[at]}`));
  return {
    id: `reads-of-${actionIndex}`,
    cellName: nameAt(run, entry),
    setting: `With ${values}, it runs ${line}`,
    hint: 'Put the indices into each pair of square brackets.',
    worked: `It reads ${listed(reads.map((read) => nameAt(run, read.entry)))}.`,
    readKeys: reads.map((read) => keyOf(grid, read.place)),
  };
}

/** The cells that some candidates read, with their values. They may be out of view. */
function valuesInWords(run: Run, reads: number[]): string | undefined {
  const values = reads
    .filter((read) => tagAt(run.dataflow, read) === Tag.read)
    .map((read) => `${nameOfRead(run, read)} is ${sentenceText(valueAt(run, read))}`);
  const distinct = [...new Set(values)];
  return distinct.length > 0 && distinct.length <= FEW_READS ? listed(distinct) : undefined;
}

/** The line of a write, and the values that it needs. A value that is only handed on has none. */
function settingOfLine(run: Run, { entry, reads }: WriteEvent): string | undefined {
  const readsOnItsLine = reads.every((read) => endOf(run.dataflow, read.entry) === entry);
  const working = workingOf(run, entry, entry - 1);
  const forms = readsOnItsLine ? working.forms.slice(0, 1) : working.forms.slice(-1);
  const statement = workingText({ ...working, forms });
  if (!readsOnItsLine && statement.endsWith(`= ${sentenceText(valueAt(run, entry))}`))
    return undefined;
  const values =
    readsOnItsLine &&
    valuesInWords(
      run,
      reads.map((read) => read.entry),
    );
  return values ? `It runs ${statement}, where ${values}.` : `It runs ${statement}.`;
}

const possibleOf = (trace: ProgramTrace, decision: Decision) =>
  [...decision.candidates.keys()]
    .map((position) => candidateAt(trace, decision, position))
    .filter(({ candidate }) => !candidate.ruledOutBy);

/** The candidates with their cells' values put in, but not worked out. */
function settingOfCandidates(cellName: string, possible: ShownCandidate[], isSum: boolean): string {
  const texts = possible.map(({ forms, value }) =>
    forms.length > 2 || value === undefined ? forms.slice(0, 2).join(' = ') : forms.join(' = '),
  );
  if (texts.length === 1) return `Only ${texts[0]} counts for ${cellName}.`;
  return isSum
    ? `The terms of ${cellName} are ${listed(texts)}.`
    : `The candidates for ${cellName} are ${listed(texts)}.`;
}

const workedInWords = (possible: ShownCandidate[]) =>
  `${listed(possible.map((shown) => `${quotedTitleOf(shown)} gives ${shown.value}`))}.`;

function winnerQuestion(
  trace: ProgramTrace,
  { entry, decision }: WriteEvent,
): WinnerQuestion | undefined {
  const winner = winnerOf(trace, decision);
  const possible = possibleOf(trace, decision);
  const isFair =
    // The candidates of an `or` end with its winner, which gives that away.
    (decision.rule === 'max' || decision.rule === 'min') &&
    possible.length > 1 &&
    possible.every(({ value }) => value !== undefined) &&
    tiesOf(trace, decision).length === 0;
  if (!winner || !isFair) return undefined;
  const cellName = nameAt(trace.run, entry);
  const choiceOf = (shown: ShownCandidate) => `${shown.position + 1}. ${titleOf(shown)}`;
  return {
    id: `winner-of-${actionIndexFrom(trace, entry)}`,
    cellName,
    setting: settingOfCandidates(cellName, possible, false),
    hint:
      decision.rule === 'max'
        ? 'Work each one out. The largest wins.'
        : 'Work each one out. The smallest wins.',
    worked: `${workedInWords(possible)} So the winner is ${quotedTitleOf(winner)}.`,
    candidates: possible.map(choiceOf),
    winner: choiceOf(winner),
  };
}

function valueQuestion(trace: ProgramTrace, event: WriteEvent): ValueQuestion | undefined {
  const { run } = trace;
  const { entry, decision } = event;
  const value = valueAt(run, entry);
  const cellName = nameAt(run, entry);
  const possible = possibleOf(trace, decision);
  const isOfCandidates =
    isWeighing(decision) &&
    !decision.isAdjusted &&
    (isChoosing(decision.rule) || decision.rule === 'sum');
  const setting = isOfCandidates
    ? settingOfCandidates(cellName, possible, decision.rule === 'sum')
    : settingOfLine(run, event);
  if (!setting) return undefined;
  const advice = {
    max: 'Work each candidate out, and take the largest.',
    min: 'Work each candidate out, and take the smallest.',
    any: 'Work each candidate out. One that is true is enough.',
  };
  return {
    id: `value-of-${actionIndexFrom(trace, entry)}`,
    cellName,
    setting,
    hint: isOfCandidates
      ? (advice[decision.rule as keyof typeof advice] ?? 'Work each term out, and add them up.')
      : 'Put the values of the outlined cells into the line.',
    worked: isOfCandidates
      ? `${possible.every((one) => one.value) ? workedInWords(possible) : ''} So ${cellName} is ${sentenceText(value)}.`.trim()
      : `${workingText(workingOf(run, entry, entry))}.`,
    value:
      value.kind === Kind.boolean
        ? { text: value.text, choices: [run.notation.true, run.notation.false] }
        : value.number,
    isAfterLine: !decision.isLast || trace.isPushing,
  };
}

/** The last of the writes that go on from one another straight after an action. */
function lastActionOfDecision(trace: ProgramTrace, first: number): number {
  const { actions } = trace;
  const updates = updatesOf(trace);
  let last = first;
  while (isWriteAction(actions[last + 1]) && updates.earlierOf(actions[last + 1]) === actions[last])
    last += 1;
  return last;
}

/** The action whose candidates are asked about at a step, before any of them has been shown. */
function actionAskedAbout({ trace, event, actionIndex }: ProgramFrame, step: number) {
  if (event.type === 'cell-opened') return actionIndex;
  // A write that has no step to open it is asked about at the step before.
  const next = actionIndex + 1;
  const isNext = trace.steps[next] === step + 1 && isWriteAction(trace.actions[next]);
  if (!isNext || frameAt(trace, step + 1).event.type === 'cell-opened') return undefined;
  const earlier = updatesOf(trace).earlierOf(trace.actions[next]);
  const wasAsked =
    earlier === trace.actions[actionIndex] && 'reads' in event && event.reads.length > 0;
  return wasAsked ? undefined : next;
}

/** Asks which candidate wins, or which cells one formula reads, and then what the cell will hold. */
export function questionsAt(frame: ProgramFrame, step: number): CellQuestion<ProgramFrame>[] {
  const { trace } = frame;
  const { run, grid, steps } = trace;
  const first = grid && actionAskedAbout(frame, step);
  if (first === undefined) return [];
  const written = frameAt(trace, steps[lastActionOfDecision(trace, first) + 1] - 1);
  const { event } = written;
  if (!grid || !('decision' in event)) return [];
  const { entry, reads, decision } = event;
  const size = isWeighing(decision) ? possibleOf(trace, decision).length : reads.length;
  const isTooMany = decision.candidates.length > MOST_LISTED || size > FEW_READS;
  if (isTooMany || reads.length === 0 || hasFlag(run.dataflow, entry, Flag.indirect)) return [];

  // The stage shows every candidate and its arrows, with the cell as it was before them.
  const { length } = decision.candidates;
  const weighing = { ...event, type: 'cell-read' as const, weighed: length, weighedBefore: length };
  const asking = { ...written, time: trace.actions[first] - 1, event: weighing };
  const opening =
    isWeighing(decision) || frame.event.type !== 'cell-opened'
      ? undefined
      : readsQuestion(frame, grid, event);
  const later = [winnerQuestion(trace, event), valueQuestion(trace, event)];
  return [opening, ...later.map((question) => question && { ...question, frame: asking })].filter(
    (question) => question !== undefined,
  );
}
