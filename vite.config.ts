import { sveltekit } from '@sveltejs/kit/vite';
import { defineConfig } from 'vitest/config';
import { browserTargets, contentPlugins } from './scripts/plugins/index.js';

export default defineConfig({
  plugins: [...contentPlugins(), sveltekit()],
  build: { target: browserTargets, rolldownOptions: { checks: { pluginTimings: false } } },
  test: {
    include: ['src/**/*.test.ts'],
    setupFiles: ['src/lib/testing/setup.ts'],
    testTimeout: 120_000,
  },
});
