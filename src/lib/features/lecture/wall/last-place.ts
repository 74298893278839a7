/** Where the wall was, kept in the tab so that a reload, or F, goes on from there. */
import * as v from 'valibot';
import { parseStored, tabStorage } from '../../../base/storage';
import { fingerprint } from '../../../base/text';
import type { Slide } from '../format';

const KEY = 'chalktrace:lecture-place';

const PlaceSchema = v.object({
  /** The slide, from 0, and a fingerprint of it. */
  index: v.number(),
  slide: v.string(),
  /** Its stage's link keys. */
  keys: v.optional(v.string()),
  words: v.object({ unfolded: v.number(), scrolled: v.number() }),
  isHiding: v.boolean(),
  isVeiled: v.boolean(),
});
export type Place = Omit<v.InferOutput<typeof PlaceSchema>, 'slide'>;

const nameOf = (slide?: Slide) =>
  fingerprint(`${slide?.title} ${slide?.stage?.scene} ${slide?.stage?.keys}`);

export function keepPlace(place: Place, slides: Slide[]): void {
  tabStorage.write(KEY, JSON.stringify({ ...place, slide: nameOf(slides[place.index]) }));
}

/** Nothing, if its slide has since been moved or changed. */
export function lastPlace(slides: Slide[]): Place | undefined {
  const place = parseStored(PlaceSchema, tabStorage.read(KEY));
  return place && place.slide === nameOf(slides[place.index]) ? place : undefined;
}
