/** What is said of a recursion as a whole: its counts, and why a view cannot be shown. */
import { grouped } from '../../../base/numbers';
import {
  callNameOf,
  hindranceTo,
  hitCountOf,
  memoTreeOf,
  MOST_DERIVED_CALLS,
  plainTotalOf,
  resultOfCall,
  sentenceText,
  type Recursion,
  type View,
} from '../../../program';
import { counted } from '../../../trace/numbers';
import { sentences } from '../../sentences';
import { callsInWords, countInFull } from './counts';

export function causeInWords(recursion: Recursion): string | undefined {
  const { obstacle } = recursion;
  if (!obstacle) return undefined;
  if (obstacle.kind === 'long-argument') return 'An argument is too long for the lab to compare.';
  if ('first' in obstacle) {
    const name = callNameOf(recursion, obstacle.first);
    const [first, second] = [obstacle.first, obstacle.second].map((call) => {
      const result = resultOfCall(recursion, call);
      return result ? sentenceText(result) : 'nothing';
    });
    if (obstacle.kind === 'two-ways') return `Two calls of ${name} do different things.`;
    return first === second
      ? `Two calls of ${name} return different objects.`
      : `${name} returns ${first} once, and ${second} another time.`;
  }
  const { kind, line } = obstacle;
  const name = obstacle.name || 'a container';
  return {
    output: `Line ${line} prints, and a memo would skip that.`,
    input: `Line ${line} calls ${name}, which may give something new each time.`,
    variable: `Line ${line} changes ${name}, which outlasts the call.`,
    change: `Line ${line} changes ${name}, which comes from outside the call.`,
    generator: `${name} yields its results one by one, and a memo could not hand them out twice.`,
    'caller-memo': `Line ${line} keeps results in ${name}, where callers look them up.`,
    'shared-read': `Line ${line} reads a part of ${name} that other calls change.`,
  }[kind];
}

/** Why equal arguments do not make equal calls, if they do not. */
export function obstacleInWords(recursion: Recursion): string | undefined {
  const { obstacle, isMemoised } = recursion;
  if (!obstacle) return undefined;
  return sentences(
    causeInWords(recursion),
    isMemoised
      ? 'So the lab cannot tell what would happen with no memo.'
      : 'So no call is folded into another.',
  );
}

export function hindranceInWords(recursion: Recursion, view: View): string | undefined {
  const hindrance = hindranceTo(recursion, view);
  if (hindrance === 'obstacle') return obstacleInWords(recursion);
  if (hindrance === 'no-values') return 'These calls leave no values to put in a table.';
  if (!hindrance) return undefined;
  return view === 'plain'
    ? 'With no memo there would be too many calls even to count. Try a smaller input.'
    : `A table is made for at most ${grouped(MOST_DERIVED_CALLS)} calls with a memo. Try a smaller input.`;
}

interface TallyPart {
  kind: 'calls' | 'distinct' | 'repeats' | 'hits' | 'plain' | 'unfolded';
  text: string;
}

/** A count of repeats is left out where it would be as long as the count of calls. */
const MOST_REPEATS_TOLD = 10n ** 9n;

/** How many calls there are with no memo, if that is known and is more than with one. */
export function largerPlainTotalOf(recursion: Recursion): bigint | undefined {
  const total = recursion.obstacle || recursion.isPartial ? undefined : plainTotalOf(recursion);
  return total && total > memoTreeOf(recursion).calls.length ? total : undefined;
}

/** The counts that stand beside the switch. */
export function tallyOf(recursion: Recursion, view: View): TallyPart[] {
  const { calls, obstacle, isPartial, isMemoised, tree } = recursion;
  const callsPart = (count: bigint): TallyPart => ({
    kind: 'calls',
    text: isPartial ? `${callsInWords(count)} so far` : callsInWords(count),
  });
  if (obstacle) {
    const unfolded: TallyPart[] = isMemoised ? [] : [{ kind: 'unfolded', text: 'never folded' }];
    return [callsPart(BigInt(calls.keys.length)), ...unfolded];
  }
  const distinct: TallyPart = {
    kind: 'distinct',
    text: `${grouped(calls.signatures.length)} distinct`,
  };
  if (view === 'plain') {
    const total = plainTotalOf(recursion) ?? 0n;
    const repeats = isMemoised
      ? total - BigInt(calls.signatures.length)
      : BigInt(tree.repeatCounts.at(-1) ?? 0);
    const repeated: TallyPart = { kind: 'repeats', text: `${countInFull(repeats)} repeated` };
    return [
      callsPart(total),
      distinct,
      ...(repeats > 0n && repeats < MOST_REPEATS_TOLD ? [repeated] : []),
    ];
  }
  const hits: TallyPart = { kind: 'hits', text: counted(hitCountOf(recursion), 'hit') };
  const made = callsPart(BigInt(memoTreeOf(recursion).calls.length));
  const plain = largerPlainTotalOf(recursion);
  if (view === 'table' && plain)
    return [made, distinct, { kind: 'plain', text: `${countInFull(plain)} if plain` }];
  return hitCountOf(recursion) > 0 ? [made, distinct, hits] : [made, distinct];
}

/** What a plain recursion does, or what one with a memo would do without it. */
export function plainInWords(recursion: Recursion): string {
  const { name, calls, isMemoised, isPartial } = recursion;
  const total = callsInWords(plainTotalOf(recursion) ?? 0n);
  const distinct =
    calls.signatures.length === 1
      ? 'Only 1 is distinct.'
      : `Only ${grouped(calls.signatures.length)} are distinct.`;
  const made = isPartial
    ? `By the end of the trace, ${name} has made ${total}.`
    : `The recursion makes ${total}.`;
  const supposed = isPartial
    ? `With no memo, ${name} would have made ${total} so far, counted and not run.`
    : `With no memo, ${name} would make ${total}, counted and not run.`;
  const hasRepeats = recursion.tree.repeatCounts.at(-1) !== 0;
  return sentences(
    isMemoised && hitCountOf(recursion) > 0 ? supposed : made,
    hasRepeats && distinct,
  );
}

export function memoInWords(recursion: Recursion): string {
  const { name, isMemoised, isPartial } = recursion;
  const total = plainTotalOf(recursion);
  const made = counted(memoTreeOf(recursion).calls.length, 'call');
  const hits = counted(hitCountOf(recursion), 'hit');
  if (isPartial) return `With a memo, the trace so far has ${made}, including ${hits}.`;
  if (isMemoised && hitCountOf(recursion) === 0)
    return `${name} makes ${made}, and none of them finds its result stored.`;
  if (!isMemoised && total === BigInt(memoTreeOf(recursion).calls.length))
    return `With a memo, ${name} would still make ${made}.`;
  if (!isMemoised)
    return `With a memo, ${name} would make ${made} in place of ${countInFull(total ?? 0n)}.`;
  return sentences(
    `With its memo, ${name} makes ${made}, including ${hits}.`,
    total !== undefined && `With none it would make ${countInFull(total)}, counted and not run.`,
  );
}
