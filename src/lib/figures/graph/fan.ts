/** Lays out the moves of one position as cards, in lines. */
import { range } from '../../base/numbers';
import { shortened } from '../../base/text';
import type { Box } from '../geometry';

export interface FanMove {
  /** What it leaves, to be played side by side. */
  parts: { name: string; value?: number }[];
  /** The xor of the parts' values, once it is shown. */
  value?: number;
  isBest?: boolean;
}

export interface Card {
  /** The names of the parts. */
  text: string;
  /** For several parts: their values, joined by xor. */
  working?: string;
  value?: number;
  isBest?: boolean;
}

/** In px, at scale 1. */
export const FONT = 12;
export const DISC = 22;
export const RAIL = 15;
export const MARGIN = 8;
const LETTER = 6.4;
const PADDING = 12;
const GAP = 4;
const TWO_LINES = 32;
const NOTE = 18;
const MOST_PARTS = 5;
const LONGEST_NAME = 80;
const SCALES = range(10, 16)
  .map((tenths) => tenths / 10)
  .reverse();

function joined(texts: string[], sign: string): string {
  const shown = texts.length > MOST_PARTS ? [...texts.slice(0, MOST_PARTS - 1), '…'] : texts;
  return shown.join(sign);
}

function cardOf({ parts, value, isBest }: FanMove, letters: number): Card {
  const count = Math.min(parts.length, MOST_PARTS);
  const share = Math.min(LONGEST_NAME, Math.floor((letters + 3) / count) - 3);
  const names = parts.map(({ name }) => shortened(name, Math.max(3, share)));
  const values = parts.map((part) => `${part.value ?? '?'}`);
  const isKnown = parts.every((part) => part.value !== undefined);
  return {
    text: joined(names, ' + ') || 'nothing',
    working: parts.length > 1 && isKnown ? `${joined(values, ' xor ')} =` : undefined,
    value,
    isBest,
  };
}

/** A generous guess, in letters as wide as a digit. */
function lettersIn(text = ''): number {
  const narrow = text.match(/[ ,.'()ilrt]/g)?.length ?? 0;
  const wide = text.match(/[A-Zmw@%…]|[^\0-\u2e7f]/g)?.length ?? 0;
  return text.length - 0.45 * narrow + 0.8 * wide;
}

/** The width of the disc that holds a value. */
export const discWidthOf = (value?: number) => Math.max(DISC, 8 + 7 * String(value ?? '').length);

export const widthOf = ({ text, working, value }: Card) =>
  LETTER * Math.max(1.5, lettersIn(text), lettersIn(working)) + PADDING + discWidthOf(value);

/** Where not all moves fit, a move to each value comes first, from 0 up, as those decide the mex. */
function mostTelling(moves: FanMove[], count: number): FanMove[] {
  const firstByValue = new Map<number, FanMove>();
  for (const move of moves) {
    const value = move.parts.reduce((total, part) => total ^ (part.value ?? 0), 0);
    if (!firstByValue.has(value)) firstByValue.set(value, move);
  }
  const byValue = [...firstByValue].sort(([one], [other]) => one - other).map(([, move]) => move);
  const ranked = new Set([...moves.filter(({ isBest }) => isBest), ...byValue, ...moves]);
  const chosen = new Set([...ranked].slice(0, count));
  return moves.filter((move) => chosen.has(move));
}

export interface Fan {
  scale: number;
  /** Of a card, in px. */
  width: number;
  height: number;
  /** From one card's middle to the next one's, across and down. */
  across: number;
  down: number;
  lines: Card[][];
  /** How many moves have no card. */
  hidden: number;
  /** With the position above the cards, and any note below them. */
  wholeHeight: number;
}

/** The largest cards at which all moves fit, or else as many of the smallest as do. */
export function fanOf(moves: FanMove[], box: Box): Fan {
  const room = box.width - 2 * MARGIN;
  const letters = Math.floor((room - PADDING - 2 * DISC) / LETTER);
  const cards = new Map(moves.map((move) => [move, cardOf(move, letters)]));
  const widest = [...cards.values()].reduce((most, card) => Math.max(most, widthOf(card)), 0);
  const tall = [...cards.values()].some(({ working }) => working) ? TWO_LINES : DISC;
  const abreastAt = (scale: number) => Math.floor(room / ((widest + GAP) * scale));
  const linesAt = (scale: number, spare = 0) =>
    Math.floor(((box.height - 4 - spare) / scale - DISC - GAP) / (tall + RAIL));

  const fitting = SCALES.find((scale) => abreastAt(scale) * linesAt(scale) >= moves.length);
  const scale = fitting ?? 1;
  const abreast = Math.max(1, abreastAt(scale));
  const shown = fitting ? moves : mostTelling(moves, abreast * Math.max(1, linesAt(1, NOTE)));
  const count = Math.ceil(shown.length / abreast);
  const perLine = Math.ceil(shown.length / Math.max(1, count));
  const hidden = moves.length - shown.length;
  return {
    scale,
    width: Math.min(room, widest * scale),
    height: tall * scale,
    across: Math.min(room / perLine, (widest + 4 * GAP) * scale),
    down: (tall + RAIL) * scale,
    lines: range(0, count - 1).map((line) =>
      shown.slice(line * perLine, (line + 1) * perLine).map((move) => cards.get(move)!),
    ),
    hidden,
    wholeHeight:
      (DISC + GAP + count * (tall + RAIL)) * scale + (hidden > 0 || count === 0 ? NOTE : 0),
  };
}
