/** One of the two tables that stand side by side, at a step of their comparison. */
import { firstIndex } from '../../trace/timeline';
import { EMPTY } from '../../figures/table/look';
import type { AxisHeading, SheetLayout } from '../../figures/table/sheet';
import { clamp } from '../../base/numbers';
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

/** The step of a program's own trace that settles or skips the cell at `at`, if it has one. */
export function settlingFrame(pairing: Pairing, side: SideName, at: number) {
  const { trace, grid } = pairing[side];
  const cell = pairing.cells[at]?.[side];
  if (!cell) return undefined;
  if (cell.write === NONE) {
    const isSkipped = !trace.isPushing && grid.skippedPlaces.includes(cell.place);
    const skipping = isSkipped ? stepsOfCell(trace, grid, cell.place)?.cell : undefined;
    return skipping === undefined ? undefined : frameAt(trace, skipping);
  }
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

/** Half a figure has no room for long items beside the table, or for every digit in its cells. */
const LONGEST_ITEM = 3;
const CELL_WIDTH = { least: 32, most: 52, share: 0.2 };

const withShortItems = (heading: AxisHeading): AxisHeading =>
  (heading.items?.widest ?? 0) > LONGEST_ITEM
    ? { ...heading, items: undefined, labels: ['', ''] }
    : heading;

function inHalfFigure(sheet: SheetLayout, width: number): SheetLayout {
  const widest = clamp(width * CELL_WIDTH.share, CELL_WIDTH.least, CELL_WIDTH.most);
  return {
    ...sheet,
    narrowest: sheet.narrowest && Math.min(sheet.narrowest, widest),
    across: withShortItems(sheet.across),
    down: withShortItems(sheet.down),
  };
}

/**
 * Its frame is the position of the cell in hand. The table is as its own program had it when it
 * settled that cell, so an arrow starts at the value that was read.
 */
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
    sheetOf: (layer) => inHalfFigure(picture.sheetOf(layer), width),
    label: side === 'mine' ? `Your ${picture.label}` : `The right ${picture.label}`,
    stepAt(at) {
      const frame = frameOf(pairing, side, at);
      const step = picture.stepAt(frame);
      const place = cells[at]?.[side].place;
      const isQuiet = place !== undefined && !settlingFrame(pairing, side, at);
      const comparedAt = (one: number) => {
        const position = positions.get(one);
        if (position === undefined || position > at) return undefined;
        return cells[position][side].write <= frame.time ? position : undefined;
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
        // At the end the wrong cells are the point, and the two paths would cover them.
        ...(at === cells.length && { flows: [], tones: new Map(), path: [], itemMarks: undefined }),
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
