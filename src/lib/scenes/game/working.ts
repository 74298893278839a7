/** A step's working as lines of plain text, which a reader's program has in place of a formula. */
import { grouped } from '../../base/numbers';
import { distinct } from '../../engines/game/game';
import type { GrundyFrame, GrundyTrace } from '../../engines/game/steps';
import type { WorkingLine } from '../../stage/scene';
import { counted } from '../../trace/numbers';
import { plainLine } from '../working-line';
import { MOST_LISTED_PARTS, partsName, positionName } from './names';

const MOST_WRITTEN_MOVES = 12;
const MOST_WRITTEN_VALUES = 12;
const LONGEST_WRITTEN_PERIOD = 60;

const quietLine = (text: string) => plainLine(text, true);
/** For a line about the moves, which the figure shows too. */
const asDetail = (line: WorkingLine) => ({ ...line, isDetail: true });

/** "g(name) = working value". A name that is a tuple needs no second pair of brackets. */
function valueLine(name: string, working: string, value: number): WorkingLine {
  const isTuple = /^\([^()]*\)$/.test(name);
  const call = isTuple ? `g${name}` : `g(${name})`;
  return { pieces: [{ text: `${call} = ${working}` }, { text: `${value}`, isStrong: true }] };
}

/** "1 xor 2 = ", or no text where there is one part or there are too many. */
function xorWorking({ values }: GrundyTrace, parts: number[]): string {
  if (parts.length < 2 || parts.length > MOST_LISTED_PARTS) return '';
  return `${parts.map((part) => values[part]).join(' xor ')} = `;
}

function mexWorking(reached: number[]): string {
  const values = distinct(reached);
  const isLong = values.length > MOST_WRITTEN_VALUES;
  const written = isLong ? [...values.slice(0, 5), '…', ...values.slice(-3)] : values;
  return `mex{${written.join(', ')}} = `;
}

function positionLines(trace: GrundyTrace, index: number, reached: number[]): WorkingLine[] {
  const { moves } = trace.positions[index];
  const lines = [valueLine(positionName(trace, index), mexWorking(reached), trace.values[index])];
  for (const [move, parts] of moves.slice(0, MOST_WRITTEN_MOVES).entries()) {
    const worth = `${xorWorking(trace, parts)}${reached[move]}`;
    lines.push(asDetail(quietLine(`to ${partsName(trace, parts)}, worth ${worth}`)));
  }
  const unwritten = moves.length - MOST_WRITTEN_MOVES;
  if (unwritten > 0) lines.push(asDetail(quietLine(`and ${counted(unwritten, 'more move')}`)));
  return lines;
}

function rowLines({ row = [], period }: GrundyTrace): WorkingLine[] {
  if (!period) return [plainLine(`No period up to ${grouped(row.length - 1)}`)];
  const { start, length } = period;
  const values = row.slice(start, start + Math.min(length, LONGEST_WRITTEN_PERIOD));
  return [quietLine(`Apparent period ${length}, from ${start}`), plainLine(values.join(' '))];
}

function winnerLines(trace: GrundyTrace): WorkingLine[] {
  const { start, grundy, winningMoves } = trace;
  const heading =
    grundy === 0
      ? 'No move from the start wins'
      : `${counted(winningMoves.length, 'winning move')} from the start`;
  const written = winningMoves.slice(0, MOST_WRITTEN_MOVES);
  return [
    valueLine(partsName(trace, start), xorWorking(trace, start), grundy),
    asDetail(quietLine(heading)),
    ...written.map((parts) => asDetail(plainLine(`leave ${partsName(trace, parts)}`))),
  ];
}

export function workingOf({ trace, event }: GrundyFrame): WorkingLine[] {
  switch (event.type) {
    case 'graph-built':
      return [plainLine('g = mex{values one move away}')];
    case 'position-valued':
      return positionLines(trace, event.index, event.reached);
    case 'row-extended':
      return rowLines(trace);
    case 'winner-found':
      return winnerLines(trace);
  }
}
