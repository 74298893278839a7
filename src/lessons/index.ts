import type { PageParts } from '$lib/features/course/page';
import inserts from 'catalogue:inserts';
import scenes from 'catalogue:scenes';

export const sceneIds = [...scenes.keys()];

/** Fetches the code of one page, and no other's. */
export async function loadParts(id: string): Promise<PageParts> {
  const [scene, Insert] = await Promise.all([scenes.get(id)?.(), inserts.get(id)?.()]);
  return { scene: scene && { ...scene, id }, Insert };
}
