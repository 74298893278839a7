import { sveltekit } from '@sveltejs/kit/vite';
import { defineConfig } from 'vitest/config';
import { browserTargets, contentPlugins } from './scripts/plugins/index.ts';
import { siteModules } from './scripts/plugins/site-modules.ts';

/** What only some pages need, under `src/lib`. */
const APART = [
  'check',
  'compare',
  'inputs',
  'program',
  'languages/(?!runner|sandbox/no-runtime)',
  'scenes',
  'style',
  'base/(decode|packed-text)',
  'figures/(table/gestures|Plot|Curve)',
  'features/(backup|checker|compare|drafts|editor|export|homework|lecture|markdown|paper|problem|write)',
  'features/toolbar/write-up',
  'features/site/(Home|LessonCard|OwnWork|Contents|Showcase|ProgressPage|Downloads)',
];

/** Importing one of these does nothing by itself, so a page fetches only those whose exports it uses. */
const PURE_MODULES = /src\/lib\/(program|languages)\//;

/** What every stage needs comes in one request, and what a lesson's chapters share in another. */
const groups = [
  {
    name: 'stage',
    test: new RegExp(`src/lib/(?!${APART.join('|')})`),
    priority: 1,
  },
  {
    name: (id: string) => id.match(/src\/lessons\/([^/]+)\/(model|figures|words|listings)\//)?.[1],
  },
];

export default defineConfig(({ isSsrBuild }) => ({
  plugins: [...contentPlugins(), siteModules(), sveltekit()],
  worker: { plugins: contentPlugins, rolldownOptions: { checks: { pluginTimings: false } } },
  build: {
    target: browserTargets,
    // Styles come inside each page, so a font inside them would hold up its first paint.
    assetsInlineLimit: 0,
    rolldownOptions: {
      treeshake: { moduleSideEffects: (id) => !PURE_MODULES.test(id) },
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
