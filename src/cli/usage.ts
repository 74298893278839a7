import judges from 'catalogue:judges';
import tracers from 'catalogue:tracers';

/** A call that makes no sense, whatever its input. */
export class WrongCall extends Error {}

export function wholeFlag(flag: string, text: string, most: number): number {
  if (/^\d+$/.test(text) && Number(text) <= most) return Number(text);
  throw new WrongCall(`${flag} takes a whole number from 0 to ${most}, not “${text}”.`);
}

const scenes = [...tracers.keys()].join(', ').replace(/(.{1,70})(?: |$)/g, '\n  $1');

export const HELP = `Step through two programming-contest editorials.

Usage:
  chalktrace [serve] [--port N] [--host H]   serve the course, on localhost unless told
  chalktrace export DIR                      copy the course to a folder, to publish it
  chalktrace solve LESSON [FILE] [--json]    answer each case, one a line
  chalktrace trace SCENE [FILE]              print the solver's events as JSON Lines
      [--seed N] [--set KEY=VALUE]...        with a scene's seed and link keys
  chalktrace --help | --version

Without FILE, or with -, standard input is read.
Exit status: 0 done, 1 refused, 2 a wrong call.

Lessons: ${[...judges.keys()].join(', ')}
Scenes:${scenes}`;
