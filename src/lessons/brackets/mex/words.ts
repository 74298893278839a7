import type { Narration } from '$lib/stage/scene';
import { counted } from '$lib/trace/numbers';
import type { MexFrame } from './tracer';
import { mexTex, stringTex, valuesReached } from '../words/values';

export function narrateMex({ event, positions, sum }: MexFrame): Narration {
  switch (event.type) {
    case 'graph-built':
      return {
        caption: `This game can reach ${counted(positions.length, 'position')}, and each arrow is a move. We will find, for each position, the Nim pile that it acts like. We start at the end of the game.`,
        formula: ['g = \\operatorname{mex}\\{\\text{values one move away}\\}'],
      };
    case 'position-valued': {
      const { text, reached, value } = event;
      const meaning =
        value === 0
          ? 'No move reaches 0, so the player to move loses, as with an empty pile.'
          : Math.max(...reached) > value
            ? `It acts like a pile of ${value}: it can also move up, but the other player can bring it back to ${value}.`
            : `Like a pile of ${value}, it can move to every smaller value, and not to ${value}.`;
      return {
        caption: text
          ? `Moves from ${text} reach ${valuesReached(reached)}. The first number missing is ${value}. ${meaning}`
          : 'The empty string has no moves, just like a pile of no coins. Its value is 0: the player who faces it has lost.',
        formula: [`g(${stringTex(text)}) = ${mexTex(reached)} = ${value}`],
      };
    }
    case 'winner-found':
      return {
        caption:
          event.move === undefined
            ? 'The start has value 0. No arrow from it leads to another 0, so whatever ATM does, Bob can move back to 0. Bob wins.'
            : `The start has value ${event.value}, so an arrow leads from it to a 0. ATM moves to ${positions[event.move].text || 'the empty string'}, keeps returning to 0, and wins.`,
        formula: [
          `g = ${event.value} \\;\\Rightarrow\\; \\text{${event.value ? 'ATM' : 'Bob'} wins}`,
        ],
      };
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
