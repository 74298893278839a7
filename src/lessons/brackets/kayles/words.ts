import type { GameFrame } from '$lib/engines/game/match';
import { mexOfXorsTex, mexTex, valueTex } from '$lib/scenes/game/formula';
import { explainValue, explainWinner, valuesReached } from '$lib/scenes/game/sentences';
import type { Narration } from '$lib/stage/scene';
import { listed, sum } from '$lib/base/numbers';
import { counted, plural } from '$lib/trace/numbers';
import { nameOf } from '../words/game';
import { xorTex } from '../words/values';
import { alleyOf, knock, replay } from './rules';
import type { KaylesFrame } from './tracer';

/** A row with more moves than this is written with their values alone. */
const MOST_WRITTEN = 8;

export const pinsNamed = (pins: number[]) => `${plural(pins.length, 'pin')} ${listed(pins)}`;

export function rowsNamed(sides: number[]): string {
  const rows = sides.filter((pins) => pins > 0);
  return rows.length === 0 ? 'no pins' : `${rows.length > 1 ? 'rows' : 'a row'} of ${listed(rows)}`;
}

/** It names no value, which would give the solution away. */
function tellGame(game: GameFrame<number[]>, rows: number[]): string {
  const { event, turns, position, machine } = game;
  if (turns.length === 0 && event.type !== 'game-won')
    return 'Knock down one pin, or two neighbours by the mark between them. Whoever cannot move loses. Play a few games, and step on only when you have a plan for finding who wins.';
  const { knocked } = replay(rows, turns);
  const latest = turns
    .map(({ seat }, turn) => `${nameOf(game, seat)} knocked down ${pinsNamed(knocked[turn])}.`)
    .slice(machine !== undefined && turns.at(-1)?.seat === machine ? -2 : -1);
  const outcome =
    event.type === 'game-won'
      ? `No pin is left, so ${nameOf(game, event.seat).replace('You', 'you')} won.`
      : position.filter((pins) => pins > 0).length > 6
        ? 'The pins stand in many short rows now.'
        : `That leaves ${rowsNamed(position)}.`;
  return [...latest, outcome].join(' ');
}

export function narrateKayles({ event, game, rows }: KaylesFrame): Narration {
  switch (event.type) {
    case 'game-played':
      return {
        caption: game ? tellGame(game, rows) : '',
        formula: ['\\text{Who wins, and by which move?}'],
      };
    case 'split-shown':
      return {
        caption: `A move can cut a row in two: this one leaves ${rowsNamed(event.sides)}. No later move reaches across the gap, so they are two games side by side. We value single rows, from the shortest up.`,
        formula: [`g(\\text{this move}) = ${xorTex(event.sides.map((pins) => `g(${pins})`))}`],
      };
    case 'move-valued': {
      const { pins, sides, values, xor } = event;
      const taken = pins - sum(sides);
      const worth = sides.includes(0)
        ? `We know that row already: it is worth ${xor}, and the empty side adds nothing.`
        : `They are worth ${listed(values)}. Side by side they xor, to ${xor}.`;
      return {
        caption: `From ${pins} pins, knock down ${taken === 1 ? 'one' : 'two'} ${sides.includes(0) ? 'at the end' : 'inside'}. That leaves ${rowsNamed(sides)}. ${worth}`,
        formula: [`${xorTex(sides.map((side) => `g(${side})`))} = ${xorTex(values)} = ${xor}`],
      };
    }
    case 'row-valued': {
      const { pins, splits, value } = event;
      const reached = splits.map(({ xor }) => xor);
      if (pins === 0)
        return {
          caption: explainValue('an empty row', reached),
          formula: [valueTex('0', reached)],
        };
      const count =
        pins === 1
          ? 'A row of 1 has 1 move.'
          : `A row of ${pins} has ${counted(splits.length, 'move')}, leaving out mirror images.`;
      const xors = mexOfXorsTex(splits.map(({ values }) => values));
      return {
        caption: `${count} Xoring the two sides of each gives ${valuesReached(reached)}. The player chooses among the moves, so we take the mex: ${value}.`,
        formula: [
          splits.length > MOST_WRITTEN
            ? valueTex(`${pins}`, reached)
            : `g(${pins}) = ${xors} = ${mexTex(reached)} = ${value}`,
        ],
      };
    }
    case 'winner-found': {
      const { values, grundy, move } = event;
      const worth =
        rows.length > 1
          ? `Rows of ${listed(rows)} are worth ${listed(values)}, which xor to ${grundy}.`
          : `Our row of ${rows[0]} is worth ${grundy}.`;
      const row = parseInt(move ?? '') - 1;
      const needed = grundy ^ values[row];
      const fix =
        rows.length > 1
          ? `The row of ${rows[row]} must become worth ${needed}, to cancel the rest.`
          : 'It needs a move worth 0.';
      return {
        caption: move
          ? `${worth} ${explainWinner(grundy)} ${fix} Knocking down ${pinsNamed(knock(alleyOf(rows), move).fallen)} does that.`
          : `${worth} ${explainWinner(grundy)}`,
        formula: [
          `${xorTex(rows.map((pins) => `g(${pins})`))} = ${rows.length > 1 ? `${xorTex(values)} =` : ''} ${grundy}`,
        ],
      };
    }
  }
}
