/** In a preview, each problem stands under the paragraph or the fence that has it. */
import { escape } from 'html-escaper';
import type { Token } from 'markdown-it';
import { byLine, type TextProblem } from './problem.ts';

const MOST_SHOWN = 50;

function problemHtml({ line, message, isRemark }: TextProblem): string {
  const attributes = isRemark
    ? 'class="problem remark" role="status"'
    : 'class="problem" role="alert"';
  return `<p ${attributes} data-line="${line}">Line ${line}: ${escape(message)}</p>`;
}

/** `firstLine` is the number of the line that the tokens count from. */
export function withProblemsInPlace(
  tokens: Token[],
  problems: TextProblem[],
  firstLine: number,
  htmlOf: (tokens: Token[]) => string,
): string {
  const waiting = byLine(problems).slice(0, MOST_SHOWN);
  let html = '';
  let written = 0;
  for (const [at, { level, map }] of tokens.entries()) {
    if (level > 0 || !map) continue;
    while (waiting.length > 0 && waiting[0].line < firstLine + map[0]) {
      html += htmlOf(tokens.slice(written, at)) + problemHtml(waiting[0]);
      written = at;
      waiting.shift();
    }
  }
  return html + htmlOf(tokens.slice(written)) + waiting.map(problemHtml).join('');
}
