import { dirname, extname, join } from 'node:path';
import { runnerImport, type Plugin } from 'vite';
import { LANGUAGE_IDS } from '../../src/lib/trace/program-run.ts';

type Recording = typeof import('./recording/index.ts');
type Files = Record<string, string | Uint8Array>;

/** Shared by the bundles of one build, so that Python starts only once. */
let recording: Promise<{ module: Recording }> | undefined;

async function makeFiles(root: string, id: string): Promise<Files> {
  const { module } = await runnerImport<{ languageFiles(id: string): Promise<{ files: Files }> }>(
    join(root, 'scripts/build/languages.js'),
  );
  return (await module.languageFiles(id)).files;
}

/**
 * Turns `frog.md?editorial` into a `RecordedEditorial`, `frog.md?examples` into the lab's examples, and
 * `coins/inputs.txt?compared` into a `RecordedComparison` of `mine.py` and `right.py` beside it.
 */
export function languages(isForScript: boolean): Plugin {
  let root: string;
  /** The tracer's sources are imported through Vite, which a configuration file cannot do. */
  async function recorder(): Promise<Recording> {
    recording ??= runnerImport(join(root, 'scripts/plugins/recording/index.ts'));
    return (await recording).module;
  }
  return {
    name: 'chalktrace:languages',
    enforce: 'pre',
    configResolved: (config) => void (root = config.root),
    async load(id) {
      const [path, query] = id.split('?');
      if (query === 'compared') {
        const paths = {
          mine: join(dirname(path), 'mine.py'),
          right: join(dirname(path), 'right.py'),
          inputs: path,
        };
        for (const one of Object.values(paths)) this.addWatchFile(one);
        return (await recorder()).comparedModule(root, paths);
      }
      if (query !== 'editorial' && query !== 'examples') return;
      this.addWatchFile(path);
      return (await recorder())
        .editorialModules(root, path, isForScript)
        .then((modules) => modules[query]);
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
