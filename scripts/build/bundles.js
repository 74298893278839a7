/** The Vite builds beside the site's. They return what they made, and write nothing. */
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { build } from 'vite';
import { browserTargets, contentPlugins } from '../plugins/index.ts';
import { oneScope } from '../plugins/one-scope.ts';
import { root } from '../setup.js';

const ALIASES = { $lib: join(root, 'src/lib') };

async function bundle(config) {
  const built = await build({
    root,
    configFile: false,
    publicDir: false,
    logLevel: 'warn',
    resolve: { alias: ALIASES },
    plugins: contentPlugins(),
    ...config,
    build: { write: false, rolldownOptions: { checks: { pluginTimings: false } }, ...config.build },
  });
  const { output } = [built].flat()[0];
  const { code } = output.find(({ isEntry }) => isEntry);
  const chunks = output.filter(({ type, isEntry }) => type === 'chunk' && !isEntry);
  return {
    code,
    chunks,
    moduleIds: output.flatMap(({ moduleIds = [] }) => moduleIds),
    css: output.find(({ fileName }) => fileName.endsWith('.css'))?.source,
  };
}

/**
 * Names each component's scoping class by its place among them all, as such names compress and
 * hashes do not. The script's styles reach only its own shadow roots and page, so no names can clash.
 */
function numberedClassNames() {
  const paths = readdirSync(join(root, 'src'), { recursive: true })
    .filter((path) => path.endsWith('.svelte'))
    .map((path) => join(root, 'src', path))
    .sort();
  return ({ filename }) => {
    const place = paths.indexOf(resolve(root, filename));
    if (place < 0) throw new Error(`The component ${filename} is not in src.`);
    return `svelte-${place.toString(36)}`;
  };
}

export const bundleEmbed = () =>
  bundle({
    plugins: [
      ...contentPlugins({ isForScript: true }),
      svelte({ compilerOptions: { cssHash: numberedClassNames(), discloseVersion: false } }),
      oneScope(),
    ],
    resolve: { alias: { ...ALIASES, entities: join(root, 'src/embed/entities.ts') } },
    define: { 'process.env.NODE_ENV': '"production"' },
    build: {
      target: browserTargets,
      lib: { entry: 'src/embed/main.ts', formats: ['iife'], name: 'chalktrace' },
    },
  });

/** An entry under `src/lib/languages`, as a module in one file. */
export const bundleModule = (path) =>
  bundle({
    plugins: [],
    build: {
      target: browserTargets,
      lib: { entry: `src/lib/languages/${path}.ts`, formats: ['es'] },
      // The parser would use `eval` only for a grammar with scripts in it, and the sandbox forbids it.
      rolldownOptions: { checks: { eval: false }, output: { minify: true, codeSplitting: false } },
    },
  });

/** One of `src/cli`'s entries. */
export const bundleCli = (name) =>
  bundle({
    // It prerenders pages for the script's styles, so its classes have the script's names.
    plugins: [...contentPlugins(), svelte({ compilerOptions: { cssHash: numberedClassNames() } })],
    // The lite entry leaves out the tables of East Asian encodings, which no file is read in.
    resolve: {
      alias: { ...ALIASES, '@exodus/bytes/encoding-browser.js': '@exodus/bytes/encoding-lite.js' },
    },
    ssr: { noExternal: true },
    build: {
      ssr: `src/cli/${name}.ts`,
      target: 'node20',
      rolldownOptions: {
        checks: { pluginTimings: false, eval: false, ineffectiveDynamicImport: false },
        output: { entryFileNames: 'cli.js' },
      },
    },
  });
