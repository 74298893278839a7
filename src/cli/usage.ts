import { listed } from '$lib/base/numbers';
import judges from 'catalogue:judges';
import tracers from 'catalogue:tracers';

/** The command's arguments are wrong, whatever its input is. */
export class UsageError extends Error {}

export function wholeNumberFlag(flag: string, text: string, most: number): number {
  if (/^\d+$/.test(text) && Number(text) <= most) return Number(text);
  throw new UsageError(`${flag} takes a whole number from 0 to ${most}, not “${text}”.`);
}

export const idOf = (name: string) => name.toLowerCase().replace(/\/$/, '');

/** Looks up what the user named, or throws a `UsageError` that lists the choices. */
export function find<Value>(known: Map<string, Value>, name: string, noun: string): Value {
  const value = known.get(idOf(name));
  if (value) return value;
  throw new UsageError(`There is no ${noun} “${name}”. Choose ${listed([...known.keys()], 'or')}.`);
}

const sceneList = [...tracers.keys()].join(', ').replace(/(.{1,70})(?: |$)/g, '\n  $1');

export const HELP = `Step through programming-contest editorials: ours, and your own in Python or C++.

Usage:
  chalktrace [serve] [--port N] [--host H]   serve the course, on localhost unless told
  chalktrace build PATH --out DIR|FILE.html  make a site, or one file, from Markdown editorials
  chalktrace serve PATH [--port N]           show them, and follow each save
  chalktrace export DIR                      copy the course to a folder, to publish it
  chalktrace solve LESSON [FILE] [--json]    answer each case, one a line
  chalktrace trace SCENE [FILE]              print the solver's events as JSON Lines
      [--seed N] [--set KEY=VALUE]...        with a scene's seed and link keys
      [--program PATH]                       for the lab: Python or C++, with FILE as its input
  chalktrace check LESSON [--] COMMAND...    find the smallest case that a solution gets wrong
      [--format single|grid|tree] [--json]   if it reads other than a count and a case a line
      [--time-limit SECONDS] [--seed N]      for each run; 10 unless told
      [--site URL]                           the published course that its link leads to
  chalktrace compare MINE RIGHT --inputs FILE
                                             find the smallest input on which two programs differ
      [--checker FILE.py] [--json]           with a function that judges each answer
      [--seed N] [--site URL]                FILE describes the input, or is a Python generator
  chalktrace lecture FILE.md --out FILE.html a lecture as one file, which needs no network
      [--run-programs]                       also run the programs in its links, to carry them
  chalktrace --help | --version

Without FILE, or with -, standard input is read.
build, serve, trace, compare and lecture run programs in a sandbox. check runs its COMMAND with your own rights.
Give check's flags before COMMAND: those after it are the command's own.
Exit status: 0 done, 1 refused, 2 a wrong call, 3 a solution that is not accepted.

Lessons: ${[...judges.keys()].join(', ')}
Scenes:${sceneList}`;
