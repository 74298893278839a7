import type { Narration } from '$lib/stage/scene';
import type { WrapFrame } from '../model/tracers/wrap';
import { mexTex, stringTex } from './words';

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
        formula: [`g(${stringTex(event.leaves)}) = ${event.value}`],
      };
    case 'gap-found':
      return {
        caption: `${event.value > 0 ? `Every number below ${event.value} has a token, and ${event.value} has none` : 'No token is on 0'}. That first gap is the value of A.`,
        formula: [`g(A) = ${mexTex(moves.map(({ value }) => value))} = ${event.value}`],
      };
    case 'pair-added':
      return {
        caption:
          'Now wrap A in a pair, W. Every old move is still there, inside W. And there is exactly one new move: deleting W itself.',
        formula: [`${WRAPPED} = ${stringTex(`(${text})`)}`],
      };
    case 'moves-shifted':
      return {
        caption:
          'An old move now leaves a smaller string with W around it. Suppose that wrapping adds 1 for every smaller string. Then each token lands one place further right.',
        formula: [
          `g(\\chip{\\texttt{(}A'\\texttt{)}}) = g(A') + 1 \\quad \\text{for each move } A \\to A'`,
        ],
      };
    case 'zero-joined':
      return {
        caption:
          'No old move can land on 0 now. But the new move does: deleting W leaves the empty string, which is worth 0.',
        formula: ['g(\\text{empty}) = 0'],
      };
    case 'wrapped-gap-found':
      return {
        caption: `Every number below ${event.value} has a token, and ${event.value} has none, because ${gap} had none before. The first gap has moved by exactly one, so wrapping adds 1.`,
        formula: [`g(${WRAPPED}) = ${mexTex([0, ...shifted])} = ${event.value} = g(A) + 1`],
      };
  }
}
