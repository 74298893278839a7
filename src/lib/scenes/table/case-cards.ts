/** Lays a list of cases out as cards: in a column, or in a low box side by side. Sizes are in px. */
import { clamp, range } from '../../base/numbers';
import { shortenedValue } from '../../base/short-numbers';
import { shortened } from '../../base/text';
import type { Box } from '../../figures/geometry';
import type { CellCase, CellCases } from './picture';

export const TITLE_HEIGHT = 24;
export const LINE_HEIGHT = 19;
export const PADDING = 7;
/** The room of a card's number, before its name. */
export const BADGE_WIDTH = 20;

const TEST_HEIGHT = 42;
const CARD_HEIGHT = { least: 40, usual: 46, tall: 64 };
/** Cards are as narrow as `tight` only if they are tall, and can then all stand side by side. */
const CARD_WIDTH = { tight: 84, least: 112, most: 230 };
const GAP = 4;
const MOST_SPACE_ABOVE = 34;
const LETTER_WIDTH = { name: 6.7, detail: 6, result: 8.5 };
const LEAST_NAME_WIDTH = 28;
/** A result has this many characters, or in a wide card this share of its width. */
const RESULT_ROOM = { least: 10, share: 0.6 };

/** Each of these is about as wide as two Latin letters. */
const WIDE_LETTER = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\uff00-\uff60]/gu;

export function fitted(text: string, width: number, letterWidth = LETTER_WIDTH.detail): string {
  const room = Math.floor(width / letterWidth);
  const widthOf = (part: string) => part.length + (part.match(WIDE_LETTER)?.length ?? 0);
  let most = room;
  while (most > 2 && widthOf(shortened(text, most)) > room) most -= 1;
  return shortened(text, Math.max(2, most));
}

/** A name in one line, or broken at a space into two. */
function nameLines(name: string, width: number): string[] {
  const most = Math.floor(width / LETTER_WIDTH.name);
  const space = name.length > most ? name.lastIndexOf(' ', most) : -1;
  return space > 0 ? [name.slice(0, space), name.slice(space + 1)] : [name];
}

/** A card's lines of text. Its result stands at the end of the last one. */
function linesOf(one: CellCase, result: string, width: number, lineCount: number) {
  const { name, state, formula, withValues } = one;
  const textWidth = width - 2 * PADDING;
  const names = nameLines(name, textWidth - BADGE_WIDTH);
  const all = state === 'waiting' ? [] : [formula, ...(withValues ? [withValues] : [])];
  const room = lineCount - names.length;
  const details = names.length > 1 && room > 0 ? all.slice(-room) : all.slice(0, room);
  return [...names, ...details].map((text, line) => {
    const isName = line < names.length;
    const resultWidth =
      result && line === lineCount - 1 ? LETTER_WIDTH.result * result.length + 4 : 0;
    const left = textWidth - resultWidth - (line === 0 ? BADGE_WIDTH : 0);
    const short = fitted(text, left, isName ? LETTER_WIDTH.name : LETTER_WIDTH.detail);
    // A formula that is mostly cut off says nothing, and nor do a name's first two letters.
    const isWorthShowing = isName ? left >= LEAST_NAME_WIDTH : short.length > text.length / 2;
    return { text: isWorthShowing && left > 0 ? short : '', isName };
  });
}

export function cardsOf(box: Box, cases: CellCases, showsValues: boolean) {
  const { test, count, caseAt, lit, followed = 0 } = cases;
  const isColumn = box.height > box.width / 2;
  const top = TITLE_HEIGHT + (isColumn && test ? TEST_HEIGHT : 0);
  const room = box.height - top;
  const needsThirdLine = (position: number) => {
    const { withValues, name } = caseAt(position);
    return !!withValues || nameLines(name, box.width - 2 * PADDING - BADGE_WIDTH).length > 1;
  };
  const isTall = isColumn
    ? count * (CARD_HEIGHT.tall + GAP) <= room && range(0, count - 1).some(needsThirdLine)
    : room >= CARD_HEIGHT.tall + 2;
  const lowHeight = clamp(
    isColumn ? room / count - GAP : room - 2,
    CARD_HEIGHT.least,
    CARD_HEIGHT.usual,
  );
  const height = isTall ? CARD_HEIGHT.tall : lowHeight;
  const areTight = isTall && count * CARD_WIDTH.tight <= box.width;
  const abreast = areTight ? count : box.width / CARD_WIDTH.least;
  const fitting = Math.floor((isColumn ? room / (height + GAP) : abreast) + 0.01);
  const shown = Math.min(count, Math.max(1, fitting));
  const width = isColumn ? box.width - 2 : Math.min(box.width / shown, CARD_WIDTH.most) - GAP;
  // A long list is scrolled to the lit case, or else to the last one that was weighed.
  const first = clamp((lit ?? followed) + 1 - shown, 0, count - shown);
  const rowStart = (box.width - shown * (width + GAP) + GAP) / 2;
  const lineCount = isTall ? 3 : 2;
  const longestResult = Math.max(
    RESULT_ROOM.least,
    Math.floor((RESULT_ROOM.share * width) / LETTER_WIDTH.result),
  );

  const cards = range(0, shown - 1).map((turn) => {
    const position = first + turn;
    const one = caseAt(position);
    const { name, tone, state, formula, value } = one;
    const isValueShown = value !== undefined && showsValues;
    const result = isValueShown
      ? `${state === 'won' ? '✓ ' : ''}${shortenedValue(value, longestResult)}`
      : '';
    return {
      position,
      tone,
      state,
      result,
      x: isColumn ? 1 : rowStart + turn * (width + GAP),
      y: top + (isColumn ? turn * (height + GAP) : 0),
      lines: linesOf(one, result, width, lineCount),
      label: [`${position + 1}. ${name}`, state !== 'waiting' && formula, result]
        .filter(Boolean)
        .join(', '),
    };
  });
  return {
    cards,
    width,
    height,
    isColumn,
    firstLineY: (height - (lineCount - 1) * LINE_HEIGHT) / 2,
    spaceAbove: isColumn ? clamp((room - shown * (height + GAP)) / 2, 0, MOST_SPACE_ABOVE) : 0,
    share: shown < count ? `${first + 1}–${first + shown} of ${count}` : '',
  };
}
