import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

function need(context, tool) {
  if (!spawnSync(tool, ['--version']).error) return;
  if (process.env.CI) throw new Error(`CI must have ${tool}.`);
  console.warn(`Skipped ${context.task.name}: ${tool} is not installed.`);
  context.skip();
}

/** What the machine's own Python prints. Skips the test where there is none. */
export function runPython(context, program, input) {
  need(context, 'python3');
  return execFileSync('python3', ['-c', program], { input, encoding: 'utf8', maxBuffer: 2 ** 28 });
}

/** Runs a listing on a judge's input, and gives its lines. Skips the test where it cannot be run. */
export function runListing(context, path, input) {
  const tool = path.endsWith('.cpp') ? 'g++' : 'python3';
  need(context, tool);
  const linesOf = (program, args) =>
    execFileSync(program, args, { input, encoding: 'utf8' }).trim().split(/\r?\n/);
  if (tool === 'python3') return linesOf(tool, [path]);
  const folder = mkdtempSync(join(tmpdir(), 'chalktrace-'));
  context.onTestFinished(() => rmSync(folder, { recursive: true }));
  const program = join(folder, 'solution');
  execFileSync(tool, ['-std=c++17', '-O1', '-Wall', '-Werror', '-o', program, path]);
  return linesOf(program, []);
}
