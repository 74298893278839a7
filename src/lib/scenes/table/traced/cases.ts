/** The list beside a traced table: the candidates of the cell in hand, or what the path chose. */
import {
  decisionAt,
  definitionOf,
  frameAt,
  generalNameOf,
  NONE,
  stepsOfCell,
  isChoosing,
  nameAt,
  placeAt,
  siteOf,
  stretchesOf,
  type Candidate,
  type Decision,
  type ProgramFrame,
  type ProgramTrace,
} from '../../../program';
import { toneAt } from '../../../figures/tone';
import type { CellCase, CellCases } from '../picture';
import {
  candidateAt,
  isWeighing,
  nameOfCandidate,
  titleOf,
  typicalDecisionOf,
  winnerOf,
  type ShownCandidate,
  type WriteEvent,
} from './candidates';
import { reasonOfLine } from './candidate-words';
import { toldChoicesOf, withoutStart, type ToldChoice } from './choice-words';
import { answerPlaceOf, PATH_TONE } from './marks';
import { casesOfSkip } from './skip-words';
import { testInBrief } from './test-words';

function stateOf({ candidate, position }: ShownCandidate, event: WriteEvent): CellCase['state'] {
  const { decision, weighed, type } = event;
  if (position >= weighed) return 'waiting';
  if (candidate.ruledOutBy) return 'impossible';
  const hasWon = type === 'cell-written' && candidate === decision.winner;
  return hasWon && isChoosing(decision.rule) ? 'won' : 'weighed';
}

function caseOf(
  trace: ProgramTrace,
  shown: ShownCandidate,
  state: CellCase['state'],
  isFirstTerm: boolean,
): CellCase {
  const { tone, forms, value, candidate } = shown;
  // A card may cut a long comment short, so what tells it from the others comes first.
  const title = shown.isNameShared ? `${shown.counter}: ${shown.name}` : titleOf(shown);
  const isStart =
    isFirstTerm &&
    shown.reads.length === 0 &&
    !candidate.ruledOutBy &&
    !shown.counter &&
    !nameOfCandidate(trace, candidate);
  const name = isStart ? 'starting value' : title;
  const test = candidate.ruledOutBy && testInBrief(trace.run, candidate.ruledOutBy);
  const [formula = ''] = forms.filter(
    (form) => form !== name && (form !== value || form === forms[0]),
  );
  return {
    name,
    tone,
    state,
    formula: test ? (test.found ?? test.outcome) : formula,
    withValues: forms.length > 2 && forms[1] !== formula ? forms[1] : undefined,
    value: state === 'waiting' ? undefined : value,
  };
}

/** The decision as the cell's last write leaves it, if that only adds candidates to this one's. */
function wholeDecisionOf(trace: ProgramTrace, { entry, decision }: WriteEvent): Decision {
  const { run, grid, isPushing } = trace;
  const last = grid && !decision.isLast && grid.lastWrites[placeAt(run, grid, entry)];
  if (!last || isPushing) return decision;
  const whole = decisionAt(trace, last);
  const isInWhole = ({ statement }: Candidate, at: number) =>
    whole.candidates[at]?.statement === statement;
  return decision.candidates.every(isInWhole) ? whole : decision;
}

function casesOfWrite(trace: ProgramTrace, event: WriteEvent): CellCases {
  const { run } = trace;
  const whole = wholeDecisionOf(trace, event);
  const { entry, decision, type, weighed, weighedBefore } = event;
  const winner = type === 'cell-written' && weighed === weighedBefore && winnerOf(trace, decision);
  const inHand = weighed > weighedBefore ? weighed - 1 : undefined;
  const reason = reasonOfLine(trace, event);
  return {
    title: nameAt(run, entry),
    test: reason && testInBrief(run, reason),
    count: whole.candidates.length,
    caseAt(position) {
      const isToCome = position >= decision.candidates.length;
      const shown = candidateAt(trace, isToCome ? whole : decision, position);
      const isFirstTerm = whole.rule === 'sum' && position === 0;
      return caseOf(trace, shown, stateOf(shown, event), isFirstTerm);
    },
    lit: winner && isWeighing(decision) ? winner.position : inHand,
    followed: Math.max(
      0,
      decision.candidates.findLastIndex(({ ruledOutBy }, at) => at < weighed && !ruledOutBy),
    ),
    isSolved: type === 'cell-written',
  };
}

/** Before any cell is in hand, the list has the candidates as the program writes them. */
function casesInGeneral(trace: ProgramTrace, decision: Decision): CellCases {
  const { run } = trace;
  const written = (span: [number, number]) => run.code.slice(...span).replace(/\s+/g, ' ');
  const sources = new Map(
    decision.candidates
      .filter(({ isHeld }) => !isHeld)
      .map((candidate) => [`${candidate.source.span}`, candidate]),
  );
  const candidates = [...sources.values()];
  return {
    title: written(siteOf(run, decision.write).target) || (definitionOf(trace)?.cell ?? ''),
    count: candidates.length,
    caseAt(position) {
      const shown = candidateAt(trace, decision, decision.candidates.indexOf(candidates[position]));
      const formula = written((shown.candidate.carriedFrom ?? shown.candidate.source).span);
      const name = generalNameOf(trace, shown.candidate);
      return {
        name: name ?? formula,
        tone: toneAt(position),
        state: 'weighed',
        formula: name ? formula : '',
      };
    },
    isSolved: false,
  };
}

/** Where on the path a choice was made. A name that has values put in needs no items beside it. */
function detailOf(trace: ProgramTrace, { name, items, cellName, choice }: ToldChoice): string {
  if (!name || !items) return name || items ? cellName : '';
  if (stretchesOf(trace)) return items;
  const general = choice.winner && generalNameOf(trace, choice.winner);
  return general && general !== name ? cellName : `at ${items}`;
}

function casesOfPath(trace: ProgramTrace): CellCases {
  const told = withoutStart(toldChoicesOf(trace));
  return {
    title: 'What the path chose',
    count: told.length,
    caseAt(position) {
      const { name, items, cellName, value } = told[position];
      const formula = detailOf(trace, told[position]);
      return { name: name ?? items ?? cellName, tone: PATH_TONE, state: 'weighed', formula, value };
    },
    isSolved: true,
  };
}

/** The step that settled the answer's cell. Any other cell's would pass for the answer's working. */
function decisionOfAnswer(trace: ProgramTrace): WriteEvent | undefined {
  const { grid } = trace;
  const place = answerPlaceOf(trace);
  const settled = grid && place !== NONE ? stepsOfCell(trace, grid, place)?.cell : undefined;
  if (settled === undefined) return undefined;
  const { event } = frameAt(trace, settled);
  if (!('decision' in event) || event.decision.candidates.length === 0) return undefined;
  // No candidate is in hand at the end, so the winner is lit.
  return { ...event, weighedBefore: event.weighed };
}

/** A table has the list at every step or at none, so that its cells keep their size. Only the end may lack it. */
export function casesAt({ trace, event, place }: ProgramFrame): CellCases | undefined {
  const typical = typicalDecisionOf(trace);
  if (!typical) return undefined;
  if ('decision' in event) return casesOfWrite(trace, event);
  if (event.type === 'cell-skipped' && trace.grid)
    return casesOfSkip(trace, trace.grid, place, event.tests);
  if (event.type === 'call-opened' && event.call.outcome === 'stored')
    return casesInGeneral(trace, decisionAt(trace, event.entry, 1));
  if (event.type !== 'program-ended') return casesInGeneral(trace, typical);
  if (toldChoicesOf(trace).length > 0) return casesOfPath(trace);
  const ofAnswer = decisionOfAnswer(trace);
  return ofAnswer && casesOfWrite(trace, ofAnswer);
}
