/** The table's cells, numbered in the order they are solved: T rises, and within a row K falls. */
import type { State } from './recurrence';

export const cellCount = (cards: number) => ((cards / 2 + 1) * (cards / 2 + 2)) / 2;

export const indexOf = ({ cards, known }: State) => cellCount(cards) - 1 - known;

export function stateAt(index: number): State {
  const cards = 2 * Math.floor((Math.sqrt(8 * index + 1) - 1) / 2);
  return { cards, known: cellCount(cards) - 1 - index };
}

export const isCell = ({ cards, known }: State, deck: number) =>
  cards % 2 === 0 && cards <= deck && known >= 0 && 2 * known <= cards;

/** Reads a moment's name such as `cell-6-1`, if that cell is in the table. */
export function readMoment(name: string, deck: number): { word: string; state: State } | undefined {
  const [, word, cards, known] = name.match(/^([a-z]\w*)-(\d+)-(\d+)$/) ?? [];
  const state = { cards: Number(cards), known: Number(known) };
  return word && isCell(state, deck) ? { word, state } : undefined;
}
