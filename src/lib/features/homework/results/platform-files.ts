/** What a file's name tells, in the zips of course platforms and of operating systems. */

const CLUTTER = /(^|[/\\])(__MACOSX[/\\]|\._[^/\\]*$|(\.DS_Store|Thumbs\.db|desktop\.ini)$)/i;

/** `Ann Lee_1234_assignsubmission_file/work.json` */
const MOODLE = /_(\d+)_assignsubmission_/;
/** `leeann_LATE_1234_5678_work.json`, or `leeann_1234_text.html` */
const CANVAS = /^[^_\s]+(?:_LATE)?_(\d+)_(?:[1-9]\d{2,}_|text\.html$)/i;
/** `Week 3_alee_attempt_2026-01-31-09-30-00`, then `_work.json`, or `.txt` for the receipt. */
const BLACKBOARD = /^(.*_[^_]+)_\p{L}+_\d{4}(?:-\d\d){5}/u;
const MOST_WORDS_IN_USERNAME = 8;

const baseOf = (path: string) => path.split(/[/\\]/).at(-1) ?? '';

export const isClutter = (path: string) => CLUTTER.test(path);

export function isReceipt(path: string): boolean {
  const [attempt] = baseOf(path).match(BLACKBOARD) ?? [];
  return !!attempt && baseOf(path) === `${attempt}.txt`;
}

/** Whether a Blackboard receipt lists a file that came with it. */
export const listsFile = (receipt: string) => /_\d{4}(-\d\d){5}_/.test(receipt);

/** A receipt begins "Name: Ann Lee (alee)". */
export const usernameIn = (receipt: string) => receipt.match(/^.{0,300}\(([^()\s]+)\)/)?.[1];

/**
 * The id by which the platform's gradebook knows whoever sent a file. Blackboard's file names do not
 * show where a username with an underscore begins, so those from its receipts are tried first.
 */
export function gradebookIdIn(path: string, usernames?: Set<string>): string | undefined {
  const [, participant] = path.match(MOODLE) ?? [];
  // As in the Identifier column of Moodle's grading worksheet.
  if (participant) return `Participant ${participant}`;
  const [, titleAndUser] = baseOf(path).match(BLACKBOARD) ?? [];
  if (!titleAndUser) return baseOf(path).match(CANVAS)?.[1];
  const words = titleAndUser.split('_').slice(-MOST_WORDS_IN_USERNAME);
  const endings = words.map((_, first) => words.slice(first).join('_'));
  return endings.find((ending) => usernames?.has(ending)) ?? words.at(-1);
}
