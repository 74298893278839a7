/** Lines of working: the reader's own statement, with its values put in. */
import { siteOf, valueEntryOf } from '../decisions/statement';
import { Kind } from '../log/contract';
import type { Site } from '../log/site';
import { Flag, hasFlag, NONE, startOf, Tag, tagAt } from '../replay/data/dataflow';
import type { Run } from '../replay/run';
import { exactValueAt, sentenceText, valueAt, valueOf } from '../replay/values';
import { formOf, resultPart, textOf, type FormPart } from './forms';
import { nameAt, oneLine } from './names';

export interface WorkedStatement {
  /** What is assigned to, or the word that starts the line, such as "return". */
  lead: string;
  isAssigned: boolean;
  /** The statement with its cells' names, then with their values, and then its result. No form repeats. */
  forms: FormPart[][];
}

const LEADS: Partial<Record<Site['role'], string>> = { test: 'if', return: 'return' };
/** A statement that ends at one of these roles is one read and nothing else. */
const ONE_READ_ROLES: Site['role'][] = ['each', 'cache-hit', 'enter', 'row', 'call', 'read'];

function oneReadWorking(run: Run, read: number): WorkedStatement {
  const isCell = tagAt(run.dataflow, read) === Tag.read;
  return {
    lead: isCell ? nameAt(run, read) : '',
    isAssigned: isCell,
    forms: [[{ text: sentenceText(valueAt(run, read)), read }]],
  };
}

/** An indirect write shows its line as it is written, and then what the cell holds. */
function indirectWorking(run: Run, end: number, known: number): WorkedStatement {
  const { line } = run.sites[run.dataflow.sites[end]];
  const forms: FormPart[][] = [[{ text: oneLine(run.source.split('\n')[line - 1]?.trim() ?? '') }]];
  if (known >= end)
    forms.push([{ text: `${nameAt(run, end)} = ` }, resultPart(exactValueAt(run, end))]);
  return { lead: '', isAssigned: false, forms };
}

/** The form of a statement's value. That of `a += b` is written out as `a + b`. */
function valueForm(run: Run, end: number, known: number, marksChosen = false): FormPart[] {
  const { span, operator, oldValue, needsBrackets } = run.sites[run.dataflow.sites[end]];
  if (!operator) return formOf(run, end, { span, known, marksChosen });
  const left = formOf(run, end, { span: run.sites[oldValue].span, known, after: operator });
  const before = needsBrackets ? '' : operator;
  const value = formOf(run, end, { span, known, marksChosen, before });
  const right = needsBrackets ? [{ text: '(' }, ...value, { text: ')' }] : value;
  return [...left, { text: ` ${operator} ` }, ...right];
}

/** A print, a change, and a test of something other than a truth value have no result to show. */
function resultOf(run: Run, end: number): FormPart | undefined {
  const { role } = run.sites[run.dataflow.sites[end]];
  if (role === 'print' || role === 'change') return undefined;
  if (role !== 'test') return resultPart(exactValueAt(run, end));
  const outcome = run.dataflow.values[end];
  return outcome < 0 ? undefined : resultPart(valueOf(run, Kind.boolean, outcome));
}

function formsOf(run: Run, end: number, known: number): FormPart[][] {
  const isDone = known >= end;
  const forms = [valueForm(run, end, NONE)];
  if (known >= startOf(run.dataflow, end)) forms.push(valueForm(run, end, known, isDone));
  const result = isDone ? resultOf(run, end) : undefined;
  if (result) forms.push([result]);
  return forms.filter((form, at) => at === 0 || textOf(form) !== textOf(forms[at - 1]));
}

/** Whether a statement takes one part of its value, as each target of `a, b = pair` does. */
function takesOnePart(run: Run, end: number): boolean {
  const { unpackedPart, span } = siteOf(run, end);
  if (unpackedPart === 0) return false;
  // Replay may have narrowed a read of a row to that of one cell.
  const whole = valueEntryOf(run, end, span);
  return whole === NONE || exactValueAt(run, whole).text !== exactValueAt(run, end).text;
}

/**
 * A statement, as far as it is known. `known` is the last entry whose value may show. If it is before
 * the statement, only the cells' names show. If it is the statement's `end`, the result shows too.
 */
export function workingOf(run: Run, end: number, known: number): WorkedStatement {
  const { dataflow, sites, containers } = run;
  const { role, label, name } = sites[dataflow.sites[end]];
  const isWrite =
    tagAt(dataflow, end) === Tag.write && !containers[dataflow.containers[end]].isScratch;
  if (!isWrite && ONE_READ_ROLES.includes(role)) return oneReadWorking(run, startOf(dataflow, end));
  if (isWrite && hasFlag(dataflow, end, Flag.indirect)) return indirectWorking(run, end, known);
  const forms = formsOf(run, end, known);
  if (known >= end && takesOnePart(run, end)) {
    const target = isWrite ? nameAt(run, end) : label || name;
    const taken = [{ text: `${target} = ` }, resultPart(exactValueAt(run, end))];
    return { lead: '', isAssigned: false, forms: [...forms.slice(0, -1), taken] };
  }
  if (isWrite) return { lead: nameAt(run, end), isAssigned: true, forms };
  if (role === 'assign') return { lead: label || name, isAssigned: true, forms };
  return { lead: LEADS[role] ?? '', isAssigned: false, forms };
}

/** The sign that joins a form to the one before it. */
export function signBefore({ isAssigned, forms }: WorkedStatement, row: number): string {
  if (!isAssigned) return '→';
  const parts = forms.slice(Math.max(0, row - 1), row + 1).flat();
  return parts.some(({ isRounded }) => isRounded) ? '≈' : '=';
}

/** The text that stands before the first form. */
export function leadOf({ lead, isAssigned }: WorkedStatement): string {
  if (isAssigned) return `${lead} = `;
  return lead ? `${lead} ` : '';
}

export const workingText = (working: WorkedStatement) =>
  working.forms
    .map(
      (form, row) => (row > 0 ? ` ${signBefore(working, row)} ` : leadOf(working)) + textOf(form),
    )
    .join('');
