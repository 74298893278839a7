/** The links of a text, and their markup on a page. */
import { escape } from 'html-escaper';
import type { Token } from 'markdown-it';
import { plainWords } from '../../base/text.ts';
import { nameOfMaths } from './page-formula.ts';
import { sceneAt } from './scene-address.ts';

export interface Link {
  address: string;
  /** Its words with no markup, but for the dollars around maths. */
  words: string;
  line: number;
}

/** The markup before a link's words, and after them. */
export type LinkTags = [opening: string, closing: string];

/** In the same frame, a link would replace a course platform's lesson, and end the attempt. */
export const newTabLink = (address: string): LinkTags => [
  `<a href="${escape(address)}" target="_blank" rel="noopener noreferrer">`,
  '</a>',
];

export const isOutside = (address: string) => /^(https?|mailto):/i.test(address);

/** Whether an address is that of a phrase, which moves the stage. */
export const isPhrase = (address: string) => /^#.*=/.test(address);

/** It is the same for a heading's words and for GitHub's link to that heading. */
export const headingKeyOf = (text: string) => plainWords(text).join('');

/** The page of the course that an address names, as `page:memory/table#step=end` does. */
export function pageAt(address: string): { page: string; keys: string } | undefined {
  const [, page, keys = ''] = address.match(/^page:([\w/-]+)(?:#(.*))?$/s) ?? [];
  if (page) return { page, keys };
  const found = address.includes(':') ? undefined : sceneAt(address);
  return found && { page: found.scene, keys: found.keys };
}

/** `Prose` fills in `href`, as the site and the single file address pages differently. */
export const pageAttributes = (page: string, keys: string | URLSearchParams) =>
  `data-page="${escape(page)}" data-fragment="${new URLSearchParams(keys)}"`;

/** A link to another page, or with `isMoment` a phrase of this one. */
export function pageLink(
  { page, keys }: { page: string; keys: string | URLSearchParams },
  { words = '', isMoment = false },
): LinkTags {
  const spoken = nameOfMaths(words);
  const name = spoken ? `aria-label="${escape(spoken)}" ` : '';
  return [`<a ${isMoment ? 'class="moment" ' : ''}${name}${pageAttributes(page, keys)}>`, '</a>'];
}

/** The words of the link that opens at a token, and the token that closes it. */
export function linkFrom(tokens: Token[], start: number): { words: string; closing?: Token } {
  let words = '';
  for (let at = start + 1; at < tokens.length; at += 1) {
    const { type, content } = tokens[at];
    if (type === 'link_close') return { words, closing: tokens[at] };
    words += type.startsWith('maths_') ? `$${content}$` : content;
  }
  return { words };
}
