/** The HTML of a built page. It shows its words and its first picture before its script has come. */
import { createCourse } from '$lib/features/course/course.svelte';
import { lessonOf, openCarried, type CarriedSite } from '$lib/features/editorial/carried';
import { withSite } from '$lib/features/editorial/file';
import { hrefInSite, RUNTIME_FOLDER, SITE_MENU } from '$lib/features/editorial/site-address';
import { sealed } from '$lib/features/export/embed/seal';
import { withSetting } from '$lib/features/export/embed/snippets';
import { runnerBeside } from '$lib/languages';
import { Progress } from '$lib/progress/progress.svelte';
import { escape } from 'html-escaper';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { render } from 'svelte/server';
import template from '../../embed/single-file.html?raw';
import Prerendered from './Prerendered.svelte';

/** A larger picture waits for the script, which has it anyway. */
const LARGE_PICTURE = /<img src="data:[^"]{20000}[^"]*"/g;

const notBeforeScript = () => {
  throw new Error('A page cannot do this before its script has come.');
};

function withPrerendered(html: string, site: CarriedSite, build: string): string {
  const opened = openCarried(site, site.start);
  if (!opened) return html;
  const course = createCourse({
    lessons: [lessonOf(site)],
    router: {
      href: (id, fragment) => hrefInSite(site, '', id, fragment),
      go: notBeforeScript,
      replace: notBeforeScript,
      remember: notBeforeScript,
      readersKeys: () => undefined,
    },
    loadParts: notBeforeScript,
    spawnWorker: notBeforeScript,
    runner: runnerBeside(() => undefined),
    progress: new Progress(),
    copies: { singleFile: notBeforeScript },
    footer: SITE_MENU,
    isEditorialSite: true,
  });
  const body = render(Prerendered, { props: { course, ...opened } }).body.replace(
    LARGE_PICTURE,
    '<img',
  );
  const styles = readFileSync(join(build, '../dist/styles.css'), 'utf8');
  const { lang = 'en', summary } = opened.page;
  const description = summary && `<meta name="description" content="${escape(summary)}" />`;
  return html
    .replace('<html lang="en"', `<html lang="${lang}"`)
    .replace('</head>', () => `${description}<style data-prerendered>${styles}</style></head>`)
    .replace('<body>', () => `<body><div data-prerendered>${body}</div>`);
}

/** A page of a site, which shares its script with the others. */
export function sitePage(site: CarriedSite, build: string): string {
  const script = `<script data-course defer src="${site.root}${RUNTIME_FOLDER}chalktrace.js">`;
  return withPrerendered(
    withSite(template.replace('<script data-course>', script), site),
    site,
    build,
  );
}

/** One file that needs nothing else. */
export function standalonePage(site: CarriedSite, build: string, start = ''): string {
  const singleFile = withSetting(
    readFileSync(join(build, 'chalktrace.html'), 'utf8'),
    'start',
    start,
  );
  const html = withSite(singleFile, site);
  return sealed(start ? html : withPrerendered(html, site, build));
}
