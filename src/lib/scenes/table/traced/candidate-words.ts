/** What is said of a candidate as it is weighed. */
import { shortened } from '../../../base/text';
import {
  nameAt,
  readsAt,
  reasonOfCandidate,
  reasonOfWrite,
  type Condition,
  type Grid,
  type ProgramFrame,
  type ProgramTrace,
  type Run,
} from '../../../program';
import { counted } from '../../../trace/numbers';
import { sentences } from '../../sentences';
import { candidateInHand, quotedTitleOf, type ShownCandidate, type WriteEvent } from './candidates';
import { originInWords } from './origin-words';
import { testInWords } from './test-words';

/** A longer calculation is left to the line of working. */
export const LONGEST_CALCULATION = 64;

/** A candidate's forms as one equation, with as many of them as fit. */
export function calculationOf({ forms }: ShownCandidate): string {
  const choices = [forms, [forms[0], ...forms.slice(1).slice(-1)], forms.slice(-1)];
  const texts = choices.map((some) => some.join(' = '));
  const fitting = texts.find(({ length }) => length <= LONGEST_CALCULATION);
  return fitting ?? shortened(texts[texts.length - 1], LONGEST_CALCULATION);
}

const isSameTest = (one?: Condition, other?: Condition) =>
  one?.statement === other?.statement && one?.clauses[0].span === other?.clauses[0].span;

/** The test of a whole write. If the write is one of several, its test is told with its candidate. */
export function reasonOfLine(trace: ProgramTrace, { decision }: WriteEvent) {
  const { candidates, firstNew, isFirst } = decision;
  const hasRuledOut = candidates.slice(firstNew).some(({ ruledOutBy }) => ruledOutBy);
  return isFirst && !hasRuledOut ? reasonOfWrite(trace.run, decision) : undefined;
}

export function offerInWords(run: Run, shown: ShownCandidate, { decision }: WriteEvent): string {
  const { name, counter, position } = shown;
  const calculation = calculationOf(shown);
  if (decision.rule === 'sum') {
    if (name) return `${quotedTitleOf(shown)} adds ${calculation}.`;
    if (counter) return `With ${counter}, it adds ${calculation}.`;
    return position === 0 ? `It starts from ${calculation}.` : `It adds ${calculation}.`;
  }
  if (
    decision.rule === 'update' &&
    run.sites[shown.candidate.source.site].operator === '*' &&
    position > 0
  )
    return `It multiplies by ${calculation}.`;
  if (name) return `${quotedTitleOf(shown)} gives ${calculation}.`;
  if (counter) return `With ${counter}, it gets ${calculation}.`;
  if (decision.rule === 'update')
    return position === 0 ? `It starts from ${calculation}.` : `It goes on with ${calculation}.`;
  const isFirst = decision.candidates
    .slice(0, position)
    .every((one) => one.isHeld || one.ruledOutBy);
  return isFirst ? `One candidate is ${calculation}.` : `Another candidate is ${calculation}.`;
}

export function firstOriginInWords(
  frame: ProgramFrame,
  grid: Grid,
  write: number,
  entries: number[],
) {
  const reads = readsAt(frame.trace, grid, write, entries.slice(0, 2));
  return reads.map((read) => originInWords(frame, grid, write, read)).find(Boolean);
}

/** Whether the test of a candidate has not been told already, as that of its line or of its neighbour. */
export function ownReasonOf(
  trace: ProgramTrace,
  event: WriteEvent,
  { candidate, position }: ShownCandidate,
) {
  const { run } = trace;
  const { decision } = event;
  const reason = reasonOfCandidate(run, decision, candidate);
  const before = position > decision.firstNew ? decision.candidates[position - 1] : undefined;
  const told = [
    !trace.isPushing ? reasonOfLine(trace, event) : undefined,
    before && reasonOfCandidate(run, decision, before),
  ];
  return told.some((one) => isSameTest(one, reason)) ? undefined : reason;
}

function ruledOutInWords(run: Run, shown: ShownCandidate): string {
  const { name, counter, candidate, forms } = shown;
  const title = name || counter ? quotedTitleOf(shown) : shortened(forms[0], LONGEST_CALCULATION);
  return sentences(testInWords(run, candidate.ruledOutBy), `That rules out ${title}.`);
}

export function candidateInWords(
  frame: ProgramFrame,
  grid: Grid,
  event: WriteEvent,
  shown: ShownCandidate,
) {
  const { trace } = frame;
  const { run } = trace;
  const { candidate, reads } = shown;
  if (candidate.ruledOutBy) return ruledOutInWords(run, shown);
  const reason = testInWords(run, ownReasonOf(trace, event, shown));
  return sentences(
    reason,
    offerInWords(run, shown, event),
    candidate.lostContest && 'That does not beat the best so far.',
    !reason &&
      !(shown.name && shown.forms[0] === nameAt(run, event.entry)) &&
      firstOriginInWords(frame, grid, event.entry, reads),
  );
}

export function weighingInWords(frame: ProgramFrame, grid: Grid, event: WriteEvent): string {
  const shown = candidateInHand(frame.trace, event);
  if (shown) return candidateInWords(frame, grid, event, shown);
  const count = counted(event.weighed - event.weighedBefore, 'candidate');
  return event.decision.rule === 'sum'
    ? `It goes through ${count}, and adds up those that are possible.`
    : `It goes through ${count}, and keeps the best.`;
}
