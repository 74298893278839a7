/** The files of a built site. */
import type { CarriedEditorial, CarriedSite, SiteEntry } from '$lib/features/editorial/carried';
import { SITE_TOOLS } from '$lib/features/editorial/site-address';
import type { ReadPage } from './read';

export interface SitePage {
  /** The folder of its `index.html`, within the site. */
  folder: string;
  site: CarriedSite;
}

/** Each page carries only its own editorial. An editorial may take the folder of a teachers' page. */
export function pagesOfSite(entries: SiteEntry[], editorials: CarriedEditorial[]): SitePage[] {
  const tools = SITE_TOOLS.filter(
    (id) => !entries.some(({ folder }) => folder.toLowerCase() === `${id}/`),
  );
  return [...entries, ...tools.map((id) => ({ id, folder: `${id}/` }))].map(({ id, folder }) => ({
    folder,
    site: {
      entries,
      editorials: editorials.filter((editorial) => editorial.id === id),
      start: id,
      root: folder.replace(/[^/]+/g, '..') || './',
      tools,
    },
  }));
}

/** C++ is large, so a site has it only for its own programs, or for readers' solutions to check. */
export const needsCpp = (pages: ReadPage[]) =>
  pages
    .flatMap(({ editorial }) => editorial.programs)
    .some(({ format, sources }) => format || sources.some(({ language }) => language === 'cpp'));
