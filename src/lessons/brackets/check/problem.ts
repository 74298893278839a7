import { bothWays, type Family, type SolverMistake, type Problem } from '$lib/check/problem';
import { grouped, range } from '$lib/base/numbers';
import { stretchesOf, withoutPairs } from '$lib/inputs';
import { counted } from '$lib/trace/numbers';
import { seeded } from '$lib/base/random';
import { DEFAULT_SEED } from '$lib/trace/tracer';
import { edgeListOf } from '../model/edges';
import { grundyOf, solveForest, winnerOf } from '../model/forest';
import { randomString, SHAPES, stalk } from '../model/generate';
import { scan, variationsOf, type MistakeId, type Rules } from './mistakes';

const JUDGE_PAIRS = 500_000;
const CONFIRMING = 8;
const LONGEST_PRUNED = 2000;
const LONGEST_TYPED = 200;
const LONGEST_SPOKEN = 30;
const FIRST = /^(atm|alice|first)$/i;
const SECOND = /^(bob|second)$/i;

/** Every balanced string of up to `most` pairs, by its number of pairs. */
function allStrings(most: number): string[][] {
  const all = [['']];
  for (const pairs of range(1, most))
    all.push(
      range(0, pairs - 1).flatMap((inner) =>
        all[inner].flatMap((inside) => all[pairs - 1 - inner].map((rest) => `(${inside})${rest}`)),
      ),
    );
  return all;
}

const shaped = (name: string) => (pairs: number) => SHAPES[name](pairs, seeded(DEFAULT_SEED));

/** A string's named shape, if it has one. Any other is made smaller by keeping only its first pairs. */
function familyOf(text: string): Family {
  const size = text.length / 2;
  const name = Object.keys(SHAPES).find((one) => shaped(one)(size) === text);
  if (name) return { name, size, at: shaped(name) };
  function at(pairs: number): string {
    let end = 0;
    let opened = 0;
    for (; opened < pairs; end += 1) opened += Number(text[end] === '(');
    return text.slice(0, end).padEnd(2 * pairs, ')');
  }
  return { name: '', size, at };
}

/** Leaves out a run of pairs, each with its partner, and keeps what was inside them. */
function* smaller(text: string): Generator<string> {
  if (text.length > LONGEST_PRUNED && familyOf(text).name !== 'random' && familyOf(text).name)
    return;
  for (const stretch of stretchesOf(text.length / 2))
    yield withoutPairs([...text], '(', stretch).join('');
}

export const rulesFor = (id: MistakeId, cases: string[], answers: string[]): Rules | undefined =>
  variationsOf(id).find((rules) =>
    cases.every((text, at) => rules.firstWins(scan(text, rules).value) === FIRST.test(answers[at])),
  );

function firstAt(text: string, rules: Rules, title: string) {
  const theirs = scan(text, rules);
  const right = scan(text);
  const at = right.pairs.findIndex(({ value }, index) => value !== theirs.pairs[index].value);
  const both = (wrong: number, value: number) =>
    `is worth ${grouped(value)}, but “${title}” makes it ${grouped(wrong)}.`;
  if (at >= 0) {
    const { open, value } = right.pairs[at];
    return {
      step: `pile-${open}`,
      place: `The pair at bracket ${grouped(open)} ${both(theirs.pairs[at].value, value)}`,
    };
  }
  return {
    step: 'end',
    place:
      theirs.value === right.value
        ? undefined
        : `The whole string ${both(theirs.value, right.value)}`,
  };
}

/** A winner says little, except where it is Bob. These are two unlike groups that the rules make equal. */
function lostBy(rules: Rules): string[] {
  const random = seeded(DEFAULT_SEED);
  const group = () => `(${randomString(random.between(3, 9), random)})`;
  return range(1, 200)
    .map(() => group() + group())
    .filter((text) => !rules.firstWins(scan(text, rules).value))
    .slice(0, CONFIRMING);
}

const varied = (id: MistakeId, title: string, why: string): SolverMistake => ({
  id,
  title,
  why,
  answersTo(cases) {
    const [rules] = variationsOf(id);
    return cases.map((text) => winnerOf(Number(rules.firstWins(scan(text, rules).value))));
  },
  fits: (cases, answers) => !!rulesFor(id, cases, answers),
  confirming: () => variationsOf(id).flatMap(lostBy),
  firstAt: (text, got) => firstAt(text, rulesFor(id, [text], [got]) ?? variationsOf(id)[0], title),
});

function spoken(text: string): string {
  if (text.length <= LONGEST_SPOKEN) return text;
  const { name } = familyOf(text);
  return counted(text.length, name ? `${name} bracket` : 'bracket');
}

const STRING = { words: 'a string', write: (text: string) => text };

export default {
  layouts: [
    { ...STRING, format: 'string', isCounted: true },
    { ...STRING, format: 'single', isCounted: false },
    ...bothWays('tree', {
      words: 'a tree, as N and its N − 1 edges',
      write: (text) => edgeListOf(solveForest(text)),
    }).reverse(),
  ],
  telling: allStrings(5).flat().slice(1),
  *batches(random, isCounted) {
    const all = allStrings(isCounted ? 10 : 5);
    yield* [all[1], all.slice(2, 6).flat(), ...all.slice(6)];
    if (isCounted) yield random.shuffle(all.slice(1, 6).flat());
    // Few random strings are lost, so half of these are made to be: a string beside its own twin.
    const drawn = (pairs: number, turn: number) =>
      turn % 2 ? randomString(pairs, random) : randomString(pairs >> 1, random).repeat(2);
    yield range(1, isCounted ? 200 : 20).map((turn) =>
      drawn(isCounted ? 10 + turn : 4 + 4 * turn, turn),
    );
    // These are worth 0 in a byte, or in two.
    yield [stalk(2 ** 8), stalk(2 ** 16)];
    for (const pairs of [1000, 30_000, JUDGE_PAIRS]) {
      const twins = [stalk(pairs / 2).repeat(2), `(${'()'.repeat(pairs - 1)})`];
      yield* [
        ...Object.keys(SHAPES).map((name) => shaped(name)(pairs)),
        ...(pairs < JUDGE_PAIRS ? twins : []),
      ].map((text) => [text]);
    }
  },
  answersTo: (cases) => cases.map((text) => winnerOf(grundyOf(text))),
  answerWords: 'ATM or Bob',
  isReadable: (answer) => FIRST.test(answer) || SECOND.test(answer),
  isRight: (answer, expected) => FIRST.test(answer) === FIRST.test(expected),
  familyOf,
  smaller,
  typed: (text) =>
    text.length > LONGEST_TYPED && familyOf(text).name
      ? `${familyOf(text).name} ${text.length}`
      : text,
  spoken,
  mistakes: [
    varied(
      'height',
      'taking the height',
      'Only a chain is worth its height: at a fork, branches can cancel.',
    ),
    varied('sum', 'sum for xor', 'Games side by side combine by xor, where equal bits cancel.'),
    varied(
      'counting-pairs',
      'counting pairs',
      'A move can delete many pairs at once, so their number does not tell the winner.',
    ),
    varied('plus-one', 'no +1', 'A pair is worth its inside, plus 1 for the pair itself.'),
    varied(
      'winners-swapped',
      'winners swapped',
      'ATM moves first, and wins exactly when the value is not 0.',
    ),
  ],
  scene: 'brackets/peel',
} satisfies Problem;
