/** How a readable cell is shaded, and how its value is written. */
import { clamp, decimal, spell } from '../../base/numbers';
import { EMPTY, type CellLook } from './look';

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
  /** The value, or the top of a fraction that is written over its `bottom`. */
  top: string;
  bottom?: string;
}

function textOf(look: CellLook, room: number, canStack: boolean): string {
  if (!look.value) return look.text?.fit(room) ?? look.sign ?? '';
  const places = clamp(room - decimal(look.value.value, 0).length - 1, 0, 3);
  return spell(look.value, canStack ? 2 * Math.min(room, 7) : room, places);
}

export function faceOf({ look, warmth, width, height, isFocus }: CellState): CellFace {
  const hasLabel = look.label !== undefined && height >= 34;
  const isInUse = isFocus || !!look.tone;
  /** The value only stands in until the cell is worked out. */
  const isInitial = !!look.text && warmth === EMPTY && !isInUse;
  /** The largest font size at which a usual value fits across the cell. */
  const largestFont = look.text
    ? (width - 6) / (0.56 * Math.max(3, look.text.usual))
    : width * 0.24;
  const fontSize = clamp(Math.min(height * 0.36, largestFont), 12.5, isInitial ? 13 : 24);
  /** There is room to write a fraction's top over its bottom. */
  const canStack = height >= (hasLabel ? 56 : 40) && !look.text;
  const text = textOf(look, Math.floor((width - 4) / (fontSize * 0.51)), canStack);
  const [top, bottom] = canStack ? text.split('/') : [text];
  return {
    shade: Math.max(warmth, 0).toFixed(1),
    cornerRadius: Math.min(7, height / 5),
    hasLabel,
    isFaint: isInitial || (!!look.isFaded && !isInUse),
    fontSize,
    top,
    bottom,
  };
}
