/**
 * Runs a reader's command on an input: with no shell, within limits, and leaving nothing behind.
 * Only cmd.exe can run a .cmd or .bat file, so cross-spawn hands it those, with every word escaped.
 */
import { excerpt, withFullStop, type Execute, type Execution } from '$lib/check/trial';
import spawn from 'cross-spawn';
import { spawnSync, type ChildProcess } from 'node:child_process';
import { closeSync, mkdtempSync, openSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { exitTidilyOnSignals } from './signals';
import { WrongCall } from './usage';

const MOST_OUTPUT = 4_000_000;
const KEPT_ERRORS = 4000;
/** How long its pipes may stay open once it has ended, should something that it started hold them. */
const DRAIN_MS = 500;
const IS_WINDOWS = process.platform === 'win32';

/** With all that it has started. */
function kill({ pid }: ChildProcess): void {
  if (!pid) return;
  try {
    if (IS_WINDOWS) spawnSync('taskkill', ['/pid', `${pid}`, '/t', '/f']);
    else process.kill(-pid, 'SIGKILL');
  } catch {
    // They have all ended.
  }
}

function cannotStart(program: string, { code, message }: NodeJS.ErrnoException): WrongCall {
  const hint = /\s/.test(program)
    ? ' No shell is used, so give each word separately.'
    : ' A program in this folder needs ./ before its name.';
  if (code === 'ENOENT') return new WrongCall(`There is no command “${program}”.${hint}`);
  if (code === 'EACCES')
    return new WrongCall(
      `“${program}” cannot be run by itself. Compile it, or name its interpreter, as in: python3 solution.py.`,
    );
  return new WrongCall(`“${program}” could not be started: ${message}.`);
}

/** The innermost line of the reader's own file in a Python traceback. `args` are the command's. */
function lineIn(errors: string, args: string[]): number | undefined {
  const ownFiles = ['<string>', ...args.map((word) => basename(word))];
  const frames = [...errors.matchAll(/^\s*File "(.+)", line (\d+)/gm)];
  const own = frames.findLast(([, file]) => ownFiles.includes(basename(file)));
  return own && Number(own[2]);
}

/** `how` is a sentence on how it ended. */
function crashOf(how: string, errors: string, args: string[]) {
  const lines = errors
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);
  const said =
    lines.findLast(
      (line) => /error|exception|panic|overflow|what\(\)/i.test(line) && !/^at /.test(line),
    ) ?? lines.at(-1);
  const line = lineIn(errors, args);
  if (!said) return { detail: how };
  const error = withFullStop(excerpt(said));
  return { detail: line ? `Line ${line}: ${error}` : `${how} It said: ${error}`, line };
}

/** `use` may run the command any number of times, one run at a time. */
export async function withCommand<Made>(
  [program, ...args]: string[],
  seconds: number,
  use: (execute: Execute) => Promise<Made>,
): Promise<Made> {
  const folder = mkdtempSync(join(tmpdir(), 'chalktrace-'));
  let running: ChildProcess | undefined;
  function tidy() {
    if (running) kill(running);
    rmSync(folder, { recursive: true, force: true });
  }
  process.on('exit', tidy);
  exitTidilyOnSignals();

  const execute: Execute = (input) =>
    new Promise((resolve, reject) => {
      // A file, as a judge gives, since fast ways to read ask for its size or open it by name.
      writeFileSync(join(folder, 'input'), input);
      const stdin = openSync(join(folder, 'input'), 'r');
      const start = performance.now();
      const child = (running = spawn(program, args, {
        stdio: [stdin, 'pipe', 'pipe'],
        detached: !IS_WINDOWS,
      }));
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
        stop,
        1000 * seconds,
        'time',
        `It was stopped at the limit of ${seconds} s.`,
      );
      child.stdout?.setEncoding('utf8').on('data', (text: string) => {
        if (output.length > MOST_OUTPUT)
          stop('output', 'It was stopped at the limit of 4 MB of output.');
        else output += text;
      });
      child.stderr?.setEncoding('utf8').on('data', (text: string) => {
        // Java names its error first, and Python last.
        errors += text;
        if (errors.length > 2 * KEPT_ERRORS)
          errors = `${errors.slice(0, KEPT_ERRORS)}\n${errors.slice(-KEPT_ERRORS)}`;
      });
      child.on('error', (error) => (clearTimeout(timer), reject(cannotStart(program, error))));
      child.on('exit', () => {
        ms = performance.now() - start;
        kill(child);
        clearTimeout(timer);
        timer = setTimeout(
          () => [child.stdout, child.stderr].forEach((pipe) => pipe?.destroy()),
          DRAIN_MS,
        );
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
