/** What the dialect's rules share. */
import type { Env, StateCore, Token } from 'markdown-it';
import type { TextProblem } from './problem.ts';

export interface ParseEnv extends Env {
  /** A page is read by one reader, who can press things. Anything else is a slide. */
  isPage: boolean;
  /** Their lines count from 0. */
  problems: TextProblem[];
}

/** Markup of ours, and never the author's. */
export function htmlToken(state: StateCore, html: string): Token {
  const token = new state.Token('html_block', '', 0);
  token.content = html;
  token.level = 1;
  return token;
}

/** Markdown that is still to be parsed, and that holds no blocks. */
export function inlineToken(state: StateCore, markdown: string, line: number): Token {
  const token = new state.Token('inline', '', 0);
  token.content = markdown;
  token.children = [];
  token.map = [line, line + 1];
  token.level = 1;
  return token;
}
