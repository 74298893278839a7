/** Lays out the moves of one position as cards, in lines. */
import { clamp, range } from '../../base/numbers';
import { shortened } from '../../base/text';
import type { Box } from '../geometry';

export interface FanMove {
  /** What the move leaves, to be played side by side. */
  parts: { name: string; value?: number }[];
  /** The xor of the parts' values, once it is shown. */
  value?: number;
}

export interface MoveCard {
  /** The names of the parts. */
  text: string;
  /** The parts' values joined by xor, if there are several parts. */
  working?: string;
  value?: number;
}

/** These sizes are in px, at scale 1. */
export const FONT_SIZE = 12;
export const DISC_SIZE = 22;
/** The room above a line of cards, for the rail that their arrows hang from. */
export const RAIL_HEIGHT = 15;
export const MARGIN = 8;
const LETTER_WIDTH = 6.4;
const PADDING = 12;
const GAP = 4;
const TWO_LINE_HEIGHT = 32;
const NOTE_HEIGHT = 18;

const MOST_PARTS = 5;
const LONGEST_NAME = 80;
const PLUS = ' + ';
const SCALES = range(10, 16)
  .map((tenths) => tenths / 10)
  .reverse();

function joined(texts: string[], sign: string): string {
  const shown = texts.length > MOST_PARTS ? [...texts.slice(0, MOST_PARTS - 1), '…'] : texts;
  return shown.join(sign);
}

/** The names of the parts share `letters` between them. */
function cardOf({ parts, value }: FanMove, letters: number): MoveCard {
  const count = Math.min(parts.length, MOST_PARTS);
  const share = Math.floor((letters + PLUS.length) / count) - PLUS.length;
  const names = parts.map(({ name }) => shortened(name, clamp(share, 3, LONGEST_NAME)));
  const values = parts.map((part) => `${part.value ?? '?'}`);
  const isKnown = parts.every((part) => part.value !== undefined);
  return {
    text: joined(names, PLUS) || 'nothing',
    working: parts.length > 1 && isKnown ? `${joined(values, ' xor ')} =` : undefined,
    value,
  };
}

/** A generous guess at a text's width, in letters as wide as a digit. */
function lettersIn(text = ''): number {
  const narrow = text.match(/[ ,.'()ilrt]/g)?.length ?? 0;
  const wide = text.match(/[A-Zmw@%…]|[^\0-\u2e7f]/g)?.length ?? 0;
  return text.length - 0.45 * narrow + 0.8 * wide;
}

/** The width of the disc that holds a value. */
export const discWidthOf = (value?: number) =>
  Math.max(DISC_SIZE, 8 + 7 * String(value ?? '').length);

export const widthOf = ({ text, working, value }: MoveCard) =>
  LETTER_WIDTH * Math.max(1.5, lettersIn(text), lettersIn(working)) + PADDING + discWidthOf(value);

/** Where not all moves fit, a move to each value comes first, from 0 up, as those decide the mex. */
function movesToShow(moves: FanMove[], count: number): FanMove[] {
  const firstByValue = new Map<number, FanMove>();
  for (const move of moves) {
    const value = move.parts.reduce((total, part) => total ^ (part.value ?? 0), 0);
    if (!firstByValue.has(value)) firstByValue.set(value, move);
  }
  const byValue = [...firstByValue].sort(([left], [right]) => left - right).map(([, move]) => move);
  const ranked = new Set([...byValue, ...moves]);
  const chosen = new Set([...ranked].slice(0, count));
  return moves.filter((move) => chosen.has(move));
}

export interface Fan {
  scale: number;
  cardWidth: number;
  cardHeight: number;
  /** The distance from one card's middle to the next card's. */
  columnPitch: number;
  linePitch: number;
  lines: MoveCard[][];
  /** How many moves have no card. */
  hiddenCount: number;
  /** The height of the cards, the position above them and any note below them. */
  wholeHeight: number;
}

/** The largest cards at which all moves fit, or else as many of the smallest as do. */
export function fanOf(moves: FanMove[], box: Box): Fan {
  const room = box.width - 2 * MARGIN;
  const letters = Math.floor((room - PADDING - 2 * DISC_SIZE) / LETTER_WIDTH);
  const cards = new Map(moves.map((move) => [move, cardOf(move, letters)]));
  const widest = [...cards.values()].reduce((most, card) => Math.max(most, widthOf(card)), 0);
  const height = [...cards.values()].some(({ working }) => working) ? TWO_LINE_HEIGHT : DISC_SIZE;
  const columnsAt = (scale: number) => Math.floor(room / ((widest + GAP) * scale));
  const linesAt = (scale: number, spare = 0) =>
    Math.floor(((box.height - 4 - spare) / scale - DISC_SIZE - GAP) / (height + RAIL_HEIGHT));

  const fittingScale = SCALES.find((scale) => columnsAt(scale) * linesAt(scale) >= moves.length);
  const scale = fittingScale ?? 1;
  const columns = Math.max(1, columnsAt(scale));
  const shown = fittingScale
    ? moves
    : movesToShow(moves, columns * Math.max(1, linesAt(1, NOTE_HEIGHT)));
  const lineCount = Math.ceil(shown.length / columns);
  const perLine = Math.ceil(shown.length / Math.max(1, lineCount));
  const hiddenCount = moves.length - shown.length;
  const hasNote = hiddenCount > 0 || lineCount === 0;
  return {
    scale,
    cardWidth: Math.min(room, widest * scale),
    cardHeight: height * scale,
    columnPitch: Math.min(room / perLine, (widest + 4 * GAP) * scale),
    linePitch: (height + RAIL_HEIGHT) * scale,
    lines: range(0, lineCount - 1).map((line) =>
      shown.slice(line * perLine, (line + 1) * perLine).map((move) => cards.get(move)!),
    ),
    hiddenCount,
    wholeHeight:
      (DISC_SIZE + GAP + lineCount * (height + RAIL_HEIGHT)) * scale + (hasNote ? NOTE_HEIGHT : 0),
  };
}
