import { mexTex } from '$lib/scenes/game/formula';
import type { Narration } from '$lib/stage/scene';
import type { WrapFrame } from './tracer';
import { stringTex } from '../words/values';

const WRAPPED = '\\chip{\\texttt{(}A\\texttt{)}}';

export const letterOf = (pair: number) => String.fromCharCode(97 + pair);

export function narrateWrap({ event, text, moves, gap, shifted = [] }: WrapFrame): Narration {
  switch (event.type) {
    case 'inside-read':
      return {
        caption:
          'Call this string A. We want to know what one more pair around it does to its value. A value is a mex, so we first list where every move from A leads.',
        formula: [`A = ${stringTex(text)}`],
      };
    case 'move-valued':
      return {
        caption: `Deleting pair ${letterOf(event.pair)} leaves ${event.leaves || 'the empty string'}, which is worth ${event.value}. Its token goes on ${event.value}.`,
        cue: `Delete pair ${letterOf(event.pair)}. What is left, and what is it worth?`,
        formula: [`g(${stringTex(event.leaves)}) = ${event.value}`],
      };
    case 'gap-found':
      return {
        caption: `${event.value > 0 ? `Every number below ${event.value} has a token, and ${event.value} has none` : 'No token is on 0'}. That first gap is the value of A.`,
        cue: 'Every move has its token. What is A worth?',
        formula: [`g(A) = ${mexTex(moves.map(({ value }) => value))} = ${event.value}`],
      };
    case 'pair-added':
      return {
        caption:
          'Now wrap A in a pair, W. Every old move is still there, inside W. And there is exactly one new move: deleting W itself.',
        cue: 'Put one more pair around A. Which moves are there then?',
        formula: [`${WRAPPED} = ${stringTex(`(${text})`)}`],
      };
    case 'moves-shifted':
      return {
        caption: `An old move leaves a smaller string inside W, and those are proved already. So a’s token goes from ${moves[0].value} to ${shifted[0]}. Every token moves one to the right.`,
        cue: 'Where does each old move’s token land, now that W is around what it leaves?',
        formula: [
          moves
            .map(({ value }, move) => `\\text{${letterOf(move)}: } ${value} \\to ${shifted[move]}`)
            .join(',\\quad\\allowbreak '),
        ],
      };
    case 'zero-joined':
      return {
        caption:
          'No old move can land on 0 now. But the new move does: deleting W leaves the empty string, which is worth 0.',
        cue: 'One move has no token yet. Which, and where does it land?',
        formula: ['g(\\text{empty}) = 0'],
      };
    case 'wrapped-gap-found':
      return {
        caption: !text
          ? 'The only move reaches 0, so () is worth 1. Wrapping has added 1 to the smallest string of all, and we assumed nothing to see it.'
          : `Every number below ${event.value} has a token, and ${event.value} has none, because ${gap} had none before. The first gap has moved by one. So what held for the smaller strings holds for A too: wrapping adds 1.`,
        cue: 'Where is the first gap now?',
        formula: [`g(${WRAPPED}) = ${mexTex([0, ...shifted])} = ${event.value} = g(A) + 1`],
      };
  }
}
