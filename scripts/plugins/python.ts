import { existsSync, readFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { runnerImport, type Plugin } from 'vite';

type Recording = typeof import('./record-example.ts');

/** Shared by the bundles of one build, so that Python starts only once. */
let recording: Promise<{ module: Recording }> | undefined;

/** Turns `knapsack.py?recorded=table` into a `RecordedProgram`, run on `knapsack.in`. */
export function python(): Plugin {
  let root: string;
  return {
    name: 'chalktrace:python',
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
    /** In development, the folder is the last build's. */
    configureServer({ middlewares }) {
      middlewares.use('/python', ({ url = '' }, response, next) => {
        const path = join(root, 'build/python', url);
        if (!/^\/[\w.-]+\.\w+$/.test(url) || !existsSync(path)) return next();
        response.setHeader(
          'content-type',
          extname(url) === '.js' ? 'text/javascript' : 'application/octet-stream',
        );
        response.end(readFileSync(path));
      });
    },
  };
}
