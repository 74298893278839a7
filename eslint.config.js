import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

const kit = { regex: '^\\$app/', message: 'Only routes may use SvelteKit: the rest is embedded.' };
const shells = { regex: '(^|/)(routes|embed|cli)/', message: 'Imports run towards lib.' };
const lessons = { regex: '(^|/)lessons(/|$)', message: 'lib knows no lesson.' };
const drawing = {
  regex: '^svelte|\\.svelte$|/(words|stage|scenes|player|figures|course|ui)(/|$)',
  message: 'A model is plain TypeScript: no view, no words, no DOM.',
};
const forbid = (files, ...patterns) => ({
  files,
  ignores: ['**/*.test.ts', '**/testing/**'],
  rules: { 'no-restricted-imports': ['error', { patterns }] },
});

const apart = (regex) => ({ regex, message: 'Lessons are independent.' });
const chapters = {
  regex:
    '^\\.\\./(?!(model|figures|words|listings)/|practice/scene$|peel/(tracer|words|View.svelte)$)',
  message:
    'Chapters share through the lesson’s model, figures and words. The checker shows the peel.',
};

export default defineConfig(
  { ignores: ['build/', 'dist', '.svelte-kit', 'shots', 'test-results'] },
  js.configs.recommended,
  ts.configs.recommended,
  svelte.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { parserOptions: { parser: ts.parser } },
    rules: {
      // Links come from the course's `href`, which also serves the single file.
      'svelte/no-navigation-without-resolve': 'off',
      // Sets, maps and link parameters are rebuilt, never changed in place once shared.
      'svelte/prefer-svelte-reactivity': 'off',
    },
  },
  forbid(['src/embed/**', 'src/cli/**', 'src/lessons/*'], kit),
  forbid(['src/lib/**'], kit, shells, lessons),
  forbid(['src/lib/trace/**', 'src/lib/engines/**'], kit, shells, lessons, drawing),
  forbid(['src/lessons/*/*'], kit, shells, apart('^\\.\\./')),
  forbid(['src/lessons/*/*/**'], kit, shells, chapters),
  forbid(
    ['src/lessons/*/model/**', 'src/lessons/*/*/{tracer,tasks}.ts'],
    kit,
    shells,
    chapters,
    drawing,
  ),
);
