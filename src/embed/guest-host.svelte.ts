import { sceneKeys } from '$lib/share/snippets';
import type { Host, SingleFile } from '$lib/stage/host';
import type { SetReport } from '$lib/stage/practice.svelte';
import type { Language } from '$lib/stage/scene';
import { listed } from '$lib/trace/numbers';
import { quote } from '$lib/trace/refusal';
import { loadParts, sceneIds, spawnWorker } from '../lessons';

/** What we send holds nothing private, and a course's origin is not known in advance. */
export function tellParent(message: object): void {
  if (parent !== window) parent.postMessage(message, '*');
}

/** The host of one stage in someone else's page. It stores nothing. */
export class GuestHost implements Host {
  language = $state<Language>('cpp');
  readonly isGuest = true;
  readonly spawnWorker = spawnWorker;

  constructor(
    readonly singleFile: SingleFile,
    readonly onanswer?: Host['onanswer'],
  ) {}

  address(sceneId: string, params: URLSearchParams): string {
    return `${this.singleFile.address()}#${sceneKeys(sceneId, params)}`;
  }

  onscore({ score, work }: SetReport): void {
    const id = `chalktrace-${Math.random().toString(36).slice(2)}`;
    tellParent({ subject: 'SPLICE.reportScoreAndState', message_id: id, score, state: work });
  }
}

/** A page's id as people write it: in any case, perhaps with the slashes of its address. */
export const tidyId = (id: string) =>
  id
    .trim()
    .toLowerCase()
    .replace(/^\/|\/$/g, '');

/** The scene that a link or attribute names. If there is none, the first one and what to say. */
export async function findScene(name: string) {
  const { scene } = await loadParts(tidyId(name));
  if (scene) return { scene };
  const cause = name.trim() ? `There is no scene ${quote(name)}.` : 'No scene is named.';
  const { scene: first } = await loadParts(sceneIds[0]);
  if (!first) throw new Error('The course has no scenes.');
  return { scene: first, problem: `${cause} The scenes are ${listed(sceneIds)}.` };
}
