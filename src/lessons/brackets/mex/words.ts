import { MEX_RULE_TEX, mexTex, valueTex, winnerTex } from '$lib/scenes/game/formula';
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
  if (reached.length === 0) return 'It acts like a pile of no coins.';
  if (value === 0) return 'No move reaches 0, so the player to move loses, as with an empty pile.';
  if (Math.max(...reached) > value)
    return `It acts like a pile of ${value}: it can also move up, but the other player can bring it back to ${value}.`;
  return `Like a pile of ${value}, it can move to every smaller value, and not to ${value}.`;
}

export function narrateMex({ event, positions, sum }: MexFrame): Narration {
  switch (event.type) {
    case 'graph-built':
      return {
        caption: `This game can reach ${counted(positions.length, 'position')}, and each arrow is a move. We will find, for each position, the Nim pile that it acts like. We start at the end of the game.`,
        formula: [MEX_RULE_TEX],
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
          ? 'In the graph, no arrow leads from the start to another 0.'
          : `An arrow leads from the start to a 0. ATM moves there, to ${nameOf(positions[move].text)}, and keeps returning to 0.`;
      return {
        caption: `${tellStartValue(value)} ${explainWinner(value, PLAYERS)} ${arrows}`,
        formula: [winnerTex(value, PLAYERS)],
      };
    }
    case 'sum-opened': {
      const [left, right] = event.parts;
      return {
        caption: `The string is two games side by side: ${left.text}, worth ${left.value}, and ${right.text}, worth ${right.value}. Each acts like a pile. So make a table of two piles. Beside an empty pile, a pile keeps its value.`,
        formula: [
          `g(${stringTex(left.text)}) = ${left.value},\\quad g(${stringTex(right.text)}) = ${right.value}`,
        ],
      };
    }
    case 'sum-valued': {
      const { row, column, reached, value } = event;
      return {
        caption: `Piles of ${row} and ${column}: a move shrinks one of them, so it goes up or left in the grid. That reaches ${valuesReached(reached)}, and the first missing is ${value}.`,
        formula: [`${mexTex(reached)} = ${value} = ${row} \\oplus ${column}`],
      };
    }
    case 'sum-compared': {
      const { row, column, value } = event;
      const [left, right] = sum?.parts.map(({ text }) => stringTex(text)) ?? [];
      return {
        caption: `Mex alone filled this grid, yet every cell is its row xor its column. For our two games it gives ${row} xor ${column} = ${value}, just what the graph found for the whole string.`,
        formula: [`g(${left}\\,${right}) = ${row} \\oplus ${column} = ${value}`],
      };
    }
  }
}
