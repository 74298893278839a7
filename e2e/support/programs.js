import { onPath } from '../../scripts/browsers.js';

/** Skips a test where a program is missing. In CI that is an error. */
export function need(info, ...programs) {
  const missing = programs.filter((program) => !onPath(program)).join(' and ');
  if (!missing) return;
  if (process.env.CI) throw new Error(`CI must have ${missing}.`);
  console.warn(`Skipping "${info.title}": install ${missing}.`);
  info.skip();
}
