import { counted } from '$lib/trace/numbers';
import { join } from 'node:path';
import { filesIn } from './files';
import { UsageError } from './usage';
import { checkTarget, writeFolder } from './write-folder';

export function exportBuild(build: string, folder: string): void {
  if (!folder.trim()) throw new UsageError('export needs a folder.');
  checkTarget(folder, build);
  const files = new Map(filesIn(build).map((name) => [name, { from: join(build, name) }]));
  writeFolder(files, folder, 'export');
  console.log(`Wrote ${counted(files.size, 'file')} to ${folder}. Any static host can serve them.`);
}
