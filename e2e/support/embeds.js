/** Pieces of someone else's page. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from './course.js';

export const script = (site) => `<script src="${site}chalktrace.js"></script>`;
export const iframe = (site, keys, height = 600) =>
  `<iframe title="Stage" src="${site}chalktrace.html#${keys}" width="100%" height="${height}" style="border:0"></iframe>`;
export const TALL = '<div style="height:2000px"></div>';
export const LISTEN = `<script>heard = []; addEventListener('message', ({ data }) => heard.push(data))</script>`;

/** For a host that serves a file of the build from its own origin. */
export const ownCopy = (name) => ({ [`/${name}`]: readFileSync(join(build, name)) });

/** Drags a finger 190 px up the screen. */
export async function swipeUp(page, x, from) {
  const input = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    input.send('Input.dispatchTouchEvent', { type, touchPoints });
  await touch('touchStart', { x, y: from });
  for (const by of [20, 50, 90, 140, 190]) await touch('touchMove', { x, y: from - by });
  await touch('touchEnd');
}
