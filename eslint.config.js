import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import { readdirSync } from 'node:fs';
import ts from 'typescript-eslint';

const kit = { regex: '^\\$app/', message: 'Only routes may use SvelteKit: the rest is embedded.' };
const shells = { regex: '(^|/)(routes|embed|cli)/', message: 'Imports run towards lib.' };
const lessons = { regex: '(^|/)lessons(/|$)', message: 'lib knows no lesson.' };
const drawing = {
  regex: '^svelte|\\.svelte$|/(view|text|scenes|stage|player|figures|course|ui)/',
  message: 'A model is plain TypeScript: no view, no words, no DOM.',
};
const forbid = (files, ...patterns) => ({
  files,
  ignores: ['**/*.test.ts', '**/testing/**'],
  rules: { 'no-restricted-imports': ['error', { patterns }] },
});

const lessonNames = readdirSync('src/lessons', { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map((entry) => entry.name);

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
  forbid(['src/lib/trace/**'], kit, shells, lessons, drawing),
  ...lessonNames.flatMap((name) => {
    const others = lessonNames
      .filter((other) => other !== name)
      .map((other) => ({ regex: `\\.\\./${other}/`, message: 'Lessons are independent.' }));
    return [
      forbid([`src/lessons/${name}/**`], kit, shells, ...others),
      forbid([`src/lessons/${name}/model/**`], kit, shells, drawing, ...others),
    ];
  }),
);
