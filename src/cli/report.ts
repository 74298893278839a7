/** What the reports of `check` and `compare` share. */
import { UsageError } from './usage';

export const EXIT_NOT_ACCEPTED = 3;

const LONGEST_SHOWN = 2000;
const LONGEST_LINK_SHOWN = 4 * LONGEST_SHOWN;
const LABEL_WIDTH = 10;
const USUAL_COLUMNS = 80;

/** Returns a function that gives a scene's address on a site. */
export function siteAddress(site: string) {
  if (!(URL.canParse(site) && /^https?:/.test(site)))
    throw new UsageError(`--site takes the address of a published course, not “${site}”.`);
  return (scene: string, keys: URLSearchParams) => `${site.replace(/\/?$/, '/')}${scene}/#${keys}`;
}

export const truncated = (text: string) =>
  text.length > LONGEST_SHOWN ? `${text.slice(0, LONGEST_SHOWN)}… (--json gives it whole)` : text;

/** A program's output cannot steer the terminal from here. */
export function row(name: string, text: string): string {
  const indent = ' '.repeat(2 + LABEL_WIDTH);
  const safe = text.trimEnd().replace(/(?![\t\n])\p{Cc}/gu, '\ufffd');
  return `  ${name.padEnd(LABEL_WIDTH)}${safe.replaceAll('\n', `\n${indent}`)}`;
}

export const linkLines = (link: string | undefined, label: string) =>
  link && link.length <= LONGEST_LINK_SHOWN ? ['', `${label}: ${link}`] : [];

/** Rewrites the terminal's last line. */
export function showProgress(text: string): void {
  const { stderr } = process;
  if (stderr.isTTY) stderr.write(`\r\x1b[K${text.slice(0, (stderr.columns || USUAL_COLUMNS) - 1)}`);
}
