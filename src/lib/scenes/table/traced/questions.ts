import {
  endOf,
  Flag,
  frameAt,
  hasFlag,
  indexOf,
  inSentence,
  keyOf,
  Kind,
  MOST_STEPPED,
  nameAt,
  NONE,
  Tag,
  tagAt,
  valueAt,
  workingOf,
  workingText,
  type Grid,
  type ProgramFrame,
  type ProgramTrace,
  type Read,
} from '../../../program';
import { numberQuestion } from '../../../quiz/number-question';
import { choiceQuestion, pickQuestion, type PredictQuestion } from '../../../quiz/question';
import { listed } from '../../../base/numbers';
import { pushedRead } from './marks';
import { nameOfRead } from './read-words';
import { lineAt, sourceAt } from './working';

/** Asked only where the line and the cell's own indices are enough to tell. */
function whichCells(
  { trace, place }: ProgramFrame,
  step: number,
  grid: Grid,
  entry: number,
  reads: Read[],
): PredictQuestion<ProgramFrame>[] {
  const { run } = trace;
  const { dataflow, sites, source } = run;
  const { indices } = sites[dataflow.sites[entry]];
  const index = indexOf(run, dataflow.containers[entry], dataflow.keys[entry]);
  const line = sourceAt(run, lineAt(run, entry));
  const isPlain = (read: Read) => {
    const text = source.slice(...sites[dataflow.sites[read.entry]].span);
    const names = text.replace(/^[^[]*/, '').match(/[A-Za-z_]\w*/g) ?? [];
    const isOnLine =
      tagAt(dataflow, read.entry) === Tag.read &&
      endOf(dataflow, read.entry) === entry &&
      line.includes(text);
    return (
      isOnLine &&
      text.includes('[') &&
      read.place !== NONE &&
      read.place !== place &&
      names.every((name) => indices.includes(name))
    );
  };
  // Each index must be a bare variable, for its value to be the index.
  const isBare = line.replace(/\s/g, '').includes(`[${indices.join('][')}]=`);
  if (grid.passes || !isBare || indices.length !== index.length || !reads.every(isPlain)) return [];
  const wording = {
    id: `reads-at-${step}`,
    prompt: `Which cells does ${nameAt(run, entry)} read?`,
    hint: 'Put the indices into each pair of square brackets.',
    worked: `It reads ${listed(reads.map((read) => nameAt(run, read.entry)))}.`,
  };
  const question = pickQuestion(
    wording,
    'Pick them in the table, then check.',
    reads.map((read) => keyOf(grid, read.place)),
  );
  return [
    {
      ...question,
      setting: `With ${listed(indices.map((name, at) => `${name} = ${index[at]}`))}, it runs ${line}`,
    },
  ];
}

function whatValue(
  { run }: ProgramTrace,
  step: number,
  entry: number,
  reads: Read[],
): PredictQuestion<ProgramFrame>[] {
  const { kind, number, text } = valueAt(run, entry);
  const name = nameAt(run, entry);
  const cells = reads.filter((read) => tagAt(run.dataflow, read.entry) === Tag.read);
  const isDirect = reads.every((read) => endOf(run.dataflow, read.entry) === entry);
  const known = workingOf(run, entry, entry - 1);
  const shown = workingText({
    ...known,
    forms: isDirect ? known.forms.slice(0, 1) : known.forms.slice(-1),
  });
  const held = cells.map(
    (read) => `${nameOfRead(run, read.entry)} is ${inSentence(valueAt(run, read.entry))}`,
  );
  // A value that is only handed on from a variable leaves nothing to work out.
  if (!isDirect && shown.endsWith(`= ${inSentence(valueAt(run, entry))}`)) return [];
  const wording = {
    id: `value-at-${step}`,
    prompt: `What is ${name} after this line?`,
    hint: 'Put the values of the outlined cells into the line.',
    worked: `${workingText(workingOf(run, entry, entry))}.`,
  };
  const setting =
    isDirect && held.length > 0 ? `It runs ${shown}, where ${listed(held)}.` : `It runs ${shown}.`;
  if (kind === Kind.boolean)
    return [{ ...choiceQuestion(wording, ['True', 'False'], text), setting }];
  if (!(Math.abs(number) < 1e12)) return [];
  return [
    {
      ...numberQuestion(wording, number, Number.isInteger(number) ? 'whole' : 'hundredths'),
      setting,
    },
  ];
}

/** As a cell is opened: which cells it reads. Once they are read: its value. */
export function questionsAt(trace: ProgramTrace, step: number): PredictQuestion<ProgramFrame>[] {
  const frame = frameAt(trace, step);
  const { event } = frame;
  if (!trace.grid || !('reads' in event) || event.reads.length > MOST_STEPPED) return [];
  const { type, entry, reads, shown } = event;
  if (hasFlag(trace.run.dataflow, entry, Flag.indirect)) return [];
  const isPushed = pushedRead(trace, entry, reads);
  if (type === 'cell-opened' && !isPushed) return whichCells(frame, step, trace.grid, entry, reads);
  return type === 'cell-read' && shown === reads.length ? whatValue(trace, step, entry, reads) : [];
}
