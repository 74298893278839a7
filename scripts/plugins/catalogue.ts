import { join } from 'node:path';
import { normalizePath, type Plugin } from 'vite';
import { readCatalogue, runsPrograms, type Part } from '../../src/lessons/catalogue.ts';
import { editorialsModule, isEditorialPart, type EditorialPart } from './editorials.ts';

const PREFIX = 'catalogue:';
/** These are fetched a page at a time. The others come whole. */
const LAZY: string[] = ['scenes', 'inserts', 'lectures'];

/** Offers each kind of file in the catalogue as a map by page id, such as `catalogue:tracers`. */
export function catalogue(isForScript: boolean): Plugin {
  let folder: string;
  let isWorker: boolean;
  return {
    name: 'chalktrace:catalogue',
    configResolved(config) {
      folder = join(config.root, 'src/lessons');
      isWorker = config.isWorker;
    },
    configureServer(server) {
      const refresh = (path: string) => path.startsWith(folder) && server.restart();
      server.watcher.on('add', refresh).on('unlink', refresh);
    },
    resolveId: (id) => (id.startsWith(PREFIX) ? `\0${id}` : undefined),
    load(id) {
      if (!id.startsWith(`\0${PREFIX}`)) return;
      const part = id.slice(PREFIX.length + 1) as Part | 'lessons' | EditorialPart;
      const found = readCatalogue(folder);
      const { lessons, files } = found;
      if (part === 'lessons') return `export default ${JSON.stringify(lessons)};`;
      if (isEditorialPart(part)) return editorialsModule(part, found.editorials, isForScript);
      const imports: string[] = [];
      function valueOf(file: string) {
        const path = JSON.stringify(normalizePath(file) + (part === 'lectures' ? '?raw' : ''));
        if (LAZY.includes(part)) return `async () => (await import(${path})).default`;
        const name = `part${imports.length}`;
        imports.push(`import ${name} from ${path};`);
        return name;
      }
      // The command and the worker step through a practice set by way of an adapter.
      const tracerOf = (page: string) =>
        page in files.tasks
          ? `${valueOf(join(folder, '../lib/trace/practice-tracer.ts'))}(${valueOf(files.tasks[page])})`
          : valueOf(files.tracers[page]);
      // A reader's program runs in its language's worker, so ours need not carry that tracer.
      const isWanted = (page: string) => !isWorker || !runsPrograms(found, page);
      const entries =
        part === 'tracers'
          ? Object.keys(files.scenes)
              .filter(isWanted)
              .map((page) => `['${page}', ${tracerOf(page)}]`)
          : Object.entries(files[part]).map(([page, file]) => `['${page}', ${valueOf(file)}]`);
      return `${imports.join('')} export default new Map([${entries.join()}]);`;
    },
  };
}
