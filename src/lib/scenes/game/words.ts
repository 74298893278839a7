import { distinct } from '../../engines/game/game';
import type { GrundyFrame } from '../../engines/game/tracer';
import type { Narration } from '../../stage/scene';
import { listed } from '../../base/numbers';
import { counted, plural } from '../../trace/numbers';

/** A position with more moves than this is written with their values alone. */
const MOST_WRITTEN = 12;

export const partsIn = ({ positions }: GrundyFrame, parts: number[]) =>
  listed(parts.map((part) => positions[part].name)) || 'nothing';

export function valuesReached(reached: number[]): string {
  const values = distinct(reached);
  return `${plural(values.length, 'the value')} ${listed(values)}`;
}

const textTex = (text: string) =>
  `\\text{${text.replace(/[\\{}$&#%_^~]/g, (mark) => `\\char${mark.charCodeAt(0)}{}`)}}`;
const mexTex = (parts: (string | number)[]) =>
  `\\operatorname{mex}\\{${parts.join(',\\;\\allowbreak ')}\\}`;

export function narrate(frame: GrundyFrame): Narration {
  const { event, positions, values } = frame;
  if (event.type === 'graph-built')
    return {
      caption: `This game can reach ${counted(positions.length, 'position')}. We give each a value: the least number that none of its moves reaches. We start at the end of the game.`,
      formula: [`g = ${mexTex(['\\text{values one move away}'])}`],
    };
  if (event.type === 'winner-found') {
    const {
      value,
      winningMoves: [best],
    } = event;
    return {
      caption: best
        ? `The start has value ${value}, which is not 0, so the first player wins. A winning move leaves ${partsIn(frame, best)}, worth 0.`
        : 'The start has value 0. Whatever the first player does, the second can bring it back to 0, and wins.',
      formula: [
        `g = ${value} \\;\\Rightarrow\\; \\text{the ${best ? 'first' : 'second'} player wins}`,
      ],
    };
  }
  const { index, reached, value } = event;
  const { name, moves } = positions[index];
  const isSplit = moves.some(({ length }) => length > 1);
  const xors = moves.map((parts) => parts.map((part) => values[part]).join('{\\oplus}') || 0);
  const working =
    isSplit && moves.length <= MOST_WRITTEN ? [`g(${textTex(name)}) = ${mexTex(xors)}`] : [];
  return {
    caption:
      moves.length === 0
        ? `From ${name} there is no move, so the player to move has lost. Its value is 0.`
        : `${isSplit ? 'A move that leaves several parts is worth the xor of their values. ' : ''}From ${name}, moves reach ${valuesReached(reached)}. The first number missing is ${value}.`,
    formula: [
      ...working,
      `${working[0] ? '' : `g(${textTex(name)})`} = ${mexTex(distinct(reached))} = ${value}`,
    ],
  };
}
