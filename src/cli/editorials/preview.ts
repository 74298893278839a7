/** `chalktrace serve PATH`: shows a site without writing it, and tells its open pages of each save. */
import { InputError } from '$lib/base/input-error';
import { RUNTIME_FOLDER } from '$lib/features/editorial/site-address';
import { watch } from 'node:fs';
import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import { dirname, resolve } from 'node:path';
import { programRunnerOf } from '../program-runner';
import { answerFromFolder } from '../site-server';
import { findMarkdown } from './find';
import { sitePage } from './html';
import { LiveSite } from './live-site';

const CHANGES = `${RUNTIME_FOLDER}changes`;
/** An editor may save in several steps, and the last of them is waited for. */
const SETTLE_MS = 30;

/**
 * Watches the folders that hold a site's files. A watch on a file would end when an editor saves by
 * replacing it.
 */
function folderWatcher(onchange: () => void): (folders: string[]) => void {
  let watchers: ReturnType<typeof watch>[] = [];
  let timer: ReturnType<typeof setTimeout>;
  function onevent() {
    clearTimeout(timer);
    timer = setTimeout(onchange, SETTLE_MS);
  }
  return (folders) => {
    for (const watcher of watchers) watcher.close();
    watchers = [];
    for (const folder of new Set(folders.map((one) => resolve(one))))
      watchers.push(watch(folder, onevent).on('error', onevent));
  };
}

export async function previewListener(path: string, build: string): Promise<RequestListener> {
  /** The pages that are open, each with its folder. */
  const listeners = new Map<ServerResponse, string>();
  const runnerOf = () => programRunnerOf(build, { isQuiet: true });
  const site = new LiveSite(path, { quick: runnerOf(), slow: runnerOf() }, () => {
    for (const [response, folder] of listeners) tell(response, folder);
  });

  async function carriedIn(folder: string) {
    const page = await site.pageIn(folder);
    return (
      page && {
        ...page.site,
        changes: `${page.site.root}${CHANGES}?${new URLSearchParams({ folder })}`,
      }
    );
  }
  async function tell(response: ServerResponse, folder: string) {
    const carried = await carriedIn(folder);
    if (carried) response.write(`data: ${JSON.stringify(carried)}\n\n`);
  }

  const watchFolders = folderWatcher(() => {
    refresh().catch((error: unknown) => {
      if (!(error instanceof InputError || (error instanceof Error && 'syscall' in error)))
        throw error;
      console.error(`chalktrace: ${error.message}`);
    });
  });
  async function refresh() {
    await site.refresh();
    watchFolders([...findMarkdown(path).directories, ...site.filesBeside.map(dirname)]);
  }
  await refresh();

  const answerWithRuntime = answerFromFolder(build);
  async function answer(request: IncomingMessage, response: ServerResponse) {
    const { pathname, searchParams } = new URL(request.url ?? '', 'http://localhost');
    const wanted = decodeURIComponent(pathname).slice(1);
    if (wanted === CHANGES) {
      const folder = searchParams.get('folder') ?? '';
      response.writeHead(200, { 'content-type': 'text/event-stream', 'cache-control': 'no-cache' });
      listeners.set(response, folder);
      response.on('close', () => listeners.delete(response));
      return tell(response, folder);
    }
    const carried = await carriedIn(wanted.replace(/(^|\/)index\.html$/, '$1'));
    if (carried) {
      const headers = { 'content-type': 'text/html; charset=utf-8', 'cache-control': 'no-cache' };
      return response.writeHead(200, headers).end(sitePage(carried, build));
    }
    if (await site.pageIn(`${wanted}/`))
      return response.writeHead(308, { location: `${pathname}/` }).end();
    if (!wanted.startsWith(RUNTIME_FOLDER))
      return response.writeHead(404).end('There is no such page.');
    request.url = pathname.slice(RUNTIME_FOLDER.length);
    answerWithRuntime(request, response);
  }
  return (request, response) => {
    answer(request, response).catch(() => response.destroy());
  };
}
