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
        caption: `Deleting pair ${letterOf(event.pair)} leaves ${event.leaves || 'the empty string'}, which is worth ${event.value}. We put a marker for move ${letterOf(event.pair)} at ${event.value} on the number line.`,
        cue: `Delete pair ${letterOf(event.pair)}. What is left, and what is it worth?`,
        formula: [`g(${stringTex(event.leaves)}) = ${event.value}`],
      };
    case 'gap-found':
      return {
        caption: `${event.value > 0 ? `Every number below ${event.value} has a marker, and ${event.value} has none` : 'No marker is at 0'}. So the first gap is at ${event.value}, and that is the value of A.`,
        cue: 'Every move has its marker. What is A worth?',
        formula: [`g(A) = ${mexTex(moves.map(({ value }) => value))} = ${event.value}`],
      };
    case 'pair-added':
      return {
        caption:
          'Now put a new pair, W, around A. Every old move can still be made, inside W. There is exactly one new move, which deletes W itself.',
        cue: 'Put one more pair around A. Which moves are there then?',
        formula: [`${WRAPPED} = ${stringTex(`(${text})`)}`],
      };
    case 'moves-shifted':
      return {
        caption: `An old move leaves a string shorter than A inside W. For those, we already know that W adds 1. So every marker moves one place to the right: a goes from ${moves[0].value} to ${shifted[0]}.`,
        cue: 'W is now around what each old move leaves. Where does each marker go?',
        formula: [
          moves
            .map(({ value }, move) => `\\text{${letterOf(move)}: } ${value} \\to ${shifted[move]}`)
            .join(',\\quad\\allowbreak '),
        ],
      };
    case 'zero-joined':
      return {
        caption:
          'No old move reaches 0 now. But the new move does: deleting W leaves the empty string, which is worth 0.',
        cue: 'One move has no marker yet. Which is it, and which value does it reach?',
        formula: ['g(\\text{empty}) = 0'],
      };
    case 'wrapped-gap-found':
      return {
        caption: !text
          ? 'The only move reaches 0, so () is worth 1. So a pair around the empty string adds 1 to its value. We did not need to assume anything to show that.'
          : `Every number below ${event.value} has a marker, and ${event.value} has none, because ${gap} had none before. The first gap has moved one place to the right. So a pair around A adds 1 to its value.`,
        cue: 'Where is the first gap now?',
        formula: [`g(${WRAPPED}) = ${mexTex([0, ...shifted])} = ${event.value} = g(A) + 1`],
      };
  }
}
