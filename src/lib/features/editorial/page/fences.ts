/** How an editorial's fences stand in its text. The stage has the code too, so here it is folded. */
import { escape } from 'html-escaper';
import { shortened } from '../../../base/text';
import { LANGUAGE_NAMES } from '../../../trace/program-run';
import { pageLink } from '../../markdown/links';
import type { Fence } from '../../markdown/render';
import type { EditorialProgram, Example, Failure, ProgramSource } from '../text/editorial';
import { fenceInfoOf } from '../text/fence-info';

const LONGEST_SHOWN = 2000;
const LONGEST_OUTPUT = 60;

const listing = (text: string) => `<pre translate="no"><code>${escape(text)}</code></pre>`;

const folded = (label: string, text: string) =>
  `<details class="listing" lang="en"><summary>${escape(label)}</summary>${listing(text)}</details>`;

/** `caption` is markup. */
const exampleHtml = (caption: string, text: string) =>
  `<figure class="example" lang="en"><figcaption>${caption}</figcaption>${listing(shortened(text, LONGEST_SHOWN))}</figure>`;

function labelOf({ role, title }: EditorialProgram, { language }: ProgramSource): string {
  const name = LANGUAGE_NAMES[language];
  if (role === 'mistake') return `A mistake in ${name}: ${title}`;
  return role === 'brute' ? `A brute force in ${name}` : `The program in ${name}`;
}

function failureInWords({ kind, got, expected }: Failure): string {
  const [wrong, right] = [got, expected].map(
    (text) => `<code translate="no">${escape(shortened(text, LONGEST_OUTPUT))}</code>`,
  );
  if (kind === 'time') return 'On this input the mistake does not end in time.';
  if (kind === 'crash') return 'On this input the mistake crashes.';
  return got
    ? `On this input the mistake prints ${wrong}, and the right answer is ${right}.`
    : `On this input the mistake prints nothing, and the right answer is ${right}.`;
}

/** `pageId` is left out on a slide, which shows no code and has no links of ours. */
export function fenceRenderer(programs: EditorialProgram[], pageId?: string) {
  function inputHtml(program: EditorialProgram, { text }: Example): string {
    const { failure, name } = program;
    const hasFailed = failure?.input === text;
    const figure = exampleHtml(program.takesCall ? 'Call' : 'Input', text);
    if (!hasFailed) return figure;
    const keys = new URLSearchParams({ show: name, input: text, view: 'auto', step: 'end' });
    const link =
      pageId && pageLink({ page: pageId, keys }, { isMoment: true }).join('See it fail.');
    return `${figure}<p lang="en">${failureInWords(failure)} ${link || ''}</p>`;
  }

  return function fenceHtml({ info, content, line }: Fence): string | undefined {
    const kind = fenceInfoOf(info)?.kind;
    if (!kind) return undefined;
    for (const program of programs) {
      const source = program.sources.find((one) => one.line === line);
      const own = program.examples.filter(({ isShared }) => !isShared);
      const example = own.find((one) => one.line === line);
      const output = own.find((one) => one.output?.line === line)?.output;
      const isOfCall = program.takesCall && example?.output?.line === line;
      if (output)
        return (
          (isOfCall ? exampleHtml('Call', example.text) : '') + exampleHtml('Output', output.text)
        );
      if (source) {
        const code = pageId ? folded(labelOf(program, source), source.source) : '';
        return code + (example && program.failure ? inputHtml(program, example) : '');
      }
      if (example) return inputHtml(program, example);
    }
    if (kind !== 'format') return undefined;
    const format = programs.find((program) => program.format?.line === line)?.format;
    return pageId ? folded('The input and its limits', format?.text ?? content) : '';
  };
}
