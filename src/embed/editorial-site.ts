/** How the course differs in a file that `chalktrace build` wrote. */
import type { CourseParts, Router } from '$lib/features/course/course.svelte';
import { lessonOf } from '$lib/features/editorial/carried';
import { withSite } from '$lib/features/editorial/file';
import { hrefInSite, RUNTIME_FOLDER, SITE_MENU } from '$lib/features/editorial/site-address';
import { Progress } from '$lib/progress/progress.svelte';
import { browserStore } from '$lib/progress/store';
import type { CarriedPages } from './carried-pages.svelte';
import { singleFile, thisFileAddress } from './running-script';

/** An address beside the languages' folders, in a site that has them. */
export const runtimeAddressOf = ({ site: { root } }: CarriedPages) =>
  root === undefined ? undefined : new URL(root + RUNTIME_FOLDER, location.href).href;

export function sitePartsOf(pages: CarriedPages, usual: CourseParts): CourseParts {
  const router: Router = {
    ...usual.router,
    href: (id, fragment) => hrefInSite(pages.site, thisFileAddress(), id, fragment),
    go: (id, fragment) => location.assign(router.href(id, fragment)),
  };
  async function standaloneFile(): Promise<string> {
    const { entries, editorials, start } = pages.site;
    const html = await singleFile();
    const withoutProblems = editorials.map((editorial) => ({ ...editorial, problems: undefined }));
    return editorials.length > 0
      ? withSite(html, { entries, editorials: withoutProblems, start })
      : html;
  }
  // All sites give their pages the same ids, so each keeps its own progress.
  const { pathname } = new URL(pages.site.root ?? '', document.baseURI);
  return {
    ...usual,
    lessons: [lessonOf(pages.site)],
    loadSearchIndex: undefined,
    router,
    progress: new Progress([browserStore(`chalktrace:editorial-progress:${pathname}`)]),
    loadParts: async (id) => pages.open(id)?.parts ?? usual.loadParts(id),
    copies: { ...usual.copies, singleFile: standaloneFile },
    footer: SITE_MENU,
    offersWriting: false,
    isEditorialSite: true,
  };
}
