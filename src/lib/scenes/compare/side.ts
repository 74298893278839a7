/** One of the two tables that stand side by side, at a step of their comparison. */
import { firstIndex } from '../../trace/timeline';
import { EMPTY } from '../../figures/table/look';
import { memoize } from '../../base/memoize';
import {
  frameAt,
  lastStep,
  NONE,
  stepsOfCell,
  type Pairing,
  type ProgramFrame,
} from '../../program';
import type { CellCases, TablePicture } from '../table/picture';
import { casesAt } from '../table/traced/cases';
import { lookOfValue, tracedPicture } from '../table/traced/picture';
import { layoutOf } from '../table/traced/layout';
import { isWrongAt } from './cell-words';

export type SideName = 'mine' | 'right';

/** For each side: the position in `cells` of each of its places. */
const positionsOf = memoize(({ cells }: Pairing) => ({
  mine: new Map(cells.map((cell, at) => [cell.mine.place, at])),
  right: new Map(cells.map((cell, at) => [cell.right.place, at])),
}));

/** The step of a program's own trace that settles the cell at `at`, if it has one. */
export function settlingFrame(pairing: Pairing, side: SideName, at: number) {
  const { trace, grid } = pairing[side];
  const cell = pairing.cells[at]?.[side];
  if (!cell || cell.write === NONE) return undefined;
  const step = firstIndex(lastStep(trace), (one) => frameAt(trace, one).time >= cell.write);
  const settled = stepsOfCell(trace, grid, cell.place)?.cell;
  return [settled, step]
    .flatMap((one) => (one === undefined ? [] : frameAt(trace, one)))
    .find(({ event }) => event.type === 'cell-written' && event.entry === cell.write);
}

/** For a cell that the program never writes, this is the table as it stood when the cell was needed. */
function frameOf(pairing: Pairing, side: SideName, at: number): ProgramFrame {
  const { trace } = pairing[side];
  if (at < 0) return frameAt(trace, 0);
  const cell = pairing.cells.at(at)?.[side];
  if (!cell) return frameAt(trace, lastStep(trace));
  const after = firstIndex(lastStep(trace), (step) => frameAt(trace, step).time > cell.time);
  return settlingFrame(pairing, side, at) ?? frameAt(trace, Math.max(0, after - 1));
}

export function casesOf(pairing: Pairing, side: SideName, at: number): CellCases | undefined {
  const frame = settlingFrame(pairing, side, at);
  return frame && casesAt(frame);
}

/** Its frame is the position of the cell in hand. A cell that has been compared keeps its last value. */
export function sidePicture(
  pairing: Pairing,
  side: SideName,
  width: number,
): TablePicture<number> | undefined {
  const { cells } = pairing;
  const { trace, grid } = pairing[side];
  const picture = tracedPicture(trace, width);
  if (!picture) return undefined;
  const layout = layoutOf(trace, grid, width);
  const positions = positionsOf(pairing)[side];
  return {
    ...picture,
    graph: undefined,
    label: side === 'mine' ? `Your ${picture.label}` : `The right ${picture.label}`,
    stepAt(at) {
      const step = picture.stepAt(frameOf(pairing, side, at));
      const place = cells[at]?.[side].place;
      const isQuiet = place !== undefined && !settlingFrame(pairing, side, at);
      const comparedAt = (one: number) => {
        const position = positions.get(one);
        return position !== undefined && position <= at ? position : undefined;
      };
      const isWrong = (one: number) => {
        const position = comparedAt(one);
        return side === 'mine' && position !== undefined && isWrongAt(pairing, position);
      };
      return {
        ...step,
        ...(place !== undefined && { focus: place, isUnlit: false, isWhole: false }),
        ...(isQuiet && {
          flows: [],
          tones: new Map(),
          cellsInvolved: [place],
          itemMarks: undefined,
        }),
        cases: undefined,
        calls: undefined,
        strip: undefined,
        isError: true,
        heat: (one) =>
          comparedAt(one) === undefined && step.heat(one) === EMPTY ? EMPTY : Number(isWrong(one)),
        lookOf(one) {
          const position = comparedAt(one);
          const look = step.lookOf(one);
          const settled =
            position !== undefined && lookOfValue(cells[position][side].value, layout);
          return { ...look, ...settled, isFaded: false, isWaiting: false, isWrong: isWrong(one) };
        },
        seekOnPressing: (one) => (positions.has(one) ? (positions.get(one) ?? 0) + 1 : undefined),
      };
    },
  };
}
