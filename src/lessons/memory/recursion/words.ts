import type { Narration } from '$lib/stage/scene';
import { about, grouped, scientific } from '$lib/base/numbers';
import { counted, plural } from '$lib/trace/numbers';
import { freshIn, nameOf } from '../model/recurrence';
import type { RecursionFrame } from './tracer';
import { inFull, whyImpossible } from '../words/branch-words';

/** A count from its logarithm: in full while it is short, then as a power of ten. */
export function spellPower(log: number): string {
  if (log < 9) return grouped(Math.round(10 ** log));
  return scientific(log, 1);
}

export function narrateRecursion({ event, stack }: RecursionFrame): Narration {
  const cell = nameOf(event);
  if (event.type === 'first-call')
    return {
      caption: `This time we just call a function for ${cell}. When it needs another cell, it pauses and calls itself for that one. The call stack lists the unfinished calls.`,
      line: 'start',
    };
  if (event.type === 'cell-stored') {
    const onward = stack[1] ? `returns to ${nameOf(stack[1])}` : 'returns';
    return event.cards === 0
      ? {
          caption: `With no cards left, no further call is needed. This is the base case. Its value is 0, and the call ${onward}.`,
          cue: `What does ${cell} return?`,
          line: 'base',
        }
      : {
          caption: `All its branches are added up, so ${cell} ${inFull(event)}. That value is saved in the memo, and the call ${onward}.`,
          cue: `Every branch of ${cell} has been tried. What is its value, and which call gets it?`,
          line: 'store',
        };
  }
  if (event.type === 'answer-found') {
    const unneeded = event.cells - event.stored;
    return {
      caption: `${cell} ${inFull(event)}, as the table gives. It took ${counted(event.calls, 'call')}; without the memo it would take ${spellPower(event.logCallsWithoutMemo)}. ${unneeded > 0 ? `Of ${counted(event.cells, 'cell')}, ${grouped(unneeded)} ${plural(unneeded, 'was', 'were')} never needed` : 'Every cell was needed'}.`,
      cue: 'How many calls did that take, and how many would it take with no memo?',
      line: 'answer',
    };
  }
  const { branch } = event;
  const next = nameOf(event.next).replace('-', '−');
  const tried = {
    cue: `${cell} tries P${branch} next. Which cell does it ask for, and what happens?`,
    tone: branch,
  };
  switch (event.type) {
    case 'call-made':
      return {
        ...tried,
        caption: `For P${branch}, ${cell} needs ${next}. That value has not been saved yet, so ${cell} waits and a new call goes on the stack.`,
        line: `p${branch}`,
      };
    case 'memo-hit':
      return {
        ...tried,
        caption: `For P${branch}, ${cell} needs ${next}. That value is already saved in the memo, so the call returns ${about(event)} at once.`,
        line: 'memo',
      };
    case 'guard-fired':
      return {
        ...tried,
        caption: `In ${cell}, P${branch} cannot happen, because ${whyImpossible(event, branch)}. The guard skips the branch, and no call is made.`,
        line: branch > 1 && freshIn(event) === 0 ? 'skip2' : `skip${branch}`,
      };
    case 'out-of-range':
      return {
        ...tried,
        caption: `With this guard off, ${cell} asks for ${next}, which is outside the table. The branch cannot happen, but the call is made all the same. The program crashes, or reads nonsense.`,
        line: `p${branch}`,
      };
  }
}
