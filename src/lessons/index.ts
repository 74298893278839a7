import type { PageParts } from '$lib/course/page';
import type { Scene } from '$lib/stage/scene';
import type { Component } from 'svelte';
import { byPageId } from './by-page-id';

const scenes = byPageId(
  import.meta.glob<Omit<Scene, 'id'>>('./*/scenes/*.ts', { import: 'default' }),
);
const inserts = byPageId(
  import.meta.glob<Component>('./*/view/inserts/*.svelte', { import: 'default' }),
);

export const sceneIds = [...scenes.keys()];

/** Fetches the code of one page, and no other's. */
export async function loadParts(id: string): Promise<PageParts> {
  const [scene, Insert] = await Promise.all([scenes.get(id)?.(), inserts.get(id)?.()]);
  return { scene: scene && { ...scene, id }, Insert };
}

/** The worker is inlined, as only that kind starts from a file, a sandbox or another origin. */
export async function spawnWorker(): Promise<Worker> {
  const { default: Recorder } = await import('./worker?worker&inline');
  return new Recorder();
}
