/** KaTeX weighs about as much as the rest of a stage, so it is fetched once a formula is on show. */
import type Katex from 'katex';
import { mathOptions } from '../../ui/math-options';

let katex = $state.raw<typeof Katex>();

export async function loadKatex(): Promise<void> {
  katex ??= (await import('katex')).default;
}

export const canTypeset = () => katex !== undefined;

/** The markup of a formula, or undefined until `loadKatex` is done. */
export const typeset = (tex: string, output: 'html' | 'mathml'): string | undefined =>
  katex?.renderToString(tex, { ...mathOptions(), output });
