import { fragmentParams } from '$lib/features/course/address-bar.svelte';
import type { Page, PageParts } from '$lib/features/course/page';
import { openCarried, type CarriedSite } from '$lib/features/editorial/carried';
import { linkAfterEdit, sceneAfterEdit } from '$lib/features/editorial/stage/after-edit';
import { thisFileAddress } from './running-script';

type Opened = { page: Page; parts: PageParts } | undefined;

/** The editorials that this file carries. In a preview they change with each save. */
export class CarriedPages {
  site: CarriedSite;
  #opened = new Map<string, Opened>();
  #changes?: EventSource;

  constructor(site: CarriedSite) {
    this.site = $state.raw(site);
    if (!site.changes) return;
    document.addEventListener('visibilitychange', () => this.#listen());
    this.#listen();
  }

  open(id: string): Opened {
    if (!this.#opened.has(id)) this.#opened.set(id, openCarried(this.site, id));
    return this.#opened.get(id);
  }

  /** A browser has few connections for one server, so a hidden tab gives its own up. */
  #listen(): void {
    this.#changes?.close();
    if (document.hidden || !this.site.changes) return;
    this.#changes = new EventSource(this.site.changes);
    this.#changes.onmessage = ({ data }) => this.#take(data);
  }

  #take(json: string): void {
    if (json === JSON.stringify(this.site)) return;
    const site: CarriedSite = JSON.parse(json);
    // The header and the index list the pages, and are made only once.
    const listOf = ({ entries }: CarriedSite) => entries.length > 1 && JSON.stringify(entries);
    if (listOf(site) !== listOf(this.site)) return location.reload();
    const before = this.#opened.get(site.start)?.parts.scene;
    const opened = openCarried(site, site.start);
    const scene = sceneAfterEdit(before, opened?.parts.scene);
    if (before && scene && scene !== before) {
      const link = linkAfterEdit(before, scene, fragmentParams());
      history.replaceState(history.state, '', `${thisFileAddress()}#${link}`);
    }
    this.#opened.set(site.start, opened && { ...opened, parts: { ...opened.parts, scene } });
    this.site = site;
  }
}
