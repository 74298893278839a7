/**
 * Fetches every Chalktrace font face that the page has declared. If a face were fetched only when a
 * step or a slide needed it, that step would first show in another font.
 */
export async function preloadFonts(): Promise<void> {
  await document.fonts.ready;
  const faces = [...document.fonts].filter(({ family }) => family.includes('Chalktrace'));
  await Promise.allSettled(faces.map((face) => face.load()));
}
