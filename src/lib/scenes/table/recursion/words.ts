/** The caption at each step of a call tree. */
import { grouped, listed } from '../../../base/numbers';
import {
  bracketStretchesOf,
  callNameOf,
  childrenOf,
  commentOnReturn,
  isNew,
  isRepeat,
  meaningOfCall,
  memoToOffer,
  NONE,
  plainSizeOf,
  reasonOfCall,
  reasonOfReturn,
  resultOfCall,
  sentenceText,
  statementsOf,
  type CallFrame,
  type CallPiece,
  type CallReason,
  type CallStatement,
  type CallTrace,
  type Recursion,
} from '../../../program';
import type { Narration } from '../../../stage/scene';
import { counted } from '../../../trace/numbers';
import { sentences } from '../../sentences';
import { outputInWords } from '../traced/ending-words';
import { testInWords } from '../traced/test-words';
import { callsInWords } from './counts';
import { memoInWords, obstacleInWords, plainInWords } from './summary-words';
import { workingAt } from './working';

const MOST_RESULTS_LISTED = 3;
/** A longer sum is left to the lines of working. */
const LONGEST_SUM = 36;
/** A word that names no function, such as a variable whose value is not known. */
const BARE_WORD = /\b(?!inf\b)[a-z_]\w*\b(?!\()/;

const nameOf = ({ recursion, tree }: CallTrace, node: number) =>
  callNameOf(recursion, tree.calls[node]);

function valueOf({ recursion, tree }: CallTrace, node: number): string | undefined {
  const result = resultOfCall(recursion, tree.calls[node]);
  return result && sentenceText(result);
}

const reasonInWords = (reason?: CallReason) => reason && testInWords(reason.run, reason.condition);

function summaryOf({ recursion, view }: CallTrace): string {
  const obstacle = obstacleInWords(recursion);
  if (!obstacle) return view === 'plain' ? plainInWords(recursion) : memoInWords(recursion);
  const calls = counted(recursion.calls.keys.length, 'call');
  return sentences(`The trace has ${calls} of ${recursion.name}.`, obstacle);
}

function openingOf(callTrace: CallTrace): string {
  const { recursion, view } = callTrace;
  const { obstacle, tree, isMemoised } = recursion;
  const hasBrackets = bracketStretchesOf(recursion).stretches?.areArguments === false;
  if (hasBrackets) {
    const calls = counted(callTrace.tree.calls.length, 'call');
    const shape = view === 'plain' && !isMemoised && `The ${calls} nest just as the brackets do.`;
    if (shape)
      return sentences(
        shape,
        obstacleInWords(recursion) ?? 'Each result goes up to the pair around it.',
      );
  }
  if (obstacle) return summaryOf(callTrace);
  if (tree.repeatCounts.at(-1) === 0)
    return sentences(
      summaryOf(callTrace),
      'No result is worked out twice, so a memo saves nothing here.',
    );
  if (view === 'plain')
    return sentences(
      summaryOf(callTrace),
      'The shaded calls do again what an earlier call has done.',
    );
  return sentences(
    summaryOf(callTrace),
    !isMemoised && 'A hit is a repeat that is looked up, and calls nothing.',
  );
}

function endingOf(callTrace: CallTrace): string {
  const { recursion } = callTrace;
  const { ending } = recursion.run;
  if (!ending) return sentences(outputInWords(recursion.run), summaryOf(callTrace));
  return sentences(
    ending.line ? `The program stopped at line ${ending.line}.` : 'The program stopped.',
    summaryOf(callTrace),
    memoToOffer(recursion) && 'A memo would work each of those out once.',
  );
}

/** Where a call is in the string of brackets, counting from 1. */
function stretchInWords(recursion: Recursion, call: number): string | undefined {
  const { stretches } = bracketStretchesOf(recursion);
  if (!stretches) return undefined;
  const { strings, stringNumbers, starts, ends, areArguments } = stretches;
  const first = grouped(starts[call] + 1);
  const last = grouped(ends[call]);
  if (starts[call] === ends[call]) return 'Its stretch of the string is empty.';
  const isWhole = ends[call] - starts[call] === strings[stringNumbers[call]].length;
  if (isWhole && recursion.calls.parents[call] === NONE) return 'It is for the whole string.';
  return areArguments
    ? `It is for brackets ${first} to ${last}.`
    : `It is the call for the pair of brackets ${first} and ${last}.`;
}

function requestInWords({ callTrace, node }: CallFrame): string {
  const { recursion, tree } = callTrace;
  const call = tree.calls[node];
  const parent = tree.parents[node];
  const name = nameOf(callTrace, node);
  // A repeated call's meaning has been told already.
  const meaning = isRepeat(callTrace, node) ? undefined : meaningOfCall(recursion, call);
  const request =
    parent === NONE ? `The program calls ${name}` : `${nameOf(callTrace, parent)} calls ${name}`;
  return meaning
    ? `${request}: ${meaning}.`
    : sentences(`${request}.`, stretchInWords(recursion, call));
}

/** Ends a sentence about a result, with the reader's own comment on it if there is one. */
function withComment(
  { callTrace: { recursion, tree }, node }: CallFrame,
  sentence: string,
): string {
  const comment = commentOnReturn(recursion, tree.calls[node]);
  return comment ? `${sentence}: “${comment}”.` : `${sentence}.`;
}

function openedInWords({ callTrace, node }: CallFrame): string | undefined {
  const { recursion, tree, view } = callTrace;
  if (recursion.obstacle) return undefined;
  if (!isNew(callTrace, node) && !isRepeat(callTrace, node))
    return 'An earlier call had the same arguments, and has not returned.';
  if (isNew(callTrace, node))
    return view === 'memo'
      ? 'It is not in the memo yet, so it must be worked out.'
      : 'That is new, so it must be worked out.';
  const parent = tree.parents[node];
  if (parent !== NONE && isRepeat(callTrace, parent)) return 'This too was worked out before.';
  const size = callsInWords(plainSizeOf(callTrace, node) ?? 0n);
  return recursion.isMemoised
    ? 'That was worked out before, but the memo does not answer it.'
    : `That was worked out before, but nothing kept it, so its ${size} are made all over again.`;
}

function hitInWords({ callTrace, node }: CallFrame): string {
  const value = valueOf(callTrace, node);
  const size = plainSizeOf(callTrace, node) ?? 1n;
  if (callTrace.view === 'plain')
    return size > 1n
      ? `That was worked out before. With no memo it would take ${callsInWords(size)} all over again, counted and not run.`
      : 'That was worked out before. With no memo it would be worked out again.';
  return sentences(
    value
      ? `It is in the memo, so ${value} comes back at once.`
      : 'It is in the memo, so it is not run again.',
    size > 1n && `That saves ${callsInWords(size - 1n)}.`,
  );
}

function leafInWords(frame: CallFrame): string {
  const { callTrace, node } = frame;
  const value = valueOf(callTrace, node);
  return sentences(
    value
      ? withComment(frame, `It needs no further call, and returns ${value}`)
      : 'It ends with no further call.',
    isRepeat(callTrace, node) && 'An earlier call did just the same.',
    callTrace.view === 'memo' && !callTrace.recursion.isMemoised && 'The memo keeps that.',
  );
}

const textOf = (form: CallPiece[] = []) => form.map(({ text }) => text).join('');

/** What the results were made into, such as `take = 5`. It is empty if they were only given names. */
function variablesSetBy(statements: CallStatement[]): string[] {
  const isOnlyNamed = ({ forms: [first] }: CallStatement) =>
    first.length === 1 && first[0].call !== undefined;
  const returned = textOf(statements.at(-1)?.forms[0]).split(/\W+/);
  const settings = statements
    .filter(({ target }) => target && !target.includes('…'))
    .filter((statement) => !isOnlyNamed(statement) || returned.includes(statement.target ?? ''));
  if (settings.every(isOnlyNamed)) return [];
  const latest = new Map(settings.map(({ target, forms }) => [target, textOf(forms.at(-1))]));
  return [...latest].map(([target, value]) => `${target} = ${value}`);
}

/** A result with the sum that gave it, such as `max(5, 0) = 5`, if that is short. */
function workedOut(value: string, statements: CallStatement[]): string {
  const { target, forms = [] } = statements.at(-1) ?? {};
  const sum = !target && forms.length > 2 ? textOf(forms[1]) : '';
  return sum && sum.length <= LONGEST_SUM && !BARE_WORD.test(sum) ? `${sum} = ${value}` : value;
}

function returnInWords(frame: CallFrame): string {
  const { callTrace, node } = frame;
  const { recursion, tree, view } = callTrace;
  const name = nameOf(callTrace, node);
  const value = valueOf(callTrace, node);
  const parent = tree.parents[node];
  const caller = parent === NONE ? undefined : nameOf(callTrace, parent);
  if (!value)
    return caller
      ? `${name} is done, and ${caller} goes on.`
      : `${name} is done, and the program goes on.`;
  const results = childrenOf(tree, node, MOST_RESULTS_LISTED + 1).map((child) =>
    valueOf(callTrace, child),
  );
  const known = results.filter((result) => result !== undefined);
  const isListed = known.length === results.length && known.length <= MOST_RESULTS_LISTED;
  const statements = statementsOf(recursion, tree.calls[node]);
  const variables = variablesSetBy(statements);
  const result = workedOut(value, statements);
  return sentences(
    isListed ? `${name} has got back ${listed(known)}.` : `${name} has made all its calls.`,
    variables.length > 0 && `That makes ${listed(variables)}.`,
    reasonInWords(reasonOfReturn(recursion, tree.calls[node])),
    withComment(frame, caller ? `It returns ${result} to ${caller}` : `It returns ${result}`),
    view === 'memo' && !recursion.obstacle && 'The memo keeps that.',
  );
}

function captionOf(frame: CallFrame): Pick<Narration, 'caption' | 'cue'> {
  const { callTrace, type, node } = frame;
  if (type === 'table-found') return { caption: openingOf(callTrace) };
  if (type === 'program-ended')
    return { caption: endingOf(callTrace), cue: 'What does the program print?' };
  if (type === 'call-returned')
    return { caption: returnInWords(frame), cue: `What does ${nameOf(callTrace, node)} return?` };
  const outcome = {
    'call-opened': openedInWords,
    'memo-hit': hitInWords,
    'base-returned': leafInWords,
  };
  const reason =
    type === 'memo-hit' ? undefined : reasonOfCall(callTrace.recursion, callTrace.tree.calls[node]);
  const test = reasonInWords(reason);
  // A test says why a call is a base case, and otherwise which way a call goes on.
  const parts =
    type === 'base-returned' ? [test, outcome[type](frame)] : [outcome[type](frame), test];
  return {
    caption: sentences(requestInWords(frame), ...parts),
    cue: 'Which call comes next?',
  };
}

export function narrateCall(frame: CallFrame): Narration {
  const { working, line } = workingAt(frame);
  return { ...captionOf(frame), working, line: line ? `${line}` : undefined };
}
