import { sveltekit } from '@sveltejs/kit/vite';
import { defineConfig } from 'vitest/config';
import { browserTargets, contentPlugins } from './scripts/plugins/index.ts';

export default defineConfig({
  plugins: [...contentPlugins(), sveltekit()],
  worker: { plugins: contentPlugins },
  build: {
    target: browserTargets,
    // Styles come inside each page, so a font inside them would hold up its first paint.
    assetsInlineLimit: 0,
    rolldownOptions: { checks: { pluginTimings: false } },
  },
  test: {
    include: ['src/**/*.test.ts'],
    setupFiles: ['src/lib/testing/setup.ts'],
    testTimeout: 120_000,
  },
});
