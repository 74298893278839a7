/** The inputs of a Python generator. They are kept small, and shrunk, through its random choices. */
import { PartError } from '../../base/input-error';
import { range } from '../../base/numbers';
import { wordsOf } from '../../base/text';
import type { Shrinker } from '../../check/shrinker';
import { stretchesOf, type Caps } from '../../inputs';
import type { Runner } from '../runner';
import { bySize, distinct, magnitudeOf, type InputSource, type TestInput } from './source';

/** What a generator is asked for. `roles.py` reads it. */
interface Order {
  seed: number;
  size: string;
  value: string;
  draws: string[];
}

const MOST_SIZE = 10n ** 6n;
const MOST_VALUE = 10n ** 18n;
const MOST_SEED = 2 ** 31 - 1;
/** The smallest inputs are drawn with each size up to this. */
const SMALL_SIZES = 4;
const MOST_DRAWS_CHANGED = 150;
const SECONDS = 3;

function inputOf(text: string, seed?: Order): TestInput<Order> {
  const words = wordsOf(text);
  const size: TestInput['size'] = [0, 0n];
  for (const word of words) {
    const isNumber = /^-?\d{1,30}$/.test(word);
    size[0] += isNumber ? 1 : word.length;
    if (isNumber) size[1] += magnitudeOf(BigInt(word));
  }
  return { text: `${text.trimEnd()}\n`, seed, size, extents: {} };
}

const orderOf = ({ input }: { input: TestInput<Order> }) => input.seed as Order;

/** A choice that counts the later ones is lowered together with some of those. */
function* fewerDraws(order: Order): Generator<Order> {
  const draws = order.draws.slice(0, MOST_DRAWS_CHANGED).map(BigInt);
  const rest = order.draws.slice(MOST_DRAWS_CHANGED);
  const withDraws = (other: bigint[]) => ({ ...order, draws: [...other.map(String), ...rest] });
  const isFew = draws.length <= MOST_DRAWS_CHANGED / 4;
  for (const [at, draw] of draws.entries()) {
    if (draw === 0n) continue;
    for (const lower of new Set([0n, 1n, draw / 2n, draw - 1n]))
      yield withDraws(draws.with(at, lower));
    if (!isFew || at > 2) continue;
    for (const count of [1, 2, 3])
      for (const from of range(at + 1, draws.length - count))
        yield withDraws(draws.with(at, draw - 1n).toSpliced(from, count));
  }
  for (const { from, count } of isFew ? stretchesOf(draws.length) : [])
    yield withDraws(draws.toSpliced(from, count));
}

async function reduceDraws(shrinker: Shrinker<Order, { input: TestInput<Order> }>) {
  for (const at of range(0, Math.min(orderOf(shrinker.best).draws.length, SMALL_SIZES * 4) - 1)) {
    const order = orderOf(shrinker.best);
    await shrinker.bisect(-1n, BigInt(order.draws[at] ?? 0), (draw) => ({
      ...order,
      draws: order.draws.with(at, `${draw}`),
    }));
  }
  await shrinker.descend((best) => fewerDraws(orderOf(best)));
}

export function generatedSource(generator: Runner): InputSource<Order> {
  /** A crash on an order that was changed by hand says nothing of the generator. */
  async function make(orders: Order[], mayCrash = true) {
    const runOn = generator.onEach(orders.map((order) => JSON.stringify(order)));
    const inputs: (TestInput<Order> | undefined)[] = [];
    for (const [at, order] of orders.entries()) {
      const { output, ending } = await runOn(at, SECONDS);
      if (ending?.kind === 'crash' && !ending.lacks && !mayCrash)
        throw new PartError(`The generator crashes. ${ending.detail}`, 'inputs', ending.line);
      if (ending && ending.kind !== 'crash') break;
      // Its last line has the choices that it made.
      const lines = output.split('\n').slice(0, -1);
      const draws = wordsOf(lines.pop() ?? '').filter((word) => /^\d+$/.test(word));
      const text = lines.join('\n');
      inputs.push(!ending && text.trim() ? inputOf(text, { ...order, draws }) : undefined);
    }
    return inputs;
  }

  const drawAll = async (orders: Order[]) =>
    distinct((await make(orders, false)).filter((input) => input !== undefined));

  const orderFor = ({ length, item }: Pick<Caps, 'length' | 'item'>, seed: number): Order => ({
    seed,
    size: `${length < MOST_SIZE ? length : MOST_SIZE}`,
    value: `${item}`,
    draws: [],
  });

  return {
    topCaps: { cases: 0n, length: MOST_SIZE, number: 0n, item: MOST_VALUE },
    patterns: ['random', 'full', 'highest'],
    async smallest(count) {
      const orders = range(1, count).map((seed) => {
        const size = BigInt(Math.ceil((SMALL_SIZES * seed) / count));
        return orderFor({ length: size, item: size }, seed);
      });
      const inputs = await drawAll(orders);
      if (inputs.length === 0)
        throw new PartError('The generator prints nothing, or does not end in time.', 'inputs');
      return inputs.sort(bySize);
    },
    draw: (caps, patterns, random) =>
      drawAll(patterns.map(() => orderFor(caps, random.between(1, MOST_SEED)))),
    hasSpareCases: () => false,
    read: (text) => inputOf(text),
    make,
    reduce: reduceDraws,
  };
}
