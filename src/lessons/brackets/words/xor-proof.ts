/** What the proof of the xor rule says at each step. */
import { valueTex } from '$lib/scenes/game/formula';
import { valuesReached } from '$lib/scenes/game/sentences';
import type { Narration } from '$lib/stage/scene';
import { listed } from '$lib/base/numbers';
import { counted, plural } from '$lib/trace/numbers';
import { blocksOf } from '../model/nimbers';
import { SIDES, type Part, type ProofFrame } from '../model/xor-proof';
import { stringTex, xorTex } from './values';

/** "columns of 4s and 1s". */
export function columnsOf(flips: number): string {
  const blocks = blocksOf(flips);
  return `${plural(blocks.length, 'column')} of ${listed(blocks.map((block) => `${block}s`))}`;
}

function tellGames([left, right]: Part[]): string {
  if (!left.text) return 'The string is empty, so we take it as two empty games side by side.';
  if (!right.text)
    return 'This string is a single group, so the right game is empty. The proof still works, but it shows more on a string with two groups.';
  return 'We cut the string after its first group, which gives a left game and a right game. A move changes only one of them. First we find the value of each game alone.';
}

function tellValue({ value, reached }: Part, side: string): string {
  if (reached.length === 0) return `The ${side} game has no move, so its value is 0.`;
  return `Each tag gives the value of the ${side} game after deleting that pair. The moves reach ${valuesReached(reached)}. The first number missing is ${value}, so the ${side} game is worth ${value}.`;
}

export function narrateProof({ event, games, xor }: ProofFrame): Narration {
  const values = games.map(({ value }) => value);
  const [left, right] = values;
  const xorFormula = [`${xorTex(values)} = ${xor}`];
  /** The value of what a move leaves of one game, and the xor that both games then have. */
  const moveFormula = (move: { part: number; leaves: string; becomes: number }) => {
    const after = values.with(move.part, move.becomes);
    return [
      `g(${stringTex(move.leaves)}) = ${move.becomes},\\quad\\allowbreak ${xorTex(after)} = ${after[0] ^ after[1]}`,
    ];
  };
  switch (event.type) {
    case 'games-found':
      return {
        caption: tellGames(games),
        formula: [
          `\\text{left: } ${stringTex(games[0].text)},\\quad\\allowbreak \\text{right: } ${stringTex(games[1].text)}`,
        ],
      };
    case 'game-valued': {
      const game = games[event.part];
      return {
        caption: tellValue(game, SIDES[event.part]),
        formula: [valueTex(stringTex(game.text), game.reached)],
      };
    }
    case 'claim-made':
      return {
        caption:
          xor === 0
            ? `The games are worth ${left} and ${right}. We claim that together they are worth the xor, 0. A value is a mex, so we must show that no move reaches 0.`
            : `The games are worth ${left} and ${right}. We claim that together they are worth the xor, ${xor}. So we must find a move to every value below ${xor}, and show that no move reaches ${xor}.`,
        formula: xorFormula,
      };
    case 'smaller-settled':
      return {
        caption:
          event.pairs === 0
            ? 'We prove the rule for short strings first. The empty string is the shortest. It has no move, so there is nothing that we need to assume.'
            : `We prove the rule for shorter strings first. This one has ${counted(event.pairs, 'pair')}, and every move leaves fewer. So the value after any move is known to be the xor of the two games.`,
        formula: xorFormula,
      };
    case 'target-picked':
      return {
        caption: `We need a move to every number below ${xor}. The target is now ${event.target}: we look for one move that changes the xor from ${xor} to ${event.target}.`,
        formula: [`${xorFormula[0]},\\quad \\text{target} = ${event.target}`],
      };
    case 'column-found':
      return {
        caption: `In binary, ${xor} and ${event.target} differ in the ${columnsOf(event.flips)}. Look at the leftmost difference, in the ${event.leftmost}s. The xor has the 1 there, because it is larger than the target.`,
        formula: [`${xorFormula[0]},\\quad \\text{target} = ${event.target}`],
      };
    case 'game-found':
      return {
        caption: `The xor has a 1 in the column of ${event.leftmost}s, so one of the games has a 1 there. It is the ${SIDES[event.part]} game, worth ${values[event.part]}. Its tags show the values that its moves reach.`,
        formula: [`${xorFormula[0]},\\quad \\text{target} = ${event.target}`],
      };
    case 'target-reached': {
      const { part, becomes, target, flips } = event;
      return {
        caption: `Flipping the ${columnsOf(flips)} turns ${values[part]} into ${becomes}. A game has a move to every value below its own, so some pair is tagged ${becomes}. Deleting it makes the xor ${target}.`,
        formula: moveFormula(event),
      };
    }
    case 'xor-missed':
      return {
        caption: `No move leaves the left game at ${left} or the right game at ${right}, because a mex is a value that no move reaches. So a move changes exactly one of the two values, and the xor cannot stay ${xor}.`,
        formula: xorFormula,
      };
    case 'value-raised': {
      const { part, becomes } = event;
      return {
        caption: `A Nim pile can only shrink, but a move can raise the value of a game. Deleting the marked pair takes the ${SIDES[part]} game from ${values[part]} up to ${becomes}. Can the game still be treated as a pile?`,
        formula: moveFormula(event),
      };
    }
    case 'rise-undone': {
      const { raised, reply } = event;
      return {
        caption: `It can. A game worth ${raised.value} has a move to every smaller value, so the other player can always move it back to ${reply.becomes}. The xor is ${xor} again, the same player must move, and fewer pairs are left.`,
        formula: moveFormula(reply),
      };
    }
    case 'rise-missing':
      return {
        caption:
          'No move from this string raises the value of a game. Where a move does, the other player can undo it, because a game has a move to every value below its own.',
        formula: xorFormula,
      };
    case 'claim-proved':
      return {
        caption:
          xor === 0
            ? 'No move reaches 0, so the mex is 0, as we claimed. The same steps work for any two games, whatever their values.'
            : `Some move reaches each number below ${xor}, and no move reaches ${xor}. So the mex is ${event.value}, as we claimed. The same steps work for any two games, whatever their values.`,
        formula: [
          `g(${stringTex(games[0].text + games[1].text)}) = ${event.value} = ${xorTex(values)}`,
        ],
      };
  }
}
