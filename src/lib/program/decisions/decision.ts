/**
 * A decision is how a cell got its value: every candidate, and what was made of them. A loop of
 * updates to one cell is one decision, in which each write goes on from the one before.
 */
import { Flag, hasFlag, NONE, Tag, tagAt } from '../replay/data/dataflow';
import { isSameRead, readsOf } from '../replay/data/sources';
import { isInputSite } from '../replay/records/detail-replay';
import type { Run } from '../replay/run';
import { SMALLEST_SENTINEL, valueAt } from '../replay/values';
import { isChoosing, type Candidate, type Field } from './candidate';
import { reasonFor, testOfInputs, type Clause, type Condition } from './conditions';
import { contestIn } from './contests';
import { FieldReader } from './field-reader';
import { siteOf, valuesIn } from './statement';
import { isInside } from '../log/site';
import { cellDepthOf, isTurnStart, turnAfter, turnBefore } from './turn';
import { rivalsOf, turnedAwayIn } from './turned-away';

/** How a table's writes follow from each other. Layout knows that, as it knows the passes. */
export interface Updates {
  /** The write to the same place that a write goes on from, or `NONE`. */
  earlierOf(write: number): number;
  isLast(write: number): boolean;
  /** Whether the value that a write's cell held is drawn in the row of an earlier pass. */
  isFromEarlierPass(write: number): boolean;
}

/** A decision as it stands after one of its writes. */
export interface Decision extends Field {
  write: number;
  isFirst: boolean;
  isLast: boolean;
  /** The position of the first candidate that this write brings. */
  firstNew: number;
  /** The statements before the write, in its turn. */
  statements: number[];
}

/** The candidates of at most this many earlier writes are listed one by one. */
export const MOST_EARLIER_WRITES = 100;
const MOST_READS = 50;

/**
 * The cells and ranges, of any table, that went into a candidate. Those that only decide which value
 * it takes, as in a conditional's test, may be left out.
 */
export function readsOfCandidate(run: Run, candidate: Candidate, withDeciders = true): number[] {
  const { dataflow, tableOf } = run;
  const { statement, span, write, ruledOutBy } = candidate;
  const isWanted = (container: number) => tableOf[container] >= 0;
  if (ruledOutBy) return [];
  const reads = valuesIn(run, statement, span).flatMap((entry) => {
    const tag = tagAt(dataflow, entry);
    if (!withDeciders && siteOf(run, entry).isDeciding) return [];
    if (tag === Tag.link) return readsOf(dataflow, dataflow.links[entry], isWanted, MOST_READS);
    return tag !== Tag.value && isWanted(dataflow.containers[entry]) ? [entry] : [];
  });
  // A constant, as in `if (dp[j]) dp[i] = true`, comes from the cells that were tested.
  const isWhole = statement === write && isInside(siteOf(run, write).span, span);
  if (reads.length === 0 && isWhole && !candidate.isHeld)
    return readsOf(dataflow, write, isWanted, MOST_READS);
  return reads.filter(
    (read, at) => reads.findIndex((one) => isSameRead(dataflow, one, read)) === at,
  );
}

/** Whether a candidate only stands for "nothing yet": an infinity that lost, or the 0 of a sum. */
function isPlaceholder(run: Run, candidate: Candidate, { rule, winner }: Field): boolean {
  if (candidate.result === NONE || candidate === winner) return false;
  const { number } = valueAt(run, candidate.result);
  const isEmpty = isChoosing(rule) ? Math.abs(number) >= SMALLEST_SENTINEL : number === 0;
  return isEmpty && (!!candidate.isHeld || readsOfCandidate(run, candidate).length === 0);
}

const inOrder = (left: Candidate, right: Candidate) =>
  left.write - right.write ||
  Number(!!right.isHeld) - Number(!!left.isHeld) ||
  left.statement - right.statement ||
  left.span[0] - right.span[0];

function decisionAfter(run: Run, updates: Updates, write: number, earlier?: Field): Decision {
  const isFirst = updates.earlierOf(write) === NONE;
  const isLast = updates.isLast(write);
  const before = turnBefore(run, write);
  const { statements } = before;
  const basics = { write, isFirst, isLast, statements };
  if (hasFlag(run.dataflow, write, Flag.indirect))
    return { ...basics, rule: 'only', candidates: [], firstNew: 0 };

  const isFromEarlierPass = updates.isFromEarlierPass(write);
  const reader = new FieldReader(run, write, statements, { earlier, isFromEarlierPass, isLast });
  const field = reader.fieldOf(write);
  const rivals = rivalsOf(run, write, reader.variables, field);
  const sides = isLast ? [before, turnAfter(run, write)] : [before];
  const tested = sides.flatMap((side) => (side.isOfCell ? side.statements : []));
  const turnedAway = turnedAwayIn(run, tested, rivals, write);
  const rule =
    (field.rule === 'only' && turnedAway.find((one) => one.lostContest)?.lostContest) || field.rule;
  const candidates = [...field.candidates, ...turnedAway]
    .filter((candidate) => !isPlaceholder(run, candidate, field))
    .sort(inOrder);
  const firstNew = candidates.findLastIndex((one) => one.write !== write || one.isHeld) + 1;
  return { ...field, ...basics, rule, candidates, firstNew };
}

/** With `mostEarlier` as 0, all that came before the write is one candidate. That is quicker. */
export function decisionOf(
  run: Run,
  updates: Updates,
  write: number,
  mostEarlier = MOST_EARLIER_WRITES,
): Decision {
  const writes = [write];
  while (writes.length <= mostEarlier && updates.earlierOf(writes[0]) !== NONE)
    writes.unshift(updates.earlierOf(writes[0]));
  const [first, ...later] = writes;
  return later.reduce(
    (earlier, next) => decisionAfter(run, updates, next, earlier),
    decisionAfter(run, updates, first),
  );
}

const isOfCounters = (run: Run, { statement }: Condition) =>
  siteOf(run, statement).role === 'test' &&
  !valuesIn(run, statement, siteOf(run, statement).span).some((entry) =>
    isInputSite(siteOf(run, entry)),
  );

function reasonInTurn(run: Run, statement: number, candidate: Candidate, statements: number[]) {
  const site = run.sites[candidate.source.site];
  const isContest = (clause: Clause) => !!contestIn(run, clause, site);
  const span = statement === candidate.statement ? candidate.span : siteOf(run, statement).span;
  return reasonFor(run, statement, span, { write: candidate.write, statements, isContest });
}

/** The test that let one of a write's own candidates through. */
export const reasonOfCandidate = (run: Run, { statements }: Decision, candidate: Candidate) =>
  candidate.ruledOutBy ?? reasonInTurn(run, candidate.statement, candidate, statements);

/**
 * The test that chose the line of a write, or else one of the input that came just before it. A test
 * inside a loop over candidates belongs to its candidate.
 */
export function reasonOfWrite(run: Run, decision: Decision): Condition | undefined {
  const { write } = decision;
  const site = siteOf(run, write);
  const isInnerTurn = (end: number) =>
    isTurnStart(run, end) && siteOf(run, end).loopDepth > cellDepthOf(run, write);
  const loop = decision.statements.findIndex(isInnerTurn);
  // A cell that no loop moves may also have the end of that loop's turn before among its statements.
  const isOutsideLoop = (end: number) =>
    !isInside(siteOf(run, end).span, siteOf(run, decision.statements[loop]).span);
  const statements =
    loop < 0 ? decision.statements : decision.statements.slice(0, loop).filter(isOutsideLoop);
  const isContest = (clause: Clause) => !!contestIn(run, clause, site);
  const innermost = reasonFor(run, write, site.span, { write, statements, isContest });
  const ofInputs = testOfInputs(run, statements);
  // A test of the input around one of the counters alone says more. That one is told with the candidates.
  const isAround = site.conditions.some(
    ([test]) => ofInputs && test === run.dataflow.sites[ofInputs.statement],
  );
  return innermost && !(isAround && isOfCounters(run, innermost)) ? innermost : ofInputs;
}
