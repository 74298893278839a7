import type { Narration } from '$lib/stage/scene';
import { about, counted, decimal, grouped, powerOfTen } from '$lib/trace/numbers';
import { freshIn, nameOf } from '../model/recurrence';
import type { RecursionFrame } from '../model/tracers/recursion';
import { inFull, whyImpossible } from './branch-words';

/** A count from its logarithm: in full while it is short, then as a power of ten. */
export function spellPower(log: number): string {
  if (log < 9) return grouped(Math.round(10 ** log));
  return `${decimal(10 ** (log % 1), 1)}×${powerOfTen(Math.floor(log))}`;
}

export function narrateRecursion({ event, stack }: RecursionFrame): Narration {
  const cell = nameOf(event);
  if (event.type === 'first-call')
    return {
      caption: `This time we just ask for ${cell}. A call asks in turn for each cell that it needs, and waits on the stack for the answers.`,
      line: 'start',
    };
  if (event.type === 'cell-stored') {
    const onward = stack[1] ? `returns to ${nameOf(stack[1])}` : 'returns';
    return event.cards === 0
      ? {
          caption: `With no cards left there is nothing to ask. This is the base case: it is worth 0, and ${onward}.`,
          line: 'base',
        }
      : {
          caption: `All its branches are in, so ${cell} ${inFull(event)}. It goes into the memo, and the call ${onward}.`,
          line: 'store',
        };
  }
  if (event.type === 'answer-found') {
    return {
      caption: `${cell} ${inFull(event)}, as before. It took ${counted(event.calls, 'call')}; without the memo it would take ${spellPower(event.logCallsWithoutMemo)}. Of ${counted(event.cells, 'cell')}, ${grouped(event.cells - event.stored)} were never needed.`,
      line: 'answer',
    };
  }
  const { branch } = event;
  const next = nameOf(event.next).replace('-', '−');
  const guard = branch > 1 && freshIn(event) === 0 ? 'skip2' : `skip${branch}`;
  switch (event.type) {
    case 'call-made':
      return {
        caption: `For P${branch}, ${cell} needs ${next}. That is not in the memo yet, so ${cell} waits and a new call goes on the stack.`,
        line: `p${branch}`,
        tone: branch,
      };
    case 'memo-hit':
      return {
        caption: `For P${branch}, ${cell} needs ${next}. That is in the memo already, so the call returns ${about(event)} at once.`,
        line: 'memo',
        tone: branch,
      };
    case 'guard-fired':
      return {
        caption: `In ${cell}, P${branch} cannot happen, because ${whyImpossible(event, branch)}. The guard skips the branch, and no call is made.`,
        line: guard,
        tone: branch,
      };
    case 'out-of-range':
      return {
        caption: `With this guard off, ${cell} asks for ${next}, which is outside the table. Its chance is 0, but the read comes before the multiplying. The result is a crash, or nonsense.`,
        line: guard,
        tone: branch,
      };
  }
}
