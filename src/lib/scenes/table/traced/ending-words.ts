/** What is said at a traced program's last step, and of a run that went wrong. */
import {
  cellName,
  endingInWords,
  isInTest,
  Kind,
  LIMITS,
  notesOf,
  partsOf,
  placesOnPath,
  sentenceText,
  valueIn,
  winningPath,
  type ProgramTrace,
  type Run,
} from '../../../program';
import { grouped } from '../../../base/numbers';
import { counted } from '../../../trace/numbers';
import { PATH_IN_WORDS } from '../words';
import { choicesInWords } from './choice-words';
import { answerPlaceOf } from './marks';
import { noteInBrief } from './note-words';
import { sentences } from '../../sentences';

/** A caption quotes the output if that is one line of up to this many characters. */
const LONGEST_QUOTED = 40;

function missingCellInWords(run: Run): string | undefined {
  const { missingCell, containers } = run;
  if (!missingCell) return undefined;
  const { isDict, hasRows } = containers[missingCell.container];
  const name = cellName(run, missingCell.container, missingCell.key, missingCell.site);
  if (isDict) return `It asked for ${name}, which has not been stored.`;
  const key = Number(partsOf(run, missingCell.container, missingCell.key)[0]);
  const last = grouped(missingCell.length - 1);
  const isPastEnd =
    missingCell.length > 0 && (key >= missingCell.length || key < -missingCell.length);
  const end = hasRows ? `The last row there is ${last}.` : `The last index there is ${last}.`;
  return sentences(`It asked for ${name}, which is off the table.`, isPastEnd && end);
}

export function outputInWords(run: Run): string {
  const output = run.output.trim();
  if (!output) return 'The program ends, and has printed nothing.';
  if (output.length <= LONGEST_QUOTED && !output.includes('\n'))
    return `The program prints ${output}.`;
  return `The program prints ${counted(output.split('\n').length, 'line')}.`;
}

function answerInWords(trace: ProgramTrace): string | undefined {
  const { run, grid, answer } = trace;
  if (!answer) return undefined;
  const name = cellName(run, answer.container, answer.key, run.dataflow.sites[answer.entry]);
  const { line } = run.sites[run.dataflow.sites[answer.print]];
  const isOneLine = !run.output.trim().includes('\n');
  const value = grid && valueIn(run, grid, answerPlaceOf(trace), answer.print);
  const held = value && sentenceText(value);
  const isPrinted =
    !value ||
    !Number.isFinite(value.number) ||
    value.kind === Kind.float ||
    run.output.split(/\s+/).includes(value.text);
  const ofSeveralLines =
    line === 0
      ? `The Call’s value, which is printed last, comes from ${name}.`
      : `What line ${line} prints comes from ${name}.`;
  return sentences(
    isOneLine ? `That comes from ${name}.` : ofSeveralLines,
    !isPrinted &&
      (isInTest(run, answer.entry)
        ? `That cell holds ${held}, and a test of it chose what to print.`
        : `That cell itself holds ${held}.`),
    choicesInWords(trace) ??
      (!!grid && placesOnPath(run, grid, winningPath(trace)).length > 2 && PATH_IN_WORDS),
  );
}

export function endInWords(trace: ProgramTrace): string {
  const { run, grid } = trace;
  const [note] = notesOf(trace);
  if (!run.ending)
    return sentences(outputInWords(run), note ? noteInBrief(note) : answerInWords(trace));
  const { line } = run.ending;
  return sentences(
    line ? `The program stopped at line ${line}.` : 'The program stopped.',
    missingCellInWords(run),
    grid && 'Step back to see how it got there.',
  );
}

export function faultOf({ run, grid }: ProgramTrace) {
  const { ending, isCut, output } = run;
  if (ending) return { message: endingInWords(ending), line: ending.line };
  if (!grid) {
    const message = sentences(
      'This program ran, but no table was found in it.',
      !output.trim() && 'It printed nothing either. If it only defines a function, give a call.',
    );
    return { message, line: 0 };
  }
  if (!isCut) return undefined;
  const message = `The trace stops at the limit of ${grouped(LIMITS.records)} events. The program ran on, and its output is whole.`;
  return { message, line: 0 };
}
