import { sveltekit } from '@sveltejs/kit/vite';
import { defineConfig } from 'vitest/config';
import { browserTargets, contentPlugins } from './scripts/plugins/index.ts';

export default defineConfig({
  plugins: [...contentPlugins(), sveltekit()],
  worker: { plugins: contentPlugins },
  // KaTeX goes through our plugin everywhere, so that tests and prerendering see what ships.
  ssr: { noExternal: ['katex'] },
  optimizeDeps: { exclude: ['katex'] },
  build: {
    target: browserTargets,
    // Fonts that arrived after the text would shift it, so they come inside the styles.
    assetsInlineLimit: (path) => path.endsWith('.woff2') || undefined,
    rolldownOptions: { checks: { pluginTimings: false } },
  },
  test: {
    include: ['src/**/*.test.ts'],
    setupFiles: ['src/lib/testing/setup.ts'],
    testTimeout: 120_000,
  },
});
