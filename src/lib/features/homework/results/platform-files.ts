/** What a file's name tells, in the zips of course platforms and of operating systems. */

const SYSTEM_FILE = /(^|[/\\])(__MACOSX[/\\]|\._[^/\\]*$|(\.DS_Store|Thumbs\.db|desktop\.ini)$)/i;

/** `Ann Lee_1234_assignsubmission_file/work.json` */
const MOODLE = /_(\d+)_assignsubmission_/;
/** `leeann_LATE_1234_5678_work.json`, or `leeann_1234_text.html` */
const CANVAS = /^[^_\s]+(?:_LATE)?_(\d+)_(?:[1-9]\d{2,}_|text\.html$)/i;
/** `Week 3_alee_attempt_2026-01-31-09-30-00`, then `_work.json`, or `.txt` for the receipt. */
const BLACKBOARD = /^(.*_[^_]+)_\p{L}+_\d{4}(?:-\d\d){5}/u;
const MOST_WORDS_IN_USERNAME = 8;

const fileNameOf = (path: string) => path.split(/[/\\]/).at(-1) ?? '';

export const isSystemFile = (path: string) => SYSTEM_FILE.test(path);

/** Whether this is the text file that Blackboard adds to its zip for each attempt. */
export function isReceipt(path: string): boolean {
  const [attempt] = fileNameOf(path).match(BLACKBOARD) ?? [];
  return !!attempt && fileNameOf(path) === `${attempt}.txt`;
}

/** Whether a Blackboard receipt lists a file that came with it. */
export const listsFile = (receipt: string) => /_\d{4}(-\d\d){5}_/.test(receipt);

/** A receipt begins "Name: Ann Lee (alee)". */
export const usernameIn = (receipt: string) => receipt.match(/^.{0,300}\(([^()\s]+)\)/)?.[1];

/**
 * Returns the id by which the platform's gradebook knows the sender of a file. Blackboard's file
 * names do not show where a username with an underscore begins, so `usernames`, which come from its
 * receipts, are tried first.
 */
export function gradebookIdIn(path: string, usernames?: Set<string>): string | undefined {
  const [, participant] = path.match(MOODLE) ?? [];
  // This is the form that the Identifier column of Moodle's grading worksheet has.
  if (participant) return `Participant ${participant}`;
  const [, titleAndUser] = fileNameOf(path).match(BLACKBOARD) ?? [];
  if (!titleAndUser) return fileNameOf(path).match(CANVAS)?.[1];
  const words = titleAndUser.split('_').slice(-MOST_WORDS_IN_USERNAME);
  const endings = words.map((_, first) => words.slice(first).join('_'));
  return endings.find((ending) => usernames?.has(ending)) ?? words.at(-1);
}
