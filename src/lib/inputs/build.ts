/** Makes one input. Every input comes from here, so every one is within its description. */
import { range } from '../base/numbers';
import {
  isGraph,
  POSITION,
  type Block,
  type Description,
  type Graph,
  type Part,
  type Repeat,
  type Sequence,
} from './description/description';
import { rangeOf, within, type Range } from './description/expression';
import { widestRange } from './description/read-description';
import { areEdgesOf, chooseEdges, type Edge } from './edges';
import { ranksOf, simplestIn, type Choice, type Chooser } from './choice';
import { Known } from './known';
import { FROM, numberIn, OPENING, TO, type Values } from './values';

/** The choices so far have left no value for a name. */
class DeadEnd extends Error {}

/** A value's place among those that are like it. */
type Place = Pick<Choice, 'index' | 'count'>;
const ALONE: Place = { index: 0, count: 1 };

/** Moves values apart, as little as makes them all differ, and keeps their order. */
function madeDistinct(items: bigint[], { low, high }: Range): bigint[] {
  const sorted = items.toSorted((first, second) => Number(first - second));
  for (const [at, item] of sorted.entries()) {
    const least = at === 0 ? low : sorted[at - 1] + 1n;
    const most = high - BigInt(sorted.length - 1 - at);
    if (least > most) throw new DeadEnd();
    sorted[at] = within(item, { low: least, high: most });
  }
  return ranksOf(items).map((rank) => sorted[Number(rank) - 1]);
}

class Builder {
  readonly #known: Known;
  /** By a sum's `room`: how much of it the earlier turns have used. */
  readonly #used = new Map<string, bigint>();

  constructor(
    private readonly description: Description,
    private readonly choose: Chooser,
  ) {
    this.#known = new Known(description);
  }

  #pick(choice: Choice, wanted?: bigint): bigint {
    if (choice.low > choice.high) throw new DeadEnd();
    return within(wanted ?? this.choose(choice), choice);
  }

  #pickVariable(name: string, place: Place, wanted?: bigint): bigint {
    const { role } = this.#known.variable(name);
    const { low, high } = this.#known.rangeLeftFor(name);
    const picked = this.#pick({ name, role, low, high, ...place }, wanted);
    if (!this.#known.isRuledOut(name, picked)) return picked;
    // A value of the wrong parity goes down, so that making an input smaller gets somewhere.
    const step = this.#known.variable(name).parity === undefined ? 1n : -1n;
    const neighbour = [picked + step, picked - step].find(
      (value) => value >= low && value <= high && !this.#known.isRuledOut(name, value),
    );
    if (neighbour === undefined) throw new DeadEnd();
    return neighbour;
  }

  #list({ name }: Sequence, count: number, wanted: bigint[]): bigint[] {
    const { isSorted, isDistinct } = this.#known.variable(name);
    const pickAll = (items: bigint[]) =>
      Array.from({ length: count }, (_, index) => {
        this.#known.moveTo(index);
        return this.#pickVariable(name, { index, count }, items[index]);
      });
    let items = pickAll(wanted);
    if (!isSorted && !isDistinct) return items;
    if (isSorted) items.sort((first, second) => Number(first - second));
    this.#known.forget(POSITION);
    if (isDistinct) items = madeDistinct(items, this.#known.rangeLeftFor(name));
    if (pickAll(items).some((item, at) => item !== items[at])) throw new DeadEnd();
    return items;
  }

  #brackets({ name }: Sequence, pairs: number, wanted: bigint[]): bigint[] {
    let opened = 0;
    return range(0, 2 * pairs - 1).map((index) => {
      const low = 2 * opened === index ? OPENING : 0n;
      const high = opened < pairs ? OPENING : 0n;
      const choice = { name, role: 'bracket', low, high, index, count: 2 * pairs } as const;
      const mark = this.#pick(choice, wanted[index]);
      opened += Number(mark);
      return mark;
    });
  }

  #sequence(field: Sequence, wanted: bigint[] = []): bigint[] {
    const { name } = field;
    const count = this.#known.sizeOf(field.length);
    if (field.kind === 'list') return this.#list(field, count, wanted);
    if (field.kind === 'brackets') return this.#brackets(field, count, wanted);
    const role = field.kind === 'string' ? 'letter' : 'rank';
    const high = BigInt(field.kind === 'string' ? field.letters.length - 1 : count);
    const items = Array.from({ length: count }, (_, index) =>
      this.#pick({ name, role, low: 0n, high, index, count }, wanted[index]),
    );
    return field.kind === 'string' ? items : ranksOf(items);
  }

  #edges(graph: Graph, count: number, wanted?: Values[]): Edge[] {
    const { areEdgesOrdered } = this.description;
    const shape = { ...graph, size: this.#known.sizeOf(graph.vertices), count, areEdgesOrdered };
    if (!wanted) return chooseEdges(shape, (choice) => this.#pick(choice));
    const edges = wanted
      .slice(0, count)
      .map((turn): Edge => [Number(turn[FROM]), Number(turn[TO])]);
    if (!areEdgesOf(shape, edges)) throw new DeadEnd();
    return edges;
  }

  #repeat(repeat: Repeat & Part, wanted?: Values[]): Values[] {
    const count = this.#known.sizeOf(repeat.length);
    const edges = isGraph(repeat) ? this.#edges(repeat, count, wanted) : undefined;
    return Array.from({ length: count }, (_, index) => {
      const turn = this.block(repeat.block, { index, count }, wanted?.[index]);
      if (edges) [turn[FROM], turn[TO]] = edges[index].map(BigInt);
      return turn;
    });
  }

  /** A block's numbers are chosen first, so that a list may be limited by a number that follows it. */
  block(block: Block, place: Place, wanted: Values = {}): Values {
    const { description } = this;
    const known = this.#known;
    const values: Values = {};
    const sums = description.sums.filter((sum) => sum.block === block);
    for (const { term, most, room } of sums) {
      const least = rangeOf(term, (name) => widestRange(description, name)).low;
      const reserved = least * BigInt(place.count - 1 - place.index);
      known.set(room, most - (this.#used.get(room) ?? 0n) - reserved);
    }
    known.moveTo(place.index);
    for (const name of block.numbers) {
      const given = Object.hasOwn(wanted, name) ? numberIn(wanted, name) : undefined;
      values[name] = known.set(name, this.#pickVariable(name, place, given));
    }
    for (const { term, room } of sums)
      this.#used.set(room, (this.#used.get(room) ?? 0n) + known.valueOf(term));
    for (const part of block.parts) {
      if (part.kind !== 'fields')
        values[part.name] = this.#repeat(part, wanted[part.name] as Values[]);
      else
        for (const field of part.fields) {
          if (field.kind === 'number') continue;
          const items = this.#sequence(field, wanted[field.name] as bigint[]);
          values[field.name] = known.set(field.name, items);
        }
    }
    for (const name in values) known.forget(name);
    return values;
  }
}

function buildFrom(description: Description, choose: Chooser, wanted?: Values) {
  try {
    return new Builder(description, choose).block(description.block, ALONE, wanted);
  } catch (error) {
    if (error instanceof DeadEnd) return undefined;
    throw error;
  }
}

/** Gives `undefined` if the choices lead to no input. */
export const build = (description: Description, choose: Chooser): Values | undefined =>
  buildFrom(description, choose);

/** The input that is nearest to `wanted`: each value is moved into its limits, and each size is kept to. */
export const rebuild = (description: Description, wanted: Values): Values | undefined =>
  buildFrom(description, simplestIn, wanted);
