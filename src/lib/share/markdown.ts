/** What the lessons' Markdown and a lecture's have in common. */
import type { TokenizerAndRendererExtension } from 'marked';

export const escape = (text: string) =>
  text.replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);

/** An extension for maths between dollars. `stop` is the pattern's second group. */
export const maths = (
  name: string,
  level: 'block' | 'inline',
  pattern: RegExp,
  render: (tex: string, stop: string) => string,
): TokenizerAndRendererExtension => ({
  name,
  level,
  start: (source) => source.indexOf(level === 'block' ? '$$' : '$'),
  tokenizer(source) {
    const match = pattern.exec(source);
    return match ? { type: name, raw: match[0], tex: match[1], stop: match[2] ?? '' } : undefined;
  },
  renderer: ({ tex, stop }) => render(tex, stop),
});
