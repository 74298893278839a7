/** Ruff's lint and format over the tracer's Python, with nothing but Node. `--write` formats it. */
import { PositionEncoding, Workspace } from '@astral-sh/ruff-wasm-nodejs';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './setup.js';

/** The lessons' listings are set to fit a narrow pane, with indents of two. */
const isChecked = (name) => name.endsWith('.py') && !/(memory|brackets).listings/.test(name);

const ruff = new Workspace(
  {
    'target-version': 'py313',
    'line-length': 100,
    lint: { select: ['E', 'F', 'W', 'I', 'B', 'UP', 'C4'] },
  },
  PositionEncoding.Utf16,
);

for (const name of readdirSync(join(root, 'src'), { recursive: true }).filter(isChecked)) {
  const path = join(root, 'src', name);
  const formatted = ruff.format(readFileSync(path, 'utf8'));
  if (process.argv.includes('--write')) writeFileSync(path, formatted);
  const faults = ruff
    .check(formatted)
    .map(({ code, message, start_location: { row } }) => `${row}: ${code} ${message}`);
  if (formatted !== readFileSync(path, 'utf8')) faults.push(' is not formatted.');
  for (const fault of faults) console.error(`src/${name}:${fault}`);
  if (faults.length > 0) process.exitCode = 1;
}
