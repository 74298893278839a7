/** Starts an editorial from the program on a lab's stage. */
import { packText } from '../../base/packed-text';
import type { Submission } from '../../program';
import type { Session } from '../../stage/session/session.svelte';

/** Its marks are longer than any run of backticks in the text. */
function fenced(info: string, text: string): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, { length }) => Math.max(most, length), 2);
  const marks = '`'.repeat(longest + 1);
  return `${marks}${info}\n${text.trimEnd()}\n${marks}`;
}

function markdownOf({ scene, source, state, trace, track }: Session): string {
  const { job } = source;
  const [{ request }] = scene.tracer.reader.read(job.text, job) as Submission[];
  const { table = '', view = 'auto' } = job.options;
  const keys = {
    call: request.call?.replace(/\s*\n\s*/g, ' '),
    table,
    view: view === 'auto' ? '' : view,
  };
  const attributes = Object.entries(keys).map(
    ([key, value]) => value && `${key}="${value.replace(/["\\]/g, '\\$&')}"`,
  );
  const info = [
    request.language,
    'name=solution',
    request.kind === 'game' && 'game',
    ...attributes,
  ];
  const output = String(scene.tracer.result?.(trace) ?? '');
  const step = Number(state.step) === 0 || !track.timeline.last ? 'start' : state.step;
  return [
    `---\ntitle: My editorial\n---`,
    'Say what the problem asks, on a small case.',
    fenced(info.filter(Boolean).join(' '), request.source),
    request.input.trim() && fenced('input', request.input),
    output && fenced('output', output),
    '## The idea',
    `Say why it works. A phrase such as [this one](#step=${step}) moves the figure, and [this one](#step=end) shows the answer.\n`,
  ]
    .filter(Boolean)
    .join('\n\n');
}

/** The keys with which `write/` opens on that text. */
export const writeUpKeysOf = (session: Session) =>
  new URLSearchParams({ text: packText(markdownOf(session)) });
