/** Where the wall was, kept in the tab so that a reload, or F, goes on from there. */
import * as v from 'valibot';
import { parseStored, tabStorage } from '../../../base/storage';
import { fingerprint } from '../../../base/text';
import type { Slide } from '../format';

const KEY = 'chalktrace:lecture-place';

const WallPositionSchema = v.object({
  /** The slide's index, from 0, and a fingerprint of the slide. */
  index: v.number(),
  slide: v.string(),
  /** The link keys of the slide's stage. */
  keys: v.optional(v.string()),
  /** In an editorial: the phrase that the clicks have reached. */
  phraseIndex: v.optional(v.number()),
  words: v.object({ unfolded: v.number(), scrolled: v.number() }),
  /** Whether each next step is hidden at first. */
  isHiding: v.boolean(),
  /** Whether the current step is hidden. */
  isVeiled: v.boolean(),
});
export type WallPosition = Omit<v.InferOutput<typeof WallPositionSchema>, 'slide'>;

const fingerprintOfSlide = (slide?: Slide) =>
  fingerprint(`${slide?.title} ${slide?.stage?.scene} ${slide?.stage?.keys}`);

export function saveWallPosition(position: WallPosition, slides: Slide[]): void {
  tabStorage.write(
    KEY,
    JSON.stringify({ ...position, slide: fingerprintOfSlide(slides[position.index]) }),
  );
}

/** The saved position, or undefined if its slide has since been moved or changed. */
export function savedWallPosition(slides: Slide[]): WallPosition | undefined {
  const position = parseStored(WallPositionSchema, tabStorage.read(KEY));
  return position && position.slide === fingerprintOfSlide(slides[position.index])
    ? position
    : undefined;
}
