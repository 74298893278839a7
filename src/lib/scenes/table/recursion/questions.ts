/** What predict mode asks of a call tree: what a call returns, and what becomes of a repeated one. */
import {
  callFrameAt,
  callNameOf,
  childrenOf,
  isRepeat,
  Kind,
  NONE,
  plainSizeOf,
  resultOfCall,
  sentenceText,
  type CallFrame,
  type CallTrace,
} from '../../../program';
import { listed } from '../../../base/numbers';
import { numberQuestion } from '../../../quiz/number-question';
import { choiceQuestion, type PredictQuestion } from '../../../quiz/question';
import { narrateCall } from './words';

/** A value of this size or more is too long to work out and type, and so is a longer list of results. */
const TOO_LARGE = 1e12;
const MOST_RESULTS_GIVEN = 5;
/** A student can count this many calls in the tree. */
const MOST_COUNTED = 15n;

function whatResult(next: CallFrame): PredictQuestion<never>[] {
  const { recursion, tree } = next.callTrace;
  const call = tree.calls[next.node];
  const name = callNameOf(recursion, call);
  const result = resultOfCall(recursion, call);
  const children = childrenOf(tree, next.node, MOST_RESULTS_GIVEN + 1);
  if (!result || children.length > MOST_RESULTS_GIVEN || isRepeat(next.callTrace, next.node))
    return [];
  const given = children.flatMap((child) => {
    const value = resultOfCall(recursion, tree.calls[child]);
    return value ? [`${callNameOf(recursion, tree.calls[child])} = ${sentenceText(value)}`] : [];
  });
  if (given.length === 0) return [];
  const { caption, line } = narrateCall(next);
  const setting = `${name} has made its calls, which gave ${listed(given)}.`;
  const wording = {
    id: `return-${call + 1}`,
    prompt: `What does ${name} return?`,
    hint: `Put those results into the function, as far as line ${line}.`,
    worked: caption,
  };
  if (result.kind === Kind.boolean) {
    const choices = [recursion.run.notation.true, recursion.run.notation.false];
    return [{ ...choiceQuestion(wording, choices, result.text), setting }];
  }
  if (!(Math.abs(result.number) < TOO_LARGE)) return [];
  const precision = Number.isInteger(result.number) ? 'whole' : 'hundredths';
  return [{ ...numberQuestion(wording, result.number, precision, () => []), setting }];
}

/** It is asked of each call but a first child, which is nearly always new. */
function isItKnown(next: CallFrame): PredictQuestion<never>[] {
  const { recursion, tree } = next.callTrace;
  if (tree.previous[next.node] === NONE || recursion.obstacle) return [];
  const call = tree.calls[next.node];
  const name = callNameOf(recursion, call);
  const wording = {
    id: `known-${call + 1}`,
    prompt: `Is ${name} in the memo yet?`,
    hint: `Look for a call of ${name} that has returned.`,
    worked: narrateCall(next).caption,
  };
  const answer = next.type === 'memo-hit' ? 'Yes' : 'No';
  return [
    { ...choiceQuestion(wording, ['Yes', 'No'], answer), setting: `The next call is ${name}.` },
  ];
}

function howManyAgain(next: CallFrame): PredictQuestion<never>[] {
  const { callTrace, node } = next;
  const { recursion, tree } = callTrace;
  const parent = tree.parents[node];
  const size = plainSizeOf(callTrace, node) ?? 0n;
  const isFirstRepeated =
    isRepeat(callTrace, node) && parent !== NONE && !isRepeat(callTrace, parent);
  if (!isFirstRepeated || size < 2n || size > MOST_COUNTED) return [];
  const name = callNameOf(recursion, tree.calls[node]);
  const wording = {
    id: `again-${tree.calls[node] + 1}`,
    prompt: `With no memo, how many calls does ${name} take, itself included?`,
    hint: `Count the earlier ${name} and the calls under it.`,
    worked: narrateCall(next).caption,
  };
  const setting = `The next call is ${name}, which has been worked out before.`;
  return [{ ...numberQuestion(wording, Number(size), 'whole', () => []), setting }];
}

export function callQuestionsAt(callTrace: CallTrace, step: number): PredictQuestion<never>[] {
  const next = callFrameAt(callTrace, step + 1);
  if (next.node === NONE) return [];
  if (next.type === 'call-returned') return whatResult(next);
  return callTrace.view === 'memo' ? isItKnown(next) : howManyAgain(next);
}
