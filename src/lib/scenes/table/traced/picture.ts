/** The picture of a traced program's table. A cell's number is its place in the grid. */
import { EMPTY, type CellLook, type CellText } from '../../../figures/table/look';
import {
  callName,
  hasCalls,
  keyOf,
  Kind,
  mapSignsOf,
  NONE,
  passAt,
  shortValue,
  stackAt,
  stepsOfCell,
  valueIn,
  writeBefore,
  type Grid,
  type ProgramFrame,
  type ProgramTrace,
  type Value,
} from '../../../program';
import type { OpenCalls, TablePicture, TableStep } from '../picture';
import { casesAt } from './cases';
import { itemMarksOf, stripAt } from './items';
import { layerOf, layoutOf, pointOf, type GridLayout } from './layout';
import { marksOf, marksOfWrite } from './marks';
import { missingCellOf } from './missing-cell';
import { labelInCell, nameOfPlace, sheetOf, titleOfLayer } from './sheet';

/** The most characters of a float that a cell shows. */
const LONGEST_FLOAT = 6;
/** The grid keeps each cell's heat as a byte. */
export const HOTTEST = 255;
const UNKNOWN: CellText = { whole: 'not yet known', usual: 1, fit: () => '?' };

/** A pass is gone once the pass after it is done. In a list updated in place, each cell goes as it is overwritten. */
function isGone(frame: ProgramFrame, grid: Grid, place: number): boolean {
  const { event, trace, time } = frame;
  if (!grid.passes || event.type === 'table-found') return false;
  const { passes } = grid.passes;
  const pass = passAt(grid, place);
  if (event.type === 'program-ended') return pass < passes.length - 1;
  const passInHand = passAt(grid, frame.place);
  if (pass !== passInHand - 1) return pass < passInHand;
  const isInPlace = passes[pass].buffer === passes[passInHand].buffer;
  const below = place + grid.arrangement.size;
  return isInPlace && writeBefore(trace.run, grid, below, time) !== NONE;
}

export function lookOfValue(value: Value, layout: GridLayout): CellLook {
  const { text, number, kind, isUnstored } = value;
  const isFraction = kind === Kind.object && /^-?\d+\/\d+$/.test(text) && Number.isFinite(number);
  if (isFraction) return { value: { value: number, exact: text }, isUnstored };
  function fit(room: number): string {
    // If one truth value has room only for its first letter, so has the other.
    if (kind === Kind.boolean && room < layout.usualLength) return shortValue(value, 1);
    return shortValue(value, kind === Kind.float ? Math.min(room, LONGEST_FLOAT) : room);
  }
  return { text: { whole: text, usual: layout.usualLength, fit }, isUnstored };
}

function contentOf(frame: ProgramFrame, grid: Grid, layout: GridLayout, place: number): CellLook {
  const { trace, time } = frame;
  const isInHand = place === frame.place;
  // The cell that is being worked out hides its starting value, unless values are pushed on to that.
  if (isInHand && grid.filledAt[place] > time && !trace.isPushing) return { text: UNKNOWN };
  const value = valueIn(trace.run, grid, place, time);
  if (value) return lookOfValue(value, layout);
  return isInHand ? { text: UNKNOWN } : {};
}

function callsAt(frame: ProgramFrame): OpenCalls {
  const stack = stackAt(frame);
  return { depth: stack.length, nameAt: (level) => callName(frame.trace.run, stack[level]) };
}

function stepOf(frame: ProgramFrame, grid: Grid, layout: GridLayout): TableStep {
  const { trace, event, time } = frame;
  const { run } = trace;
  const { filledAt, heat } = grid;
  const { waiting, ...marks } = marksOf(frame, grid);
  const inHand = frame.place === NONE ? marks.focus : frame.place;
  const others =
    'reads' in event
      ? [...marks.tones.keys(), ...event.reads.map(({ place }) => place)]
      : marks.flows.flatMap(({ from, to }) => [from, to]);
  return {
    ...marks,
    isWhole: event.type === 'table-found' || (event.type === 'program-ended' && !run.ending),
    cellsInvolved: [Math.max(0, inHand), ...others],
    lookOf: (place) => ({
      ...contentOf(frame, grid, layout, place),
      label: layout.isWrapped ? labelInCell(trace, grid, place) : undefined,
      mapSign: mapSignsOf(trace).get(place),
      isFaded: isGone(frame, grid, place),
      isWaiting: waiting.has(place),
    }),
    heat: (place) => (filledAt[place] <= time ? heat[place] / HOTTEST : EMPTY),
    marksOnPointing(place) {
      const write = writeBefore(run, grid, place, time);
      return write === NONE ? undefined : marksOfWrite(trace, grid, write);
    },
    seekOnPressing(place) {
      const steps = stepsOfCell(trace, grid, place);
      return filledAt[place] <= time ? steps?.cell : steps?.open;
    },
  };
}

/** The program's table, laid out for a figure of this width, if the program has a table. */
export function tracedPicture(
  trace: ProgramTrace,
  width: number,
): TablePicture<ProgramFrame> | undefined {
  const { run, grid } = trace;
  if (!grid) return undefined;
  const layout = layoutOf(trace, grid, width);
  const sheetOfLayer = (layer: number) => sheetOf(trace, grid, layout, layer);
  return {
    label: run.tables[grid.table].label,
    layerCount: grid.lastWrites.length / layout.layerSize,
    layerExtent: layout,
    sheetOf: sheetOfLayer,
    titleOf: (layer) =>
      grid.axes.length > 2 ? titleOfLayer(trace, grid, layout, layer) : undefined,
    layerOf: (place) => layerOf(layout, place),
    pointOf: (place) => pointOf(layout, place),
    keyOf: (place) => keyOf(grid, place),
    nameOf: (place) => nameOfPlace(run, grid, place),
    stepAt(frame) {
      const step = stepOf(frame, grid, layout);
      const isEnd = frame.event.type === 'program-ended';
      return {
        ...step,
        calls: hasCalls(trace) ? callsAt(frame) : undefined,
        missingCell: isEnd ? missingCellOf(trace, grid, layout, step.focus) : undefined,
        cases: casesAt(frame),
        strip: stripAt(frame, grid, layout.isWrapped),
        itemMarks: {
          across: itemMarksOf(frame, grid, grid.axes.length - 1),
          down: grid.axes.length > 1 ? itemMarksOf(frame, grid, grid.axes.length - 2) : undefined,
        },
      };
    },
  };
}
