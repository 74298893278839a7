/** A saved lecture or editorial has a seal, by which the command knows that it may replace the file. */
import { fingerprint } from '../../../base/text';
import { withSetting } from './snippets';

/** A fingerprint of the rest of the file. Line ends are ignored, as Git may change them. */
const sealOf = (html: string) => fingerprint(withSetting(html, 'seal', '').replaceAll('\r', ''));

export const sealed = (html: string) => withSetting(html, 'seal', sealOf(html));

/** Whether Chalktrace wrote this file, and nobody has edited it since, as far as a seal can tell. */
export function isOwnFile(html: string): boolean {
  const head = html.slice(0, html.indexOf('</head>'));
  const [, seal] = head.match(/<meta name="chalktrace-seal" content="([^"]+)"/) ?? [];
  const hasLecture = /<meta name="chalktrace-lecture" content="[^"]/.test(head);
  return html.startsWith('<!doctype html>') && (seal ? seal === sealOf(html) : hasLecture);
}
