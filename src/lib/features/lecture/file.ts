import { packRuns } from '../../program';
import { withSetting } from '../export/embed/snippets';
import type { LoggedRun } from '../../trace/program-run';
import { fingerprint } from '../../base/text';
import type { Pictures } from './markdown/pictures';

/** A lecture as its author has it. */
export interface LectureSource {
  markdown: string;
  pictures: Pictures;
}

/**
 * The seal is a fingerprint of the rest of the file. Line ends are ignored, as Git may change them.
 */
const sealOf = (html: string) => fingerprint(withSetting(html, 'seal', '').replaceAll('\r', ''));

/** The single file, set to open on a lecture, with its pictures and the runs of any programs in it. */
export function lectureFile(
  singleFile: string,
  { markdown, pictures }: LectureSource,
  loggedRuns: LoggedRun[],
): string {
  const withRuns = withSetting(
    singleFile,
    'run',
    loggedRuns.length > 0 ? packRuns(loggedRuns) : '',
  );
  const withLecture = withSetting(withRuns, 'lecture', markdown);
  const html = withSetting(withLecture, 'pictures', JSON.stringify(pictures));
  return withSetting(html, 'seal', sealOf(html));
}

/** Whether this is a lecture's file, and has not been edited since, as far as a seal in it can tell. */
export function isLectureFile(html: string): boolean {
  const head = html.slice(0, html.indexOf('</head>'));
  const [, seal] = head.match(/<meta name="chalktrace-seal" content="([^"]+)"/) ?? [];
  const hasLecture = /<meta name="chalktrace-lecture" content="[^"]/.test(head);
  return html.startsWith('<!doctype html>') && hasLecture && (!seal || seal === sealOf(html));
}
