/** A slide's Markdown as HTML. It may be a stranger's, so it gets no markup, script or request of its own. */
import katex from 'katex';
import { Marked } from 'marked';
import { escape, maths } from '../share/markdown';
import { mathOptions } from '../stage/math-options';
import { quote } from '../trace/refusal';
import type { Problem, Slide } from './format';

const PICTURE = /^data:image\/(png|jpeg|gif|webp);base64,[\w+/=]+$/;

/** `firstLine` is the text's place in the lecture. The speaker's window has no KaTeX styles, so it takes `mathml`. */
export function render(
  markdown: string,
  firstLine: number,
  output: 'htmlAndMathml' | 'mathml' = 'htmlAndMathml',
) {
  const problems: Problem[] = [];
  function report(text: string, message: string) {
    const before = markdown.slice(0, Math.max(0, markdown.indexOf(text)));
    problems.push({ line: firstLine + before.split('\n').length - 1, message });
  }
  const typeset = (displayMode: boolean) => (tex: string) => {
    try {
      return katex.renderToString(tex, {
        ...mathOptions(),
        strict: 'ignore',
        maxSize: 20,
        displayMode,
        output,
      });
    } catch (error) {
      const cause =
        error instanceof katex.ParseError ? error.rawMessage : 'It is nested too deeply';
      report(tex, `The formula ${quote(tex)} cannot be set. ${cause}.`);
      return `<code>${escape(tex)}</code>`;
    }
  };
  const marked = new Marked({
    extensions: [
      maths('display', 'block', /^\$\$([^$]+)\$\$/, typeset(true)),
      // A price such as "$5 or $6" is no formula.
      maths('inline', 'inline', /^\$([^\s$](?:[^$]*[^\s$])?)\$(?!\d)/, typeset(false)),
    ],
    // With no tags among the tokens, all that looks like one is text.
    tokenizer: { html: () => undefined, tag: () => undefined },
    renderer: {
      link({ href, tokens }) {
        const text = this.parser.parseInline(tokens);
        return /^(https?|mailto):/i.test(href)
          ? `<a href="${escape(href)}" target="_blank" rel="noopener noreferrer">${text}</a>`
          : text;
      },
      image({ href, text, raw }) {
        if (PICTURE.test(href)) return `<img src="${href}" alt="${escape(text)}">`;
        report(
          raw,
          `${quote(href)} is left out: a lecture loads nothing from elsewhere. A stage needs a scene’s link, on a line of its own.`,
        );
        return escape(text);
      },
    },
  });
  try {
    return { html: markdown.trim() ? marked.parse(markdown, { async: false }) : '', problems };
  } catch {
    report('', 'This slide is nested too deeply to be set.');
    return { html: `<pre>${escape(markdown)}</pre>`, problems };
  }
}

/** What is wrong with a slide's own text. */
export const problemsIn = ({ problems, title, body, line, notes, notesLine }: Slide) => [
  ...problems,
  ...[render(title, line), render(body, line), render(notes, notesLine)].flatMap(
    (made) => made.problems,
  ),
];
