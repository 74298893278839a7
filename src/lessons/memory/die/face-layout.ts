/** Lays out a die's faces so that each can be read. Those that do not fit are left out. */
import type { Box } from '$lib/figures/geometry';
import { range } from '$lib/base/numbers';

/** These sizes are in px. */
export const TITLE_HEIGHT = 20;
const LEAST_GAP = 2;
const DIGIT_WIDTH = 6;

/** The side of a face that has `pitch` px of room, its gap included. */
export const sideOf = (pitch: number) => Math.min(pitch * 0.86, pitch - LEAST_GAP);

/** The least room in which the longest number of a die can be written at 12 px. */
const leastPitchOf = (faces: number) => 9 + DIGIT_WIDTH * Math.max(2, String(faces).length);

const placesAt = (box: Box, pitch: number) =>
  Math.floor((box.width - 4) / pitch) *
  Math.max(1, Math.floor((box.height - TITLE_HEIGHT - 2) / pitch));

/** How many faces a box can show. */
export const capacityOf = (box: Box, faces: number) =>
  Math.max(1, placesAt(box, leastPitchOf(faces)));

/** The largest pitch at which `count` faces fit, and the lines that they then make. */
export function layOut(box: Box, faces: number, count: number, largest: number) {
  const least = leastPitchOf(faces);
  const fits = (pitch: number) =>
    pitch <= box.height - TITLE_HEIGHT - 2 && placesAt(box, pitch) >= count;
  const pitch = range(least, largest).findLast(fits) ?? least;
  const mostAbreast = Math.max(1, Math.floor((box.width - 4) / pitch));
  const lines = Math.max(1, Math.ceil(count / mostAbreast));
  return { pitch, lines, abreast: Math.ceil(count / lines) };
}

/** At most `capacity` items, with one `undefined` in place of all that are left out. */
export function shorten<Item>(
  items: Item[],
  capacity: number,
  keep: 'ends' | 'last',
): (Item | undefined)[] {
  if (items.length <= capacity) return items;
  const first = keep === 'ends' ? Math.floor(capacity / 2) : 0;
  const last = capacity - 1 - first;
  return [...items.slice(0, first), undefined, ...items.slice(items.length - last)];
}
