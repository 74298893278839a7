import { sveltekit } from '@sveltejs/kit/vite';
import { defineConfig } from 'vitest/config';
import { browserTargets, contentPlugins } from './scripts/plugins/index.ts';

/** What every stage needs comes in one request, and what a lesson's chapters share in another. */
const groups = [
  { name: 'stage', test: /src\/lib\/(?!share|scenes|style|figures\/table\/gestures)/, priority: 1 },
  {
    name: (id: string) => id.match(/src\/lessons\/([^/]+)\/(model|figures|words|listings)\//)?.[1],
  },
];

export default defineConfig(({ isSsrBuild }) => ({
  plugins: [...contentPlugins(), sveltekit()],
  worker: { plugins: contentPlugins },
  build: {
    target: browserTargets,
    // Styles come inside each page, so a font inside them would hold up its first paint.
    assetsInlineLimit: 0,
    rolldownOptions: {
      checks: { pluginTimings: false },
      output: isSsrBuild ? undefined : { codeSplitting: { groups } },
    },
  },
  test: {
    include: ['src/**/*.test.ts'],
    setupFiles: ['src/lib/testing/setup.ts'],
    testTimeout: 120_000,
  },
}));
