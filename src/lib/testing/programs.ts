import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Runs a listing on a judge's input, and gives its lines. Skips the test where it cannot be run. */
export function runListing(context, path, input) {
  const tool = path.endsWith('.cpp') ? 'g++' : 'python3';
  if (spawnSync(tool, ['--version']).error) {
    if (process.env.CI) throw new Error(`CI must have ${tool}.`);
    console.warn(`Skipped ${path}: ${tool} is not installed.`);
    context.skip();
  }
  const linesOf = (program, args) =>
    execFileSync(program, args, { input, encoding: 'utf8' }).trim().split(/\r?\n/);
  if (tool === 'python3') return linesOf(tool, [path]);
  const folder = mkdtempSync(join(tmpdir(), 'chalktrace-'));
  context.onTestFinished(() => rmSync(folder, { recursive: true }));
  const program = join(folder, 'solution');
  execFileSync(tool, ['-std=c++17', '-O1', '-Wall', '-Werror', '-o', program, path]);
  return linesOf(program, []);
}
