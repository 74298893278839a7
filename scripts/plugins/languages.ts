import { extname, join } from 'node:path';
import { runnerImport, type Plugin } from 'vite';
import { LANGUAGE_IDS } from '../../src/lib/trace/program-run.ts';

type Recording = typeof import('./record-example.ts');
type Files = Record<string, string | Uint8Array>;

/** Shared by the bundles of one build, so that Python starts only once. */
let recording: Promise<{ module: Recording }> | undefined;

async function makeFiles(root: string, id: string): Promise<Files> {
  const { module } = await runnerImport<{ languageFiles(id: string): Promise<{ files: Files }> }>(
    join(root, 'scripts/build/languages.js'),
  );
  return (await module.languageFiles(id)).files;
}

/** Turns `knapsack.py?recorded=table` into a `RecordedProgram`, run on `knapsack.in`. */
export function languages(): Plugin {
  let root: string;
  return {
    name: 'chalktrace:languages',
    enforce: 'pre',
    configResolved: (config) => void (root = config.root),
    async load(id) {
      const [path, query] = id.split('?');
      const kind = new URLSearchParams(query).get('recorded');
      if (kind !== 'table' && kind !== 'game') return;
      const inputPath = path.replace(/py$/, 'in');
      this.addWatchFile(path);
      this.addWatchFile(inputPath);
      // The tracer's sources are imported through Vite, which a configuration file cannot do.
      recording ??= runnerImport(join(root, 'scripts/plugins/record-example.ts'));
      const { module } = await recording;
      return module.recordedModule({ root, kind, programPath: path, inputPath });
    },
    /** In development, a language's folder is made when it is asked for, and again after a change to it. */
    configureServer({ middlewares, watcher }) {
      let folders: Record<string, Promise<Files>> = {};
      watcher.on('all', (_, path) => {
        if (!path.startsWith(join(root, 'src/lib/languages'))) return;
        folders = {};
        recording = undefined;
      });
      for (const id of LANGUAGE_IDS)
        middlewares.use(`/${id}`, ({ url = '' }, response, next) => {
          folders[id] ??= makeFiles(root, id);
          folders[id].then((made) => {
            const name = url.slice(1);
            if (!Object.hasOwn(made, name)) return next();
            const isScript = extname(name) === '.js';
            response.setHeader(
              'content-type',
              isScript ? 'text/javascript' : 'application/octet-stream',
            );
            response.end(made[name]);
          }, next);
        });
    },
  };
}
