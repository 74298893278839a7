import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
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

const JUDGE_FLAGS = ['-std=gnu++20', '-DONLINE_JUDGE', '-w'];

/** The machine's own g++, with its library compiled once. Call `remove` when the tests are over. */
export function gnuCompiler() {
  let folder;
  function prepare() {
    folder = mkdtempSync(join(tmpdir(), 'chalktrace-'));
    mkdirSync(join(folder, 'bits'));
    writeFileSync(join(folder, 'all.h'), '#include <bits/stdc++.h>\n');
    execFileSync('g++', [...JUDGE_FLAGS, '-x', 'c++-header', 'all.h', '-o', 'bits/stdc++.h.gch'], {
      cwd: folder,
    });
  }
  return {
    /** What a program prints on both streams. Skips the test where there is no g++. */
    run(context, program, input) {
      need(context, 'g++');
      if (!folder) prepare();
      const command = [...JUDGE_FLAGS, '-I.', '-x', 'c++', '-', '-o', 'program'];
      execFileSync('g++', command, { cwd: folder, input: program });
      return spawnSync(join(folder, 'program'), { input, encoding: 'utf8' });
    },
    remove: () => folder && rmSync(folder, { recursive: true }),
  };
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
