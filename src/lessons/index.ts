import type { PageParts } from '$lib/features/course/page';
import editorials from 'catalogue:editorial-stages';
import inserts from 'catalogue:inserts';
import scenes from 'catalogue:scenes';

export const sceneIds = [...scenes.keys()];

/** Fetches the code of one page, and no other's. */
export async function loadParts(id: string): Promise<PageParts> {
  const loadEditorial = editorials.get(id);
  if (loadEditorial) {
    const [recorded, { editorialScene }] = await Promise.all([
      loadEditorial(),
      import('$lib/features/editorial/stage/scene'),
    ]);
    return {
      scene: editorialScene(id, recorded.programs(), recorded.runs),
      source: { markdown: recorded.markdown, pictures: {} },
    };
  }
  const [scene, Insert] = await Promise.all([scenes.get(id)?.(), inserts.get(id)?.()]);
  return { scene: scene && { ...scene, id }, Insert };
}
