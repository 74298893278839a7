import { Progress } from '$lib/progress/progress.svelte';
import { sceneKeys } from '$lib/features/export/embed/snippets';
import type { Host } from '$lib/stage/host';
import type { LanguageId } from '$lib/trace/program-run';
import { listed } from '$lib/base/numbers';
import { quote } from '$lib/base/input-error';
import { loadParts, sceneIds } from '../lessons';
import { SpliceStore } from './splice';

/** The host of one stage in someone else's page. It stores nothing itself. */
export class GuestHost implements Host {
  #language = $state<LanguageId>('cpp');
  readonly isGuest = true;
  readonly copies: Host['copies'];
  readonly spawnWorker: Host['spawnWorker'];
  readonly runner: Host['runner'];
  readonly splice = new SpliceStore();
  readonly progress = new Progress([this.splice]);

  constructor(
    /** The address of the single file that links lead to. */
    private readonly file: () => string,
    { copies, spawnWorker, runner }: Pick<Host, 'copies' | 'spawnWorker' | 'runner'>,
    readonly onanswer?: Host['onanswer'],
  ) {
    this.copies = copies;
    this.spawnWorker = spawnWorker;
    this.runner = runner;
  }

  get language(): LanguageId {
    return this.#language;
  }

  setLanguage(language: LanguageId): void {
    this.#language = language;
  }

  address(sceneId: string, params: URLSearchParams): string {
    return `${this.file()}#${sceneKeys(sceneId, params)}`;
  }
}

/**
 * Normalises a page's id, which people write in any case, and perhaps with the slashes of its
 * address.
 */
export const normalisedId = (id: string) =>
  id
    .trim()
    .toLowerCase()
    .replace(/^\/|\/$/g, '');

/**
 * The scene that a link or attribute names. If there is no such scene, returns the first scene and
 * a message.
 */
export async function findScene(name: string, load = loadParts) {
  const { scene } = await load(normalisedId(name));
  if (scene) return { scene };
  const cause = name.trim() ? `There is no scene ${quote(name)}.` : 'No scene is named.';
  const { scene: first } = await loadParts(sceneIds[0]);
  if (!first) throw new Error('The course has no scenes.');
  return { scene: first, problem: `${cause} The scenes are ${listed(sceneIds)}.` };
}
