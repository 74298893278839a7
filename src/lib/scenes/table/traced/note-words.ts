/** What is said of the usual bugs. */
import { LANGUAGE_NAMES } from '../../../trace/program-run';
import { nameAt, type Note, type Run } from '../../../program';

/** The note for the step at which the bug happens. */
export function noteInWords(run: Run, { kind, entry, line }: Omit<Note, 'step'>): string {
  const name = nameAt(run, entry);
  return {
    'read-before-write': `Note: ${name} is written only later, so this is its starting value.`,
    'negative-index': `Note: the index was negative, so ${LANGUAGE_NAMES[run.language]} counted from the end, to ${name}.`,
    'self-read': `Note: ${name} reads itself before it is worked out, so this is its starting value.`,
    'shared-rows': `Note: line ${line} put one object in several places, so this write changes them all.`,
  }[kind];
}

/** The note for the first or last step, which says where the bug happens. */
export function noteInBrief({ kind, line, step }: Note): string {
  return {
    'read-before-write': `Note: at step ${step}, line ${line} reads a cell that is written only later.`,
    'negative-index': `Note: at step ${step}, line ${line} uses a negative index, which counts from the end.`,
    'self-read': `Note: at step ${step}, line ${line} reads the cell that it is working out.`,
    'shared-rows': `Note: line ${line} puts one object in several places, so a write to one changes them all.`,
  }[kind];
}
