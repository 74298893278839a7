import { SITE_ID, type CarriedSite } from './carried';

/**
 * The address of a page, from a file of a built site. A page with no folder of its own is shown by
 * this very file, whose script holds all of Chalktrace.
 */
export function hrefInSite(site: CarriedSite, thisFile: string, id: string, fragment = ''): string {
  const { entries, start, root, tools = [] } = site;
  const page = id || SITE_ID;
  if (page === start) return `${thisFile}#${fragment}`;
  const folder = tools.includes(page)
    ? `${page}/`
    : entries.find((entry) => entry.id === page)?.folder;
  if (root === undefined || folder === undefined)
    return `${thisFile}#page=${page}${fragment && `&${fragment}`}`;
  const file = thisFile.startsWith('file:') ? 'index.html' : '';
  const path = folder.split('/').map(encodeURIComponent).join('/');
  return `${root}${path}${file}${fragment && `#${fragment}`}`;
}

/** The teachers' pages that have folders in a built site. */
export const SITE_TOOLS = ['assign', 'homework', 'results'];

/** Homework is set from an editorial's own button, so the menu only leads to marking it. */
export const SITE_MENU = [{ id: 'results', title: 'Mark homework' }];

/** The folder of a built site that holds the script and the languages. */
export const RUNTIME_FOLDER = 'chalktrace/';
