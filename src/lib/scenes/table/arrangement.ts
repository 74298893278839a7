/** Which layers of a table are in view, and where they, the calls and the cases go. Sizes are in px. */
import { clamp, range } from '../../base/numbers';
import { cutLeft, cutTop, isNarrow, type Box } from '../../figures/geometry';
import {
  isReadable,
  LARGEST_CELL,
  READABLE_CELL,
  viewAt,
  type TableExtent,
} from '../../figures/table/camera';
import { NO_CELL, type TablePicture, type TableStep } from './picture';

const CALLS_HEIGHT = 26;
const STRIP_HEIGHT = 56;
const CASES_SHARE = 0.3;
const CASES_WIDTH = { least: 190, most: 280 };
const CASES_HEIGHT = { least: 74, roomy: 92 };
const CASES_GAP = 10;
/** The room that a layer's axes take. */
const AXES = { width: 60, height: 50 };
/** The least that they take, in a layer with a title and short ticks. */
const TIGHT_AXES = { width: 24, height: 38 };
const LOW_ROW_HEIGHT = 22;
/** A single row needs this much, as its arrows arc under it. */
const LEAST_TABLE_HEIGHT = 230;

/** The cases go under a table that is low, or in a narrow figure, and otherwise beside it. */
function cutOffCases(box: Box, isLow: boolean): [table: Box, cases: Box] {
  if (!isNarrow(box.width) && !isLow) {
    const width = clamp(box.width * CASES_SHARE, CASES_WIDTH.least, CASES_WIDTH.most);
    return cutLeft(box, box.width - width - CASES_GAP, CASES_GAP);
  }
  const isRoomy = box.height >= LEAST_TABLE_HEIGHT + CASES_HEIGHT.roomy;
  return cutTop(box, box.height - (isRoomy ? CASES_HEIGHT.roomy : CASES_HEIGHT.least));
}

export function partBoxes(box: Box, step: TableStep, isLow: boolean, rows: number) {
  const [calls, underCalls] = cutTop(box, step.calls ? CALLS_HEIGHT : 0);
  const [figure, cases] = step.cases
    ? cutOffCases(underCalls, isLow)
    : cutLeft(underCalls, underCalls.width);
  const spare = figure.height - rows * READABLE_CELL.height - AXES.height;
  const isInTheWay = step.strip?.isRepeated && spare >= 0 && spare < STRIP_HEIGHT;
  const [strip, table] = cutTop(figure, step.strip && !isInTheWay ? STRIP_HEIGHT : 0);
  return { calls, strip, table, cases };
}

function canBeRead(room: Box, extent: TableExtent, count: number): boolean {
  const [{ width, height }] = layerBoxes(room, extent, count);
  const size = { width: width - TIGHT_AXES.width, height: height - TIGHT_AXES.height };
  return isReadable(viewAt(extent, size, 1, { x: 0, y: 0 }));
}

/**
 * The layer in hand and those that it reads, or else its neighbour, in their order in the table.
 * There are only as many as can be read together.
 */
export function layersInView<Frame>(
  picture: TablePicture<Frame>,
  step: TableStep,
  room: Box,
  width: number,
): number[] {
  if (picture.layerCount <= 1) return [0];
  const cells = step.cellsInvolved.filter((cell) => cell !== NO_CELL);
  const layers = [...new Set(cells.map(picture.layerOf))].slice(0, isNarrow(width) ? 2 : 3);
  if (layers.length === 1) layers.push(layers[0] > 0 ? layers[0] - 1 : 1);
  while (layers.length > 1 && !canBeRead(room, picture.layerExtent, layers.length)) layers.pop();
  return layers.sort((first, second) => first - second);
}

/** Wide layers go one above the other. Otherwise they go side by side, and low ones are centred. */
export function layerBoxes(room: Box, extent: TableExtent, count: number): Box[] {
  const { rows, columns, narrowest = READABLE_CELL.width } = extent;
  const positions = range(0, count - 1);
  const widthShare = (columns * narrowest + AXES.width) / room.width;
  const heightShare = (rows * LOW_ROW_HEIGHT + AXES.height) / room.height;
  if (count > 1 && widthShare > heightShare) {
    const height = room.height / count;
    return positions.map((position) => ({ ...room, y: room.y + position * height, height }));
  }
  const tallest = Math.max(LEAST_TABLE_HEIGHT, rows * LARGEST_CELL.height + AXES.height + 10);
  const spaceAbove = Math.max(0, (room.height - tallest) / 2);
  const width = room.width / count;
  return positions.map((position) => ({
    x: room.x + position * width,
    y: room.y + spaceAbove,
    width,
    height: room.height - spaceAbove,
  }));
}
