/** Runs programs in a child process that has no environment, and may read only the languages' own files. */
import { LIMITS } from '$lib/program';
import { LANGUAGE_IDS, type RunProgram, type RunRequest } from '$lib/trace/program-run';
import { fork, type ChildProcess } from 'node:child_process';
import { realpathSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';

const MOST_SECONDS = LIMITS.compilingSeconds + LIMITS.seconds + LIMITS.graceSeconds;

const ErrorOutputSchema = v.object({ errorOutput: v.string(), isErrorOutputCut: v.boolean() });

function startProcess(build: string): ChildProcess {
  const folder = realpathSync(build);
  const script = realpathSync(join(build, '../dist/program-process.js'));
  const hasStableFlag = process.allowedNodeEnvironmentFlags.has('--permission');
  return fork(script, [folder], {
    env: {},
    execArgv: [
      hasStableFlag ? '--permission' : '--experimental-permission',
      `--allow-fs-read=${script}`,
      ...LANGUAGE_IDS.map((id) => `--allow-fs-read=${join(folder, id, '*')}`),
      '--no-warnings',
    ],
    serialization: 'advanced',
    stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
  });
}

function passOnErrorOutput(log: unknown): void {
  if (!v.is(ErrorOutputSchema, log)) return;
  process.stderr.write(log.errorOutput);
  if (log.isErrorOutputCut)
    console.error(
      `\nchalktrace: Standard error is cut at its limit of ${LIMITS.errorOutput} bytes.`,
    );
}

/**
 * Runs programs in the languages that the site is built with, so that a trace here is the one on the
 * page. What a program writes to standard error is passed on, unless `isQuiet`.
 */
export function programRunnerOf(build: string, { isQuiet = false } = {}): RunProgram {
  let running: ChildProcess | undefined;
  let queue: Promise<unknown> = Promise.resolve();
  async function runNow(request: RunRequest): Promise<unknown> {
    const child = running?.connected ? running : startProcess(build);
    running = child;
    child.ref();
    child.channel?.ref();
    // A run stops itself at its limit, but nothing inside the compiler does.
    let loss = 'crash';
    const timer = setTimeout(() => {
      loss = 'compiling';
      child.kill();
    }, 1000 * MOST_SECONDS);
    const log = await new Promise((resolve) => {
      child.once('message', resolve);
      child.once('exit', () => resolve({ lost: loss }));
      child.send(request);
    });
    clearTimeout(timer);
    child.removeAllListeners('exit');
    // An idle child must not keep the command from ending. It ends when the command does.
    child.unref();
    child.channel?.unref();
    if (!isQuiet) passOnErrorOutput(log);
    return log;
  }
  return (request) => {
    queue = queue.then(() => runNow(request));
    return queue;
  };
}
