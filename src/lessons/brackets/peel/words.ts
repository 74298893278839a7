import type { Narration } from '$lib/stage/scene';
import { grouped, listed } from '$lib/base/numbers';
import { counted, plural } from '$lib/trace/numbers';
import { groupsIn, ROOT } from '../model/forest';
import { blocksOf } from '../model/nimbers';
import type { PeelFrame } from './tracer';
import { groupTex, pairName, valuesIn, verdictOn, xorTex } from '../words/values';

/** Until the peeling starts, the formula only recalls what its symbol means. */
const NOTATION = ['g(\\text{a string}) = \\text{its value}'];

export function narratePeel({ forest, event, pair }: PeelFrame): Narration {
  const values = valuesIn(forest, pair);
  const xors =
    xorTex(
      values ?? [...groupsIn(forest, pair, 3).map((group) => forest.value[group]), '\\cdots'],
    ) || '0';
  const subject = pair === ROOT ? 'g' : `g(${groupTex(forest, pair)})`;
  const working = (inside: string | number) =>
    pair === ROOT ? `${inside}` : `${/oplus/.test(`${inside}`) ? `(${inside})` : inside} + 1`;
  const opening = `${subject} = ${working(xors)}`;

  switch (event.type) {
    case 'string-read':
      return {
        caption: `Who wins on ${plural(event.pairs, 'this', 'these')} ${counted(event.pairs, 'pair')}? We will turn every group into a single Nim pile of the same value, because we know who wins at Nim. The first steps build the tree from the brackets.`,
        formula: NOTATION,
        line: 'start',
      };
    case 'pair-matched': {
      const home =
        event.depth === 0
          ? 'No pair is around this one, so it hangs from the top of the tree.'
          : `It lies directly inside ${pairName(forest, forest.parent[pair])}, so it hangs from that one.`;
      const match = forest.vertices
        ? `Going down ${pairName(forest, pair)} opens a bracket, and coming back up closes it.`
        : `The bracket at ${grouped(event.open)} is closed by the one at ${grouped(event.close)}.`;
      return {
        caption: `${match} ${home}`,
        formula: NOTATION,
        line: 'start',
      };
    }
    case 'pair-peeled':
      return {
        caption:
          'This pair has other pairs inside it, so we set it aside and work on those first. It will add one coin to their value. Until then it is drawn as a hollow coin.',
        formula: [`${subject} = g(\\text{inside}) + 1`],
        line: 'peel',
      };
    case 'pile-made':
      return {
        caption:
          'An empty pair allows one move, deleting it. So it is the same game as a pile of 1 coin.',
        formula: [`${subject} = 0 + 1 = 1`],
        line: 'drop',
      };
    case 'piles-lined-up': {
      const piles = values ? `piles of ${listed(values.map(grouped))}` : 'many piles';
      return {
        caption: `${pair === ROOT ? 'The whole string' : 'The inside'} is now ${piles} side by side, which is Nim. Split each pile into blocks of 1, 2, 4 and so on: that is its size in binary.`,
        formula: [opening],
        line: 'xor',
      };
    }
    case 'bits-cancelled': {
      const blocks = blocksOf(event.xor);
      const left =
        blocks.length === 0
          ? 'Nothing is left'
          : blocks.length > 4
            ? `${blocks.length} blocks are left`
            : `What is left is ${blocks.map(grouped).join(' + ')}`;
      return {
        caption: `Two equal blocks cancel each other, as they did in Nim. ${left}, so the xor is ${grouped(event.xor)}.`,
        formula: [opening, `= ${working(event.xor)}`],
        line: 'xor',
      };
    }
    case 'piles-merged':
      return {
        caption:
          event.xor === 0
            ? 'The inside is worth 0, the same as no coins at all. So we can remove it without changing who wins.'
            : `The inside is worth ${grouped(event.xor)}, the same as one pile of ${counted(event.xor, 'coin')}. So we replace it with that pile. In the string and the tree, the pile is a chain.`,
        formula: [opening, `= ${working(event.xor)}`],
        line: 'xor',
      };
    case 'coin-dropped':
      return {
        caption: `The inside is one pile of ${grouped(event.value - 1)}, and the pair that we set aside adds one coin on top. The whole group acts like a pile of ${counted(event.value, 'coin')}.`,
        formula:
          values?.length === 1
            ? [`${opening} = ${event.value}`]
            : [opening, `= ${working(event.value - 1)} = ${event.value}`],
        line: 'drop',
      };
    case 'winner-found':
      return {
        caption: `The string is worth ${grouped(event.grundy)}. ${verdictOn(event.grundy)}`,
        formula: [
          `${opening}${/oplus/.test(xors) ? ` = ${event.grundy}` : ''}`,
          `g ${event.grundy ? '\\mathrel{>}' : '='} 0 \\;\\Rightarrow\\; \\text{${event.winner} wins}`,
        ],
        line: 'answer',
      };
  }
}
