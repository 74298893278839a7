import { mexTex, valueTex, winnerTex } from '$lib/scenes/game/formula';
import {
  explainValue,
  explainWinner,
  tellStartValue,
  valuesReached,
} from '$lib/scenes/game/sentences';
import type { Narration } from '$lib/stage/scene';
import { counted } from '$lib/trace/numbers';
import type { MexFrame } from './tracer';
import { stringTex } from '../words/values';

const PLAYERS = { first: 'ATM', second: 'Bob' };

const nameOf = (text: string) => text || 'the empty string';

/** Why a position of this value plays like a Nim pile of that size. */
function likenToPile(reached: number[], value: number): string {
  if (reached.length === 0) return 'It acts like a Nim pile with no coins.';
  if (value === 0) return 'No move reaches 0, so the player to move loses, as with an empty pile.';
  if (Math.max(...reached) > value)
    return `It acts like a pile of ${value}: if a player moves to a larger value, the other can move back to ${value}.`;
  return `Like a pile of ${value}, it has a move to every value below ${value}, and no move to ${value}.`;
}

export function narrateMex({ event, positions, values, sum }: MexFrame): Narration {
  switch (event.type) {
    case 'graph-built':
      return {
        caption: `This game can reach ${counted(positions.length, 'position')}, and each arrow is a move. We will give each position a value: the size of the Nim pile that it acts like. We start at the end of the game.`,
        formula: ['g = \\text{the value of a position}'],
      };
    case 'position-valued': {
      const { text, reached, value } = event;
      return {
        caption: `${explainValue(nameOf(text), reached)} ${likenToPile(reached, value)}`,
        formula: [valueTex(stringTex(text), reached)],
      };
    }
    case 'winner-found': {
      const { value, move } = event;
      const arrows =
        move === undefined
          ? 'In the graph, no arrow leads from the start to a position worth 0.'
          : `ATM moves to ${nameOf(positions[move].text)}, which is worth 0, and moves to a position worth 0 on every later turn too.`;
      return {
        caption: `${tellStartValue(value)} ${explainWinner(value, PLAYERS)} ${arrows}`,
        formula: [winnerTex(value, PLAYERS)],
      };
    }
    case 'sum-opened': {
      const [left, right] = event.parts;
      return {
        caption: `The string is two games side by side: ${left.text}, worth ${left.value}, and ${right.text}, worth ${right.value}. Each acts like a pile, so the grid will give the value of any two piles. If one pile is empty, the value is the other pile’s size.`,
        formula: [
          `g(${stringTex(left.text)}) = ${left.value},\\quad g(${stringTex(right.text)}) = ${right.value}`,
        ],
      };
    }
    case 'sum-valued': {
      const { row, column, reached, value } = event;
      return {
        caption: `This cell is for piles of ${row} and ${column}. A move shrinks one pile, so it leads to a cell above or to the left. Those hold ${valuesReached(reached)}. The first number missing is ${value}.`,
        formula: [`${mexTex(reached)} = ${value}`],
      };
    }
    case 'sum-compared': {
      const { row, column, value } = event;
      const [left, right] = sum?.parts.map(({ text }) => stringTex(text)) ?? [];
      return {
        caption: `Every cell is the xor of its row and its column. Our two games are worth ${row} and ${column}, and ${row} xor ${column} = ${value}. Labelling every position of the whole string also gave ${values.at(-1)}.`,
        formula: [`g(${left}\\,${right}) = ${row} \\oplus ${column} = ${value}`],
      };
    }
  }
}
