/** What is said of a write's reads, and of its result. */
import {
  callText,
  cellName,
  Flag,
  hasFlag,
  contentIn,
  sentenceText,
  isInTest,
  isWriteEntry,
  isSameValue,
  MOST_READ_STEPS,
  nameAt,
  NONE,
  noteOn,
  notesOf,
  passAt,
  rawValueAt,
  START_LABEL,
  Tag,
  tagAt,
  valueAt,
  type Grid,
  type ProgramFrame,
  type ProgramTrace,
  type StepRead,
  type Run,
} from '../../../program';
import { listed } from '../../../base/numbers';
import { counted } from '../../../trace/numbers';
import { cellValueInWords } from '../words';
import { noteInWords } from './note-words';
import { sentences } from '../../sentences';
import { lineAt, type WriteEvent } from './working';

/** A caption names up to this many cells. */
const MOST_NAMED = 3;

const valueOf = (run: Run, entry: number) => sentenceText(valueAt(run, entry));
export const isCallResult = ({ sites, dataflow }: Run, entry: number) =>
  sites[dataflow.sites[entry]].role === 'call';

/** A base case that is never stored goes by its call, and not by the cell that it would have. */
export const nameOfRead = (run: Run, entry: number) =>
  isCallResult(run, entry) && hasFlag(run.dataflow, entry, Flag.unstored)
    ? callText(run, entry)
    : nameAt(run, entry);

const noteOf = (run: Run, { note, entry }: Pick<StepRead, 'note' | 'entry'>) =>
  note && noteInWords(run, { kind: note, entry, line: lineAt(run, entry) });

/** Where the value that was read came from, if the picture alone does not say. */
function originInWords(
  { trace: { run }, place }: ProgramFrame,
  grid: Grid,
  write: number,
  read: StepRead,
) {
  const { dataflow } = run;
  if (hasFlag(dataflow, read.entry, Flag.unstored))
    return 'That is a default, as the cell is not stored.';
  if (read.place === NONE)
    return run.tableOf[dataflow.containers[read.entry]] === grid.table
      ? undefined
      : 'That is in another table.';
  const held = contentIn(run, grid, read.place, write - 1);
  if (held && !isSameValue(held, rawValueAt(dataflow, read.entry)))
    return 'The cell has changed since then.';
  if (read.place === place) return 'That is its own value so far.';
  if (!grid.passes || place === NONE) return undefined;
  const pass = passAt(grid, read.place);
  const { start, label } = grid.passes.passes[pass];
  const link = dataflow.links[read.entry];
  if (pass === passAt(grid, place))
    return isWriteEntry(dataflow, link) && link >= start
      ? 'This pass has already set it.'
      : undefined;
  if (label === START_LABEL) return 'That is its value from the start.';
  return pass === passAt(grid, place) - 1
    ? 'That is as the pass before left it.'
    : 'That is as an earlier pass left it.';
}

export function readInWords(
  frame: ProgramFrame,
  grid: Grid,
  { entry: write, reads, shown }: WriteEvent,
) {
  const { run } = frame.trace;
  const { dataflow } = run;
  if (reads.length > MOST_READ_STEPS) {
    const noted = reads.find(({ note }) => note);
    const names = listed(reads.slice(-MOST_NAMED).map(({ entry }) => nameOfRead(run, entry)));
    return sentences(`It reads many cells, among them ${names}.`, noted && noteOf(run, noted));
  }
  const read = reads[shown - 1];
  const { entry } = read;
  const name = nameAt(run, entry);
  if (tagAt(dataflow, entry) === Tag.range)
    return `It reads the range ${name}, which is ${counted(dataflow.values[entry] - dataflow.keys[entry], 'cell')}.`;
  const value = valueOf(run, entry);
  if (isCallResult(run, entry)) {
    const call = callText(run, entry);
    if (hasFlag(dataflow, entry, Flag.unstored))
      return `The call ${call} returned ${value}. It is a base case, and is not stored.`;
    return call === name
      ? `The call ${call} returned ${value}.`
      : `The call ${call} returned ${name}: ${value}.`;
  }
  return sentences(
    isInTest(run, entry) ? `It tests ${name}: ${value}.` : `It reads ${name}: ${value}.`,
    noteOf(run, read) ?? originInWords(frame, grid, write, read),
  );
}

function changeInWords(run: Run, { entry, reads }: WriteEvent): string {
  const { dataflow } = run;
  const name = nameAt(run, entry);
  const value = valueOf(run, entry);
  const line = lineAt(run, entry);
  if (hasFlag(dataflow, entry, Flag.indirect))
    return reads.length > 0
      ? `So ${name} is now ${value}.`
      : `After line ${line}, ${name} is ${value}.`;
  if (reads.length === 0)
    return line ? `Line ${line} sets ${name} to ${value}.` : `${name} is set to ${value}.`;
  const oldValue = reads.findLast(
    (read) => read.isOwn && dataflow.links[read.entry] === dataflow.links[entry],
  );
  if (!oldValue) return cellValueInWords(name, value);
  return isSameValue(rawValueAt(dataflow, oldValue.entry), rawValueAt(dataflow, entry))
    ? `So ${name} stays ${value}.`
    : `So ${name} goes from ${valueOf(run, oldValue.entry)} to ${value}.`;
}

function choiceInWords(run: Run, { entry, reads }: WriteEvent): string | undefined {
  const { dataflow } = run;
  const winners = reads.filter(({ winningKey }) => winningKey !== undefined);
  if (winners.length === 0) return undefined;
  const isKept =
    winners[0].isOwn &&
    isSameValue(rawValueAt(dataflow, winners[0].entry), rawValueAt(dataflow, entry));
  if (winners.length === 1 && isKept) return 'Nothing beats what it held.';
  const names = winners.map(({ entry, winningKey = 0 }) =>
    tagAt(dataflow, entry) === Tag.range
      ? cellName(run, dataflow.containers[entry], winningKey, dataflow.sites[entry])
      : nameOfRead(run, entry),
  );
  return names.length > MOST_NAMED
    ? undefined
    : `The best choice is the one through ${listed(names)}.`;
}

/** The first of the usual bugs that a write or one of its reads shows. */
function bugInWords(trace: ProgramTrace, grid: Grid, { entry, reads }: WriteEvent) {
  const { run } = trace;
  const sharedRows =
    run.sharedWrites.size > 0 &&
    notesOf(trace).find((note) => note.kind === 'shared-rows' && note.entry === entry);
  if (sharedRows) return noteInWords(run, sharedRows);
  const notedRead = reads.find(({ note }) => note);
  if (notedRead) return noteOf(run, notedRead);
  const readEntries = reads.map((read) => read.entry);
  return noteOf(run, { entry, note: noteOn(trace, grid, entry, entry, readEntries) });
}

/** A write that has reads was opened with the whole meaning, so only its first sentence is repeated. */
const meaningInWords = ({ reads }: WriteEvent, meaning: string) =>
  reads.length === 0 ? `It is ${meaning}.` : `That is ${meaning.split('. ')[0]}.`;

export function writeInWords(
  { trace }: ProgramFrame,
  grid: Grid,
  write: WriteEvent,
  meaning?: string,
) {
  const choice = choiceInWords(trace.run, write);
  const isUpdate = write.reads.some(({ isOwn }) => isOwn);
  return sentences(
    changeInWords(trace.run, write),
    choice,
    !choice && !isUpdate && meaning && meaningInWords(write, meaning),
    bugInWords(trace, grid, write),
  );
}
