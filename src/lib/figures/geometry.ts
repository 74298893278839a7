export interface Point {
  x: number;
  y: number;
}

export interface Box extends Point {
  width: number;
  height: number;
}

/** A figure narrower than this stacks its parts. */
export const isNarrow = (width: number) => width < 560;

/** A `style:transform` that puts something at a point. With class `moves`, it travels there. */
export const at = (x: number, y: number) => `translate(${x.toFixed(1)}px, ${y.toFixed(1)}px)`;
export const atPoint = ({ x, y }: Point) => at(x, y);

export const boxOf = (width: number, height: number): Box => ({ x: 0, y: 0, width, height });

/** Cuts a box in two: side by side, or in a narrow figure one above the other. */
export const cutInTwo = (box: Box, leftShare: number, topShare: number) =>
  isNarrow(box.width)
    ? cutTop(box, box.height * topShare, 2)
    : cutLeft(box, box.width * leftShare, 12);

/** Cuts a box into its top `height` px and the rest, with a gap between them. */
export function cutTop(box: Box, height: number, gap = 0): [top: Box, rest: Box] {
  const used = height + gap;
  return [
    { ...box, height },
    { ...box, y: box.y + used, height: box.height - used },
  ];
}

/** Cuts a box into its left `width` px and the rest, with a gap between them. */
export function cutLeft(box: Box, width: number, gap = 0): [left: Box, rest: Box] {
  const used = width + gap;
  return [
    { ...box, width },
    { ...box, x: box.x + used, width: box.width - used },
  ];
}
