/**
 * Runs a reader's command on an input: with no shell, within limits, and leaving nothing behind.
 * Only cmd.exe can run a .cmd or .bat file, so cross-spawn hands it those, with every word escaped.
 */
import { withFullStop, type Execute, type Execution } from '$lib/check/execution';
import { excerpt } from '$lib/check/trial';
import spawn from 'cross-spawn';
import { spawnSync, type ChildProcess } from 'node:child_process';
import { closeSync, mkdtempSync, openSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { exitCleanlyOnSignals } from './signals';
import { UsageError } from './usage';

const MOST_OUTPUT = 4_000_000;
const KEPT_ERROR_LENGTH = 4000;
/**
 * How long the pipes may stay open after the command has ended, if a process that it started holds
 * them.
 */
const DRAIN_MS = 500;
const IS_WINDOWS = process.platform === 'win32';

/** Kills the command, and every process that it has started. */
function kill({ pid }: ChildProcess): void {
  if (!pid) return;
  try {
    if (IS_WINDOWS) spawnSync('taskkill', ['/pid', `${pid}`, '/t', '/f']);
    else process.kill(-pid, 'SIGKILL');
  } catch {
    // The processes have all ended already.
  }
}

function startErrorOf(program: string, { code, message }: NodeJS.ErrnoException): UsageError {
  const hint = /\s/.test(program)
    ? ' No shell is used, so give each word separately.'
    : ' A program in this folder needs ./ before its name.';
  if (code === 'ENOENT') return new UsageError(`There is no command “${program}”.${hint}`);
  if (code === 'EACCES')
    return new UsageError(
      `“${program}” cannot be run by itself. Compile it, or name its interpreter, as in: python3 solution.py.`,
    );
  return new UsageError(`“${program}” could not be started: ${message}.`);
}

/** The innermost line of the reader's own file in a Python traceback. `args` are the command's. */
function tracebackLineIn(errors: string, args: string[]): number | undefined {
  const ownFiles = ['<string>', ...args.map((word) => basename(word))];
  const frames = [...errors.matchAll(/^\s*File "(.+)", line (\d+)/gm)];
  const ownFrame = frames.findLast(([, file]) => ownFiles.includes(basename(file)));
  return ownFrame && Number(ownFrame[2]);
}

/** Describes a crash. `how` is a sentence that says how the command ended. */
function crashOf(how: string, errors: string, args: string[]) {
  const lines = errors
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);
  const errorLine =
    lines.findLast(
      (line) => /error|exception|panic|overflow|what\(\)/i.test(line) && !/^at /.test(line),
    ) ?? lines.at(-1);
  const line = tracebackLineIn(errors, args);
  if (!errorLine) return { detail: how };
  const error = withFullStop(excerpt(errorLine));
  return { detail: line ? `Line ${line}: ${error}` : `${how} It said: ${error}`, line };
}

/** Gives `use` a function that runs the command. It may be called many times, one run at a time. */
export async function withCommand<Result>(
  [program, ...args]: string[],
  seconds: number,
  use: (execute: Execute) => Promise<Result>,
): Promise<Result> {
  const folder = mkdtempSync(join(tmpdir(), 'chalktrace-'));
  let running: ChildProcess | undefined;
  function cleanUp() {
    if (running) kill(running);
    rmSync(folder, { recursive: true, force: true });
  }
  process.on('exit', cleanUp);
  exitCleanlyOnSignals();

  const execute: Execute = (input) =>
    new Promise((resolve, reject) => {
      // The input is a file, as on a judge, since some fast ways to read ask for its size or open
      // it by name.
      writeFileSync(join(folder, 'input'), input);
      const stdin = openSync(join(folder, 'input'), 'r');
      const start = performance.now();
      const child = spawn(program, args, { stdio: [stdin, 'pipe', 'pipe'], detached: !IS_WINDOWS });
      running = child;
      closeSync(stdin);
      let output = '';
      let errors = '';
      let ms = 0;
      let ending: Execution['ending'];
      function stop(kind: 'time' | 'output', detail: string) {
        ending ??= { kind, detail };
        kill(child);
      }
      let timer = setTimeout(
        () => stop('time', `It was stopped at the limit of ${seconds} s.`),
        1000 * seconds,
      );
      child.stdout?.setEncoding('utf8').on('data', (text: string) => {
        if (output.length > MOST_OUTPUT)
          stop('output', 'It was stopped at the limit of 4 MB of output.');
        else output += text;
      });
      child.stderr?.setEncoding('utf8').on('data', (text: string) => {
        // Both ends are kept, as Java names its error first, and Python last.
        errors += text;
        if (errors.length > 2 * KEPT_ERROR_LENGTH)
          errors = `${errors.slice(0, KEPT_ERROR_LENGTH)}\n${errors.slice(-KEPT_ERROR_LENGTH)}`;
      });
      child.on('error', (error) => {
        clearTimeout(timer);
        reject(startErrorOf(program, error));
      });
      child.on('exit', () => {
        ms = performance.now() - start;
        kill(child);
        clearTimeout(timer);
        timer = setTimeout(() => {
          child.stdout?.destroy();
          child.stderr?.destroy();
        }, DRAIN_MS);
      });
      child.on('close', (status, signal) => {
        clearTimeout(timer);
        running = undefined;
        const how = signal ? `It was ended by ${signal}.` : `It ended with status ${status}.`;
        if (status !== 0) ending ??= { kind: 'crash', ...crashOf(how, errors, args) };
        const threadCrash = /^Exception in thread/m.test(errors)
          ? crashOf('One of its threads crashed.', errors, args)
          : undefined;
        resolve({ output, ms, ending, threadCrash });
      });
    });
  return use(execute);
}
