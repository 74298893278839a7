/** Grundy values in TeX. */
import { distinct, mex } from '../../engines/game/game';
import type { GrundyFrame } from '../../engines/game/steps';
import { PLAYERS, winnerOf } from './sentences';

/** A position with more moves than this is written with their values alone. */
const MOST_WRITTEN_MOVES = 12;
/** A set with more values than this may break across lines. */
const MOST_UNBROKEN_VALUES = 8;
const BREAKING_COMMA = ',\\;\\allowbreak ';

const mexOfTerms = (terms: string) => `\\operatorname{mex}\\{${terms}\\}`;

export const MEX_RULE_TEX = `g = ${mexOfTerms('\\text{values one move away}')}`;

/** The mex of a set of values, such as mex{0, 1, 3}. */
export function mexTex(reached: number[]): string {
  const values = distinct(reached);
  return mexOfTerms(values.join(values.length > MOST_UNBROKEN_VALUES ? BREAKING_COMMA : ', '));
}

/** The mex of moves, each given as the values of its parts, such as mex{0⊕1, 1⊕1}. */
export const mexOfXorsTex = (moves: number[][]) =>
  mexOfTerms(moves.map((values) => values.join('{\\oplus}') || '0').join(BREAKING_COMMA));

export const valueTex = (nameTex: string, reached: number[]) =>
  `g(${nameTex}) = ${mexTex(reached)} = ${mex(reached)}`;

export const winnerTex = (value: number, players = PLAYERS) =>
  `g = ${value} \\;\\Rightarrow\\; \\text{${winnerOf(value, players)} wins}`;

const textTex = (text: string) =>
  `\\text{${text.replace(/[\\{}$&#%_^~]/g, (mark) => `\\char${mark.charCodeAt(0)}{}`)}}`;

export function formulaOf({ trace, event }: GrundyFrame): string[] {
  if (event.type === 'winner-found') return [winnerTex(event.value)];
  if (event.type !== 'position-valued') return [MEX_RULE_TEX];
  const { name, moves } = trace.positions[event.index];
  const hasSplit = moves.some((parts) => parts.length > 1);
  if (!hasSplit || moves.length > MOST_WRITTEN_MOVES)
    return [valueTex(textTex(name), event.reached)];
  const partValues = moves.map((parts) => parts.map((part) => trace.values[part]));
  return [
    `g(${textTex(name)}) = ${mexOfXorsTex(partValues)}`,
    `= ${mexTex(event.reached)} = ${event.value}`,
  ];
}
