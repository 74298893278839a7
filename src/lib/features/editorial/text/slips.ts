/** Slips of the pen that would otherwise switch a check off, or publish raw Markdown, without a word. */
import type { Token } from 'markdown-it';
import { quote } from '../../../base/input-error';
import { isPhrase } from '../../markdown/links';
import { fenceInfoOf } from './fence-info';

const FENCE_WORDS = ['input', 'output', 'format'];
const PROGRAM_WORDS = ['name', 'game', 'brute', 'mistake'];
const MEANT_AS_PHRASE = /^#(start|end|(cell|open|call|return|value)-[\w-]+)$|^(show|step|input)=/;
const PHRASE_AS_TEXT = /\]\(#\w+=/;

/** Whether a word differs by one letter that is added, left out or changed, or by two that are swapped. */
function isSlipFor(word: string, meant: string): boolean {
  const at = [...word].findIndex((letter, index) => letter !== meant[index]);
  if (at < 0) return word.length + 1 === meant.length;
  const swapped = word[at + 1] + word[at] + word.slice(at + 2);
  const rests = [word.slice(at), word.slice(at + 1)];
  return (
    swapped === meant.slice(at) ||
    rests[1] === meant.slice(at) ||
    rests.includes(meant.slice(at + 1))
  );
}

/** What is wrong with a fence that is taken for a plain listing, if it was surely meant as more. */
export function slipInInfo(info: string): string | undefined {
  const [word = '', ...keys] = info
    .toLowerCase()
    .replace(/=\s*("[^"]*"|\S*)/g, '')
    .split(/\s+/)
    .filter(Boolean);
  const meantWord = FENCE_WORDS.find((known) => isSlipFor(word, known));
  if (meantWord) return `There is no fence called ${quote(word)}. Write ${meantWord}.`;
  for (const key of fenceInfoOf(`${word} name=a`)?.language ? keys : []) {
    const meant = PROGRAM_WORDS.find((known) => isSlipFor(key, known) || key.startsWith(known));
    if (meant) return `This fence has no use for ${quote(key)}. Write ${meant}.`;
  }
  return undefined;
}

/** Whether a fence was left open, and so runs to the end of the text or has swallowed the next. */
export function isLeftOpen({ markup, content, map }: Token, lines: string[]): boolean {
  const [first, end] = map ?? [0, 0];
  const opensAnother = (line: string) =>
    line.startsWith(markup) && /^\w/.test(line.slice(markup.length));
  return (
    end === first + 1 ||
    !lines[end - 1]?.trimEnd().endsWith(markup) ||
    content.split('\n').some(opensAnother)
  );
}

/** What is wrong with a piece of a paragraph that was surely meant as a phrase. */
export function slipInPhrase(token: Token): string | undefined {
  if (token.type === 'text' && PHRASE_AS_TEXT.test(token.content))
    return 'This phrase’s address has a space or an open bracket. Take that out, or write the address between < and >.';
  const address = token.type === 'link_open' ? String(token.attrGet('href')) : '';
  if (isPhrase(address) || !MEANT_AS_PHRASE.test(address)) return undefined;
  const meant = address.includes('=') ? `#${address}` : `#step=${address.slice(1)}`;
  return `To move the stage, write this address as ${meant}.`;
}
