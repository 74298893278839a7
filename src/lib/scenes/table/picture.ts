/**
 * What the table scene draws, whichever source the table has. A cell is known by its number, which
 * the source chooses. Nothing here may cost more than the cells that are asked about.
 */
import type { Point } from '../../figures/geometry';
import type { TableExtent } from '../../figures/table/camera';
import type { CellLook, Flow, Heat } from '../../figures/table/look';
import type { ItemMark, ItemMarks, SheetLayout } from '../../figures/table/sheet';
import type { Tone } from '../../figures/tone';
import type { GraphPicture } from './graph/graph-picture';

/** The number of a cell that the table does not have. */
export const NO_CELL = -1;

/** What is the same at every step of a table. The reader's zoom lasts as long as this does. */
export interface TablePicture<Frame> {
  /** What the table holds, for a reader who cannot see it. */
  label: string;
  /** A layer is one sheet of rows and columns. Up to three are shown at a time. */
  layerCount: number;
  layerExtent: TableExtent;
  /** The sheet's `indexAt` gives a cell's number. */
  sheetOf(layer: number): SheetLayout;
  titleOf?(layer: number): string | undefined;
  layerOf(cell: number): number;
  /** A cell's column and row in its layer. */
  pointOf(cell: number): Point;
  /** A cell as links and answers spell it, such as "3-7". */
  keyOf(cell: number): string;
  nameOf(cell: number): string;
  stepAt(frame: Frame): TableStep;
  /** The tree or the graph that the cells are drawn on, in place of the layers. */
  graph?: GraphPicture<Frame>;
}

/** A table at one step. */
export interface TableStep extends CellMarks {
  /** The cell in hand, which the view follows. It may be `NO_CELL`. */
  focus: number;
  /** The view rests on the focus, but the step says nothing of that cell. */
  isUnlit?: boolean;
  /** The step is about the whole table, rather than the cells around the focus. */
  isWhole: boolean;
  /** The cells whose layers should be in view. The first one's always is. */
  cellsInvolved: number[];
  /** The cells that the answer came through, from the answer backwards. */
  path: number[];
  /** What a cell shows. The view adds its tone, and whether it is picked. */
  lookOf(cell: number): CellLook;
  heat: Heat;
  /** Heat means wrong, rather than large. */
  isError?: boolean;
  /** What pointing at a cell shows in place of the step's marks, if the cell has a value yet. */
  marksOnPointing(cell: number): CellMarks | undefined;
  /** The step or moment that pressing a cell goes to, if there is one. */
  seekOnPressing(cell: number): number | string | undefined;
  missingCell?: MissingCell;
  /** Drawn beside the table. */
  cases?: CellCases;
  /** Drawn above the table. */
  calls?: OpenCalls;
  strip?: InputStrip;
  itemMarks?: ItemMarks;
}

/** The arrows between cells, and the colours that outline cells. */
export interface CellMarks {
  flows: Flow<number>[];
  tones: Map<number, Tone>;
}

/** A cell that was asked for and is not there. It is drawn just outside the layer of the focus. */
export interface MissingCell {
  point: Point;
  /** Its index, where the axes do not give it. */
  label?: string;
  /** The layer's sheet, with room made for the cell. */
  sheet: SheetLayout;
}

/** The ways in which the cell in hand could get its value, or the choices that led to the answer. */
export interface CellCases {
  title: string;
  /** The test that chose the line, with how it came out and what its values were. */
  test?: { outcome: string; found?: string };
  count: number;
  caseAt(position: number): CellCase;
  /** The position of the one being weighed, or of the winner. */
  lit?: number;
  /** The position to keep in view if none is lit. */
  followed?: number;
  /** The cell has its value, so the cases' values give nothing away. */
  isSolved: boolean;
}

export interface CellCase {
  name: string;
  tone: Tone;
  state: 'waiting' | 'impossible' | 'weighed' | 'won';
  /** How it is worked out, such as "4 + V[2,3]", or why it is impossible. */
  formula: string;
  /** The formula with its values put in, such as "4 + 7". */
  withValues?: string;
  value?: string;
}

/** A row of the input's items. Its marks give places by their positions in it, from 0. */
export interface InputStrip {
  title: string;
  /** The most characters in the title, if that changes from step to step. */
  longestTitle?: number;
  /** An axis says the same, so the strip may give way to the cells. */
  isRepeated?: boolean;
  count: number;
  /** The position to keep in view. */
  focus: number;
  itemAt(position: number): StripItem;
  /** The parts that a candidate reads. */
  brackets: { from: number; to: number; tone: Tone }[];
  /** A cut at 2.5 lies between two items, and one at 2 on an item. */
  cuts: { at: number; tone?: Tone; label?: string }[];
}

export interface StripItem extends ItemMark {
  index: string;
  text: string;
}

/** The calls that are under way. */
export interface OpenCalls {
  depth: number;
  /** The innermost call is at level 0. */
  nameAt(level: number): string;
}
