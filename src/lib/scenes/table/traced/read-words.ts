/** What is said of a write's reads, and of its result. */
import {
  callText,
  cellName,
  Flag,
  hasFlag,
  heldIn,
  inSentence,
  isInTest,
  isRealWrite,
  isSameValue,
  MOST_STEPPED,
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
  type Read,
  type Run,
} from '../../../program';
import { listed } from '../../../base/numbers';
import { counted } from '../../../trace/numbers';
import { noteInWords } from './note-words';
import { sentences } from './sentences';
import { lineAt, type Writing } from './working';

const valueOf = (run: Run, entry: number) => inSentence(valueAt(run, entry));
const isCallResult = ({ sites, dataflow }: Run, entry: number) =>
  sites[dataflow.sites[entry]].role === 'call';

/** A base case that is never stored goes by its call, and not by the cell that it would have. */
export const nameOfRead = (run: Run, entry: number) =>
  isCallResult(run, entry) && hasFlag(run.dataflow, entry, Flag.unstored)
    ? callText(run, entry)
    : nameAt(run, entry);

const noteOf = (run: Run, { note, entry }: Pick<Read, 'note' | 'entry'>) =>
  note && noteInWords(run, { kind: note, entry, line: lineAt(run, entry) });

/** Whose value a read met, where the picture alone does not say. */
function originOf({ trace: { run }, place }: ProgramFrame, grid: Grid, write: number, read: Read) {
  const { dataflow } = run;
  if (hasFlag(dataflow, read.entry, Flag.unstored))
    return 'That is a default, as the cell is not stored.';
  if (read.place === NONE)
    return run.tableOf[dataflow.containers[read.entry]] === grid.table
      ? undefined
      : 'That is in another table.';
  const now = heldIn(run, grid, read.place, write - 1);
  if (now && !isSameValue(now, rawValueAt(dataflow, read.entry)))
    return 'The cell has changed since then.';
  if (read.place === place) return 'That is its own value so far.';
  if (!grid.passes || place === NONE) return undefined;
  const pass = passAt(grid, read.place);
  const { start, label } = grid.passes.passes[pass];
  const link = dataflow.links[read.entry];
  if (pass === passAt(grid, place))
    return isRealWrite(dataflow, link) && link >= start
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
  { entry: write, reads, shown }: Writing,
) {
  const { run } = frame.trace;
  const { dataflow } = run;
  if (reads.length > MOST_STEPPED) {
    const odd = reads.find(({ note }) => note);
    const some = listed(reads.slice(-3).map(({ entry }) => nameOfRead(run, entry)));
    return sentences(`It reads many cells, among them ${some}.`, odd && noteOf(run, odd));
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
    noteOf(run, read) ?? originOf(frame, grid, write, read),
  );
}

function changeInWords(run: Run, { entry, reads }: Writing): string {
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
  const own = reads.findLast(
    (read) => read.isOwn && dataflow.links[read.entry] === dataflow.links[entry],
  );
  if (!own) return `So ${name} is ${value}.`;
  return isSameValue(rawValueAt(dataflow, own.entry), rawValueAt(dataflow, entry))
    ? `So ${name} stays ${value}.`
    : `So ${name} goes from ${valueOf(run, own.entry)} to ${value}.`;
}

function choiceInWords(run: Run, { entry, reads }: Writing): string | undefined {
  const { dataflow } = run;
  const winners = reads.filter(({ wonKey }) => wonKey !== undefined);
  if (winners.length === 0) return undefined;
  const isKept =
    winners[0].isOwn &&
    isSameValue(rawValueAt(dataflow, winners[0].entry), rawValueAt(dataflow, entry));
  if (winners.length === 1 && isKept) return 'Nothing beats what it held.';
  const names = winners.map(({ entry, wonKey = 0 }) =>
    tagAt(dataflow, entry) === Tag.range
      ? cellName(run, dataflow.containers[entry], wonKey, dataflow.sites[entry])
      : nameOfRead(run, entry),
  );
  return names.length > 3 ? undefined : `The best choice is the one through ${listed(names)}.`;
}

export function writeInWords(
  { trace }: ProgramFrame,
  grid: Grid,
  writing: Writing,
  meaning?: string,
) {
  const { run } = trace;
  const { entry, reads } = writing;
  const choice = choiceInWords(run, writing);
  const isPlain = !choice && !reads.some(({ isOwn }) => isOwn);
  const gist = reads.length === 0 ? `It is ${meaning}.` : `That is ${meaning?.split('. ')[0]}.`;
  const own = {
    entry,
    note: noteOn(
      trace,
      grid,
      entry,
      entry,
      reads.map((read) => read.entry),
    ),
  };
  const odd = [...reads, own].find(({ note }) => note);
  const shared =
    run.sharedWrites.size > 0 &&
    notesOf(trace).find((note) => note.kind === 'shared-rows' && note.entry === entry);
  return sentences(
    changeInWords(run, writing),
    choice,
    isPlain && meaning && gist,
    shared ? noteInWords(run, shared) : odd && noteOf(run, odd),
  );
}
