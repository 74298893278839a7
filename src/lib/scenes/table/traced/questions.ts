import { listed } from '../../../base/numbers';
import {
  endOf,
  Flag,
  hasFlag,
  indexOf,
  sentenceText,
  keyOf,
  Kind,
  MOST_READ_STEPS,
  nameAt,
  NONE,
  Tag,
  tagAt,
  valueAt,
  workingOf,
  workingText,
  type Grid,
  type ProgramFrame,
  type StepRead,
  type Run,
} from '../../../program';
import type { CellQuestion, ReadsQuestion, ValueQuestion } from '../questions';
import { pushedRead } from './marks';
import { nameOfRead } from './read-words';
import { lineAt, sourceAt, type WriteEvent } from './working';

/** Asked only where the line and the cell's own indices are enough to tell. */
function readsQuestion(
  { trace: { run }, place }: ProgramFrame,
  grid: Grid,
  { entry, reads }: WriteEvent,
  step: number,
): ReadsQuestion | undefined {
  const { dataflow, sites, source } = run;
  const variables = sites[dataflow.sites[entry]].indices;
  const index = indexOf(run, dataflow.containers[entry], dataflow.keys[entry]);
  const line = sourceAt(run, lineAt(run, entry));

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
    id: `reads-at-${step}`,
    cellName: nameAt(run, entry),
    setting: `With ${values}, it runs ${line}`,
    hint: 'Put the indices into each pair of square brackets.',
    worked: `It reads ${listed(reads.map((read) => nameAt(run, read.entry)))}.`,
    readKeys: reads.map((read) => keyOf(grid, read.place)),
  };
}

function valueQuestion(
  run: Run,
  { entry, reads }: WriteEvent,
  step: number,
): ValueQuestion | undefined {
  const value = valueAt(run, entry);
  const readsOnItsLine = reads.every((read) => endOf(run.dataflow, read.entry) === entry);
  const working = workingOf(run, entry, entry - 1);
  const forms = readsOnItsLine ? working.forms.slice(0, 1) : working.forms.slice(-1);
  const statement = workingText({ ...working, forms });
  // A value that is only handed on from a variable leaves nothing to work out.
  if (!readsOnItsLine && statement.endsWith(`= ${sentenceText(value)}`)) return undefined;

  const valuesRead = reads
    .filter((read) => tagAt(run.dataflow, read.entry) === Tag.read)
    .map((read) => `${nameOfRead(run, read.entry)} is ${sentenceText(valueAt(run, read.entry))}`);
  return {
    id: `value-at-${step}`,
    cellName: nameAt(run, entry),
    setting:
      readsOnItsLine && valuesRead.length > 0
        ? `It runs ${statement}, where ${listed(valuesRead)}.`
        : `It runs ${statement}.`,
    hint: 'Put the values of the outlined cells into the line.',
    worked: `${workingText(workingOf(run, entry, entry))}.`,
    value:
      value.kind === Kind.boolean
        ? { text: value.text, choices: [run.notation.true, run.notation.false] }
        : value.number,
    isAfterLine: true,
  };
}

/** As a cell is opened, asks which cells it reads. Once they are read, asks for its value. */
export function questionAt(frame: ProgramFrame, step: number): CellQuestion | undefined {
  const { trace, event } = frame;
  if (!trace.grid || !('reads' in event)) return undefined;
  const { type, entry, reads, shown } = event;
  if (reads.length > MOST_READ_STEPS || hasFlag(trace.run.dataflow, entry, Flag.indirect))
    return undefined;
  if (type === 'cell-opened' && !pushedRead(trace, entry, reads))
    return readsQuestion(frame, trace.grid, event, step);
  if (type === 'cell-read' && shown === reads.length) return valueQuestion(trace.run, event, step);
  return undefined;
}
