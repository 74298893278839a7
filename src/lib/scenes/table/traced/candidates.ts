/** A decision's candidates as the reader meets them: each with its name, its colour and its cells. */
import { memoize } from '../../../base/memoize';
import { range } from '../../../base/numbers';
import { toneAt, type Tone } from '../../../figures/tone';
import {
  commentedName,
  counterOf,
  decisionAt,
  isWriteAction,
  formsOfCandidate,
  generalNameOf,
  isChoosing,
  NONE,
  readsOfCandidate,
  sentenceText,
  siteOf,
  valueAt,
  type Candidate,
  type Decision,
  type ProgramFrame,
  type ProgramTrace,
  type StepRead,
} from '../../../program';

/** A step of one write: it is opened, weighs a candidate, or is done. */
export type WriteEvent = Extract<ProgramFrame['event'], { reads: StepRead[] }>;

export interface ShownCandidate {
  candidate: Candidate;
  /** Its position in the decision, from 0. */
  position: number;
  tone: Tone;
  /** What a comment calls it, or else the variable that carried it. */
  name?: string;
  /** The turn of the loop that it came up in, such as `j = 2`. */
  counter?: string;
  /** Its name is the same in every turn of that loop, so it takes the counter to tell it apart. */
  isNameShared: boolean;
  /** With its cells' names, with their values, and as its result. */
  forms: string[];
  value?: string;
  reads: number[];
}

const shownByDecision = memoize<Decision, Map<number, ShownCandidate>>(() => new Map());

/** A decision may have thousands of candidates, so each is worked out only when it is asked for. */
export function candidateAt(trace: ProgramTrace, decision: Decision, position: number) {
  const { run } = trace;
  const known = shownByDecision(decision);
  const candidate = decision.candidates[position];
  const remembered = known.get(position);
  if (remembered) return remembered;
  // Candidates of one statement come up in one turn, which so tells none of them apart.
  const sharesTurn = [position - 1, position + 1]
    .map((at) => decision.candidates[at])
    .some((other) => other?.statement === candidate.statement && !other.isHeld);
  const counter = sharesTurn ? undefined : counterOf(trace, candidate);
  const forms = formsOfCandidate(run, candidate);
  const isHeldInVariable = candidate.isHeld && siteOf(run, candidate.result).role === 'variable';
  const name = nameOfCandidate(trace, candidate) ?? (isHeldInVariable ? forms[0] : undefined);
  const shown: ShownCandidate = {
    candidate,
    position,
    tone: toneAt(position),
    name,
    counter,
    isNameShared: !!counter && !!name && name === generalNameOf(trace, candidate),
    forms: forms.length > 1 && forms[0] === name ? forms.slice(1) : forms,
    value: candidate.result === NONE ? undefined : sentenceText(valueAt(run, candidate.result)),
    reads: readsOfCandidate(run, candidate),
  };
  known.set(position, shown);
  return shown;
}

/** A variable such as `take` names its candidate. One such as `tmp` or `x` does not. */
const isWorthAName = ({ variable = '' }: Candidate) =>
  variable.length > 2 && !/^(te?mp|res|ret|ans|val|cur|cand|best|new|next|nxt)/i.test(variable);

/** What a comment calls a candidate, or else the variable that carried it. */
export const nameOfCandidate = (trace: ProgramTrace, candidate: Candidate) =>
  commentedName(trace, candidate) ??
  (isWorthAName(candidate) && !counterOf(trace, candidate) ? candidate.variable : undefined);

/** Whether there is more than one candidate to set side by side. */
export const isWeighing = ({ candidates }: Decision) => candidates.length > 1;

export const winnerOf = (trace: ProgramTrace, decision: Decision) => {
  const position = decision.winner ? decision.candidates.indexOf(decision.winner) : NONE;
  return position === NONE ? undefined : candidateAt(trace, decision, position);
};

/** The one candidate that a step weighs, if it weighs just one. */
export const candidateInHand = (
  trace: ProgramTrace,
  { decision, weighed, weighedBefore }: WriteEvent,
) => (weighed === weighedBefore + 1 ? candidateAt(trace, decision, weighedBefore) : undefined);

/** Whether a step gives the cell the value that it keeps. */
export const isSettling = ({ type, decision }: WriteEvent) =>
  type === 'cell-written' && decision.isLast;

/** The other candidates that have the winner's value. */
export function tiesOf(trace: ProgramTrace, decision: Decision): ShownCandidate[] {
  const { run } = trace;
  const { winner, candidates, rule } = decision;
  if (!winner || winner.result === NONE || !isChoosing(rule)) return [];
  const best = valueAt(run, winner.result).text;
  return [...candidates.keys()]
    .filter((at) => candidates[at] !== winner && candidates[at].result !== NONE)
    .filter((at) => valueAt(run, candidates[at].result).text === best)
    .map((at) => candidateAt(trace, decision, at));
}

/** The shortest thing that a candidate can be called by. */
export const titleOf = ({ name, counter, forms, candidate }: ShownCandidate) =>
  name ?? (candidate.isHeld ? 'its earlier value' : (counter ?? forms[0]));

/** A candidate in a sentence. The reader's own words are quoted. */
export function quotedTitleOf(shown: ShownCandidate): string {
  if (!shown.name) return titleOf(shown);
  return shown.isNameShared ? `“${shown.name}” (${shown.counter})` : `“${shown.name}”`;
}

/** This many writes, from all over the run, are tried for one that has candidates. */
const WRITES_TRIED = 40;

/** A decision with as many candidates as is usual in this table, if any has several. */
export const typicalDecisionOf = memoize((trace: ProgramTrace): Decision | undefined => {
  const { actions } = trace;
  const count = Math.min(actions.length, WRITES_TRIED);
  const decisions = range(1, count)
    .map((turn) => actions[Math.floor((turn * actions.length) / count) - 1])
    .filter(isWriteAction)
    .map((write) => decisionAt(trace, write, 1));
  return decisions.findLast(isWeighing);
});
