/** The two Vite builds beside the site's. Both return what they made, and write nothing. */
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { join } from 'node:path';
import { build } from 'vite';
import { browserTargets, contentPlugins } from '../plugins/index.ts';
import { root } from '../setup.js';

async function bundle(config) {
  const built = await build({
    root,
    configFile: false,
    publicDir: false,
    logLevel: 'warn',
    resolve: { alias: { $lib: join(root, 'src/lib') } },
    plugins: contentPlugins(),
    worker: { plugins: contentPlugins },
    ...config,
    build: { write: false, rolldownOptions: { checks: { pluginTimings: false } }, ...config.build },
  });
  const { output } = [built].flat()[0];
  const { code, moduleIds } = output.find(({ isEntry }) => isEntry);
  return { code, moduleIds, css: output.find(({ fileName }) => fileName.endsWith('.css'))?.source };
}

export const bundleEmbed = () =>
  bundle({
    plugins: [...contentPlugins(), svelte()],
    define: { 'process.env.NODE_ENV': '"production"' },
    build: {
      target: browserTargets,
      lib: { entry: 'src/embed/main.ts', formats: ['iife'], name: 'chalktrace' },
    },
  });

export const bundleCli = () =>
  bundle({ ssr: { noExternal: true }, build: { ssr: 'src/cli/main.ts', target: 'node20' } });
