import { escape } from 'html-escaper';
import { withSetting } from '../export/embed/snippets';
import type { CarriedSite } from './carried';

/** The single file, or a page of a site, set to show what it carries. */
export function withSite(html: string, site: CarriedSite): string {
  const title = site.entries.find(({ id }) => id === site.start)?.title ?? 'Chalktrace';
  const titled = html.replace(/<title>.*?<\/title>/, () => `<title>${escape(title)}</title>`);
  return withSetting(titled, 'site', JSON.stringify(site));
}
