/** A step's lines of working: the reader's own statements, with their values put in. */
import { sort } from 'd3-array';
import {
  callName,
  endOf,
  sentenceText,
  isSameRead,
  isSameValue,
  rawValueAt,
  Tag,
  tagAt,
  isWriteAction,
  leadOf,
  LIMITS,
  definitionOf,
  generalNameOf,
  isInside,
  lineOfOffset,
  oneLine,
  FEW_READS,
  siteOf,
  type Decision,
  startOf,
  type ProgramTrace,
  NONE,
  signBefore,
  valueAt,
  winnersOf,
  workingOf,
  workingText,
  type ProgramFrame,
  type Run,
  type StepRead,
  type WorkedStatement,
} from '../../../program';
import type { WorkingLine } from '../../../stage/scene';
import { toneAt, type Tone } from '../../../figures/tone';
import {
  candidateAt,
  candidateInHand,
  isSettling,
  isWeighing,
  typicalDecisionOf,
  type WriteEvent,
} from './candidates';
import { grouped, range } from '../../../base/numbers';
import { counted } from '../../../trace/numbers';
import { plainLine } from '../../working-line';
import { toneOf } from './marks';
import { workingOfSkip } from './skip-words';

const MOST_EARLIER_STATEMENTS = 4;
const MOST_PRINTED_LINES = 200;
const LONGEST_PRINTED_LINE = 2000;
const LONGEST_SOURCE_LINE = 200;
/** A read that is written in fewer characters than this is never broken across lines. */
const SHORT_READ = 24;

export const lineAt = ({ sites, dataflow }: Run, entry: number) =>
  sites[dataflow.sites[entry]].line;
export const sourceAt = ({ code }: Run, line: number) =>
  code.split('\n')[line - 1]?.trim().slice(0, LONGEST_SOURCE_LINE) ?? '';

/** A write's statement as the program has it, on one line. */
export function statementText(run: Run, write: number): string {
  const { span, target, line } = siteOf(run, write);
  const isOnSeveralLines = target[1] > 0 && run.code.slice(target[0], span[1]).includes('\n');
  return isOnSeveralLines ? oneLine(run.code.slice(target[0], span[1])) : sourceAt(run, line);
}

/** `toneOfRead` gives the colour of a cell that has been shown. */
function linesOf(
  working: WorkedStatement,
  toneOfRead: (entry: number) => Tone | undefined,
): WorkingLine[] {
  return working.forms.map((terms, row) => ({
    pieces: [
      { text: row > 0 ? `  ${signBefore(working, row)} ` : leadOf(working) },
      ...terms.map(({ text, read, isChosen }) => ({
        text,
        tone: read === undefined ? undefined : toneOfRead(read),
        isStrong: isChosen,
        isWhole: read !== undefined && text.length < SHORT_READ,
      })),
    ],
  }));
}

/** The statement that a step is at, and the last entry whose value is known. */
function statementAt(trace: ProgramTrace, event: WriteEvent) {
  const { run } = trace;
  const { type, entry, decision } = event;
  if (type === 'cell-written') {
    // After a loop of updates, the one that counts is the winner's.
    const { winner, isLast, isAdjusted } = decision;
    const end = isLast && !isAdjusted && !trace.isPushing ? (winner?.write ?? entry) : entry;
    return { end, known: end };
  }
  const { candidate } = candidateInHand(trace, event) ?? {};
  if (!candidate) return { end: entry, known: NONE };
  const { statement, span } = candidate;
  const isShared = decision.candidates.some(
    (one) => one !== candidate && one.statement === statement && !one.isHeld,
  );
  if (statement !== entry && !isShared) return { end: statement, known: statement };
  const known = range(startOf(run.dataflow, statement), statement - 1).findLast(
    (value) => siteOf(run, value).span[1] <= span[1] && siteOf(run, value).role !== 'option',
  );
  return { end: statement, known: known ?? NONE };
}

/** Says where a comment would put the table or its choices into words. */
function hintOf(trace: ProgramTrace): WorkingLine[] {
  const { run, grid } = trace;
  if (!grid) return [];
  const sign = run.notation.lineComment;
  if (!definitionOf(trace)) {
    const symbols = grid.arrangement.axes.map(({ symbol }, axis) => symbol || 'ijklmnop'[axis]);
    const { name, roots } = run.tables[grid.table];
    const cell = run.containers[roots[0]].isCache
      ? `${name}(${symbols.join(', ')})`
      : `${name}[${symbols.join('][')}]`;
    return [
      plainLine(`Add a comment “${sign} ${cell}: what it holds”, and each step will say it.`, true),
    ];
  }
  const decision = typicalDecisionOf(trace);
  const worked = decision?.candidates.filter(({ isHeld }) => !isHeld) ?? [];
  if (worked.length === 0 || worked.some((one) => generalNameOf(trace, one))) return [];
  const line = lineOfOffset(run, worked[worked.length - 1].source.span[1]);
  return [plainLine(`A comment at the end of line ${line} would name its choices.`, true)];
}

/** A line keeps its spaces and is not wrapped, so that printed columns stay columns. */
function streamLines(heading: string, text: string): WorkingLine[] {
  const lines = text.trimEnd().split('\n');
  const cut = (line: string) =>
    line.length > LONGEST_PRINTED_LINE ? `${line.slice(0, LONGEST_PRINTED_LINE)}…` : line;
  const more = lines.length - MOST_PRINTED_LINES;
  return [
    plainLine(heading, true),
    ...lines
      .slice(0, MOST_PRINTED_LINES)
      .map((line) => ({ ...plainLine(cut(line)), isVerbatim: true })),
    ...(more > 0 ? [plainLine(`and ${counted(more, 'more line')}`, true)] : []),
  ];
}

export function outputLines({ output, errorOutput, isErrorOutputCut }: Run): WorkingLine[] {
  const heading = isErrorOutputCut
    ? `Standard error, up to its limit of ${grouped(LIMITS.errorOutput)} bytes`
    : 'Standard error';
  return [
    ...(output.trim() ? streamLines('Output', output) : [plainLine('It printed nothing.', true)]),
    ...(errorOutput.trim() ? streamLines(heading, errorOutput) : []),
  ].map((line) => ({ ...line, isDetail: true }));
}

/** The working, and the line of the program that it belongs to. */
export function workingAt({ trace, event, time }: ProgramFrame): {
  working: WorkingLine[];
  line: number;
} {
  const { run, actions, answer } = trace;
  if (event.type === 'program-ended') {
    const line = run.ending?.line ?? (answer ? lineAt(run, answer.print) : 0);
    const stopped = run.ending?.line
      ? [plainLine(`It stopped at line ${line}`, true), plainLine(sourceAt(run, line))]
      : [];
    const printed = line && !run.ending ? [plainLine(sourceAt(run, line))] : [];
    return { working: [...stopped, ...printed, ...outputLines(run)], line };
  }
  if (event.type === 'table-found') {
    const write = actions.findLast(isWriteAction);
    const line = write === undefined ? 0 : lineAt(run, write);
    const hint = hintOf(trace);
    if (hint.length > 0 || write === undefined || !line) return { working: hint, line };
    return {
      working: [plainLine(`Line ${line} writes to it`, true), plainLine(statementText(run, write))],
      line,
    };
  }
  if (event.type === 'cell-skipped')
    return { working: workingOfSkip(run, event.tests), line: lineAt(run, time) };
  if ('call' in event) {
    const { type, call, entry } = event;
    const result = type === 'call-opened' ? '?' : sentenceText(valueAt(run, entry));
    // A hit in `functools`' cache runs none of the function's lines.
    const { names } = run.containers[run.dataflow.containers[entry]];
    const definition = run.sites.find(({ role, name }) => role === 'enter' && name === names[0]);
    const line =
      lineAt(run, type === 'call-opened' ? call.argumentsEnd : entry) || (definition?.line ?? 0);
    return { working: [plainLine(`${callName(run, call)} = ${result}`)], line };
  }
  return workingIn(trace, event);
}

function workingIn(trace: ProgramTrace, event: WriteEvent) {
  const { run } = trace;
  const { dataflow } = run;
  const { type, reads, decision, weighed } = event;
  const { end, known } = statementAt(trace, event);
  const { candidate } = candidateInHand(trace, event) ?? {};
  const isOfCandidate = candidate && type === 'cell-read' && !candidate.ruledOutBy;
  const line = isOfCandidate ? lineOfOffset(run, candidate.span[0]) : lineAt(run, end);
  const position = (entries: number[], entry: number) =>
    entries.findIndex((read) => isSameRead(dataflow, read, entry));

  function toneOfRead(entry: number): Tone | undefined {
    if (type === 'cell-opened') return undefined;
    if (!isWeighing(decision)) {
      const at = position(
        reads.map((read) => read.entry),
        entry,
      );
      return at < 0 ? undefined : toneOf(reads, at);
    }
    const at = decision.candidates.findIndex(
      ({ statement, span }, one) =>
        one < weighed && statement === end && isInside(siteOf(run, entry).span, span),
    );
    return at < 0 ? undefined : toneAt(at);
  }
  // The list of candidates has the statements that fed a decision. One formula has them here.
  const feeding =
    isWeighing(decision) || type === 'cell-opened' ? [] : withWinnersLast(run, end, reads);
  const own = linesOf(workingOf(run, end, known), toneOfRead);
  if (isSettling(event) && own.length > 1) own.splice(-1, 0, ...termLines(trace, decision));
  const adjusting = isSettling(event) && decision.isAdjusted ? adjustingLines(run, end) : [];
  return { working: [...feedingLines(run, end, feeding), ...adjusting, ...own], line };
}

/** A low pane has room for only the last statement that fed a write, so that must be one that counted. */
function withWinnersLast(run: Run, write: number, reads: StepRead[]): StepRead[] {
  const winners = winnersOf(run, write, { isWanted: () => true }).map(({ entry }) => entry);
  const hasLosers = winners.length < Math.min(reads.length, FEW_READS);
  return hasLosers ? sort(reads, ({ entry }) => Number(winners.includes(entry))) : reads;
}

/** The statement that changed a winner or a sum in the variable that a write stores, as `best += 1` does. */
function adjustingLines(run: Run, write: number): WorkingLine[] {
  const { dataflow } = run;
  return range(startOf(dataflow, write), write - 1)
    .filter((entry) => tagAt(dataflow, entry) === Tag.link)
    .map((entry) => dataflow.links[entry])
    .filter((source) => siteOf(run, source).role === 'assign')
    .filter((source) => isSameValue(rawValueAt(dataflow, source), rawValueAt(dataflow, write)))
    .slice(-1)
    .map((source) => plainLine(workingText(workingOf(run, source, source)), true));
}

/** A sum that was gathered in a variable, written out term by term. */
function termLines(trace: ProgramTrace, decision: Decision): WorkingLine[] {
  const { rule, candidates, isAdjusted, write } = decision;
  const isGathered =
    rule === 'sum' && !isAdjusted && candidates.every(({ statement }) => statement !== write);
  if (!isGathered || candidates.length > FEW_READS) return [];
  const terms = [...candidates.keys()]
    .map((position) => candidateAt(trace, decision, position))
    .filter(({ candidate }) => !candidate.ruledOutBy);
  // Terms that are rounded might not add up to the rounded sum.
  const isExact = terms.every(({ value }) => value && /^\d+(\/\d+)?$/.test(value));
  if (terms.length < 2 || !isExact) return [];
  const pieces = terms.flatMap(({ value = '', tone }, at) => [
    { text: at === 0 ? '  = ' : ' + ' },
    { text: value, tone },
  ]);
  return [{ pieces }];
}

/** The earlier statements that made some reads on the way to a statement. */
function feedingLines(run: Run, end: number, reads: StepRead[]): WorkingLine[] {
  const ends = new Set(reads.map(({ entry }) => endOf(run.dataflow, entry)));
  const statements = [...ends].filter((statement) => statement < end);
  const texts = statements
    .slice(-MOST_EARLIER_STATEMENTS)
    .map((statement) => workingText(workingOf(run, statement, statement)));
  const leftOut = statements.length > texts.length ? ['…'] : [];
  return [...leftOut, ...texts].map((text) => plainLine(text, true));
}

/** All the working of one write, with no colours. */
export const workingOfWrite = (run: Run, entry: number, reads: StepRead[]) => ({
  working: [
    ...feedingLines(run, entry, reads),
    ...linesOf(workingOf(run, entry, entry), () => undefined),
  ],
  line: lineAt(run, entry),
});
