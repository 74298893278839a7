/** How a readable cell is shaded, and how its value is written. */
import { clamp, decimal, spell } from '../../base/numbers';
import { shortened } from '../../base/text';
import { EMPTY, type CellLook, type CellText } from './look';

/** A cell at one step, with the size of its box. */
export interface CellState {
  look: CellLook;
  /** From 0 to 1, or `EMPTY`. */
  warmth: number;
  width: number;
  height: number;
  isFocus: boolean;
}

export interface CellFace {
  /** The warmth in tenths, so that a small change of it does not restyle the cell. */
  shade: string;
  cornerRadius: number;
  hasLabel: boolean;
  isFaint: boolean;
  fontSize: number;
  /** The value, or the first of its two lines. */
  top: string;
  bottom?: string;
  /** A bar stands between the two lines. */
  isFraction: boolean;
}

/** The least height of a cell that has two lines of text, in px. */
const TWO_LINE_HEIGHT = { plain: 28, withLabel: 46 };

/** A tuple or a list that is too long for one line is broken at a comma. */
function linesOfText({ whole, fit }: CellText, room: number): string[] {
  const comma = whole.length > room ? whole.lastIndexOf(', ', room - 1) : -1;
  if (comma < 0) return [fit(room)];
  return [whole.slice(0, comma + 1), shortened(whole.slice(comma + 2), room)];
}

function textOf(look: CellLook, room: number, canStack: boolean): string {
  if (!look.value) return look.text?.fit(room) ?? look.sign ?? '';
  const places = clamp(room - decimal(look.value.value, 0).length - 1, 0, 3);
  return spell(look.value, canStack ? 2 * Math.min(room, 7) : room, places);
}

/** The value is set as large as in a cell of `heightForFont`. */
export function faceOf(cell: CellState, heightForFont = cell.height): CellFace {
  const { look, warmth, width, height, isFocus } = cell;
  const hasLabel = look.label !== undefined && height >= 34;
  const isInUse = isFocus || !!look.tone;
  /** The value only stands in until the cell is worked out. */
  const isInitial = !!look.text && warmth === EMPTY && !isInUse;
  /** The largest font size at which a usual value fits across the cell. */
  const largestFont = look.text
    ? (width - 6) / (0.56 * Math.max(3, look.text.usual))
    : width * 0.24;
  const fontSize = clamp(Math.min(heightForFont * 0.36, largestFont), 12.5, isInitial ? 13 : 24);
  /** There is room to write a fraction's top over its bottom. */
  const canStack = height >= (hasLabel ? 56 : 40) && !look.text;
  const room = Math.floor((width - 4) / (fontSize * 0.51));
  const hasTwoLines = height >= TWO_LINE_HEIGHT[hasLabel ? 'withLabel' : 'plain'];
  function linesOf(): string[] {
    if (look.text && hasTwoLines) return linesOfText(look.text, room);
    const text = textOf(look, room, canStack);
    return canStack ? text.split('/') : [text];
  }
  const [top, bottom] = linesOf();
  return {
    shade: Math.max(warmth, 0).toFixed(1),
    cornerRadius: Math.min(7, height / 5),
    hasLabel,
    isFaint: isInitial || (!!look.isFaded && !isInUse),
    fontSize,
    top,
    bottom,
    isFraction: canStack && bottom !== undefined,
  };
}
