import type { GameFrame } from '$lib/engines/game/match';
import { mexOfXorsTex, mexTex, valueTex } from '$lib/scenes/game/formula';
import { explainValue, explainWinner, valuesReached } from '$lib/scenes/game/sentences';
import type { Narration } from '$lib/stage/scene';
import { listed, sum } from '$lib/base/numbers';
import { counted, plural } from '$lib/trace/numbers';
import { nameOf } from '../words/game';
import { xorTex } from '../words/values';
import { alleyOf, knock, replay, type Alley } from './rules';
import { highlightedMove, type KaylesFrame, type KaylesOptions, type Split } from './tracer';

/** A row with more moves than this is written with their values alone. */
const MOST_WRITTEN = 8;

export const pinsNamed = (pins: number[]) => `${plural(pins.length, 'pin')} ${listed(pins)}`;

export function rowsNamed(sides: number[]): string {
  const rows = sides.filter((pins) => pins > 0);
  return rows.length === 0 ? 'no pins' : `${rows.length > 1 ? 'rows' : 'a row'} of ${listed(rows)}`;
}

export const standingLabel = (alley: Alley) =>
  `Standing: ${rowsNamed(alley.map(({ length }) => length))}`;

function tellMove(pins: number, { sides, values, xor }: Split): Narration {
  const isOne = pins - sum(sides) === 1;
  const [atEnd, inside] = isOne
    ? [
        `Knock down one pin at the end of a row of ${pins}.`,
        `Knock down one pin inside a row of ${pins}.`,
      ]
    : [
        `Knock down two pins at the end of a row of ${pins}.`,
        `Knock down two pins inside a row of ${pins}.`,
      ];
  return {
    caption: sides.includes(0)
      ? `${atEnd} That leaves ${rowsNamed(sides)}, worth ${xor}. The empty side is worth 0, and changes nothing.`
      : `${inside} That leaves ${rowsNamed(sides)}, worth ${listed(values)}. They are side by side, so together they are worth ${values.join(' xor ')} = ${xor}.`,
    formula: [`${xorTex(sides.map((side) => `g(${side})`))} = ${xorTex(values)} = ${xor}`],
  };
}

/** It names no value, which would give the solution away. */
function tellGame(game: GameFrame<number[]>, rows: number[]): string {
  const { event, turns, position, machine } = game;
  if (turns.length === 0 && event.type !== 'game-won')
    return 'Choose a pin to knock it down, or the link between two pins to knock down both. Whoever cannot move loses. The later steps give the solution, so play first.';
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

export function narrateKayles(frame: KaylesFrame, options: KaylesOptions): Narration {
  const { event, game, rows } = frame;
  switch (event.type) {
    case 'game-played':
      return {
        caption: game ? tellGame(game, rows) : '',
        formula: ['\\text{Who wins, and by which move?}'],
      };
    case 'split-shown':
      return {
        caption: `A move can cut a row in two: this one leaves ${rowsNamed(event.sides)}. No later move can touch both sides, so they are two games side by side. We value single rows, from the shortest up.`,
        formula: [`g(\\text{this move}) = ${xorTex(event.sides.map((pins) => `g(${pins})`))}`],
      };
    case 'move-valued':
      return tellMove(event.pins, event);
    case 'row-valued': {
      const { pins, splits, value } = event;
      const highlighted = highlightedMove(frame, options);
      if (highlighted) return tellMove(pins, highlighted);
      const reached = splits.map(({ xor }) => xor);
      if (pins === 0)
        return {
          caption: explainValue('an empty row', reached),
          formula: [valueTex('0', reached)],
        };
      const count =
        pins === 1
          ? 'A row of 1 has 1 move.'
          : `A row of ${pins} has ${counted(splits.length, 'move')}, not counting mirror images.`;
      const outcome =
        splits.length > MOST_WRITTEN
          ? `The smallest value that none of them leaves is ${value}, so that is the mex, and the row’s value.`
          : `That gives ${valuesReached(reached)}, so the row is worth the mex, ${value}.`;
      const xors = mexOfXorsTex(splits.map(({ values }) => values));
      return {
        caption: `${count} For each move, xor the values of the two sides. ${outcome}`,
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
          ? `In the row of ${rows[row]}, a move must leave the value ${needed}.`
          : 'The move must leave the value 0.';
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
