import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

/** Forms that save a line and cost the reader more. */
const TOO_TERSE = [
  {
    selector: 'ObjectExpression > SpreadElement > ObjectExpression',
    message: 'Write these properties into the object itself.',
  },
  {
    selector: 'ArrayExpression > SpreadElement > ArrayExpression',
    message: 'Write these elements into the array itself.',
  },
  {
    selector: 'VariableDeclarator[id.type="ArrayPattern"] > ArrayExpression.init',
    message: 'Declare one variable a line.',
  },
  {
    selector:
      'VariableDeclarator[id.type="ArrayPattern"] > CallExpression[callee.name="$derived"] > ArrayExpression',
    message: 'Declare one variable a line.',
  },
];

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
  { rules: { 'no-restricted-syntax': ['error', ...TOO_TERSE], 'one-var': ['error', 'never'] } },
);
