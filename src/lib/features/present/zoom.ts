/** The wall is laid out at least this large. At 1280×720 its smallest text, 12 px, comes to 20. */
export const WALL = { width: 768, height: 432 };

/** The bar above the wall takes this much of the wall's height. */
export const WALL_BAR_HEIGHT = 28;

/** How much a wall is magnified in a window. */
export const zoomFor = (width: number, height: number) =>
  Math.max(1, Math.min(width / WALL.width, height / WALL.height));
