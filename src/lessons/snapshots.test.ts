/** What each scene says, step by step, in `snapshot.txt` beside it. `vitest -u` accepts a change. */
import { expect, test } from 'vitest';
import { defaultJob } from '$lib/stage/link';
import { optionVariants, questionsAt, traceOf, usualInput } from '$lib/testing/traces';
import { range } from '$lib/base/numbers';
import { spellStep } from '$lib/trace/timeline';
import { initialOptions } from '$lib/trace/tracer';
import { loadParts, sceneIds } from '.';

const spread = (last, count) =>
  last < count
    ? range(0, last)
    : range(0, count - 1).map((at) => Math.round((at * last) / (count - 1)));

/** The first input in full, and a few steps of each other input and of each option. */
function runsOf(scene) {
  const { field, tracer } = scene;
  if (!field) return [{ text: '', options: {}, count: 100 }];
  const variants = optionVariants(tracer).filter((options) =>
    Object.entries(options).some(([key, value]) => value !== tracer.options[key].initial),
  );
  return [
    { text: defaultJob(scene).text, options: {}, count: 100 },
    ...variants.map((options) => ({
      text: usualInput({ field, tracer }, options),
      options,
      count: 6,
    })),
    ...field.presets.map(({ text }) => ({ text, options: {}, count: 3 })),
  ];
}

/** The last digits of a float depend on the order of adding, and a long list is not for reading. */
const brief = (_, value) =>
  typeof value === 'number'
    ? Number(value.toPrecision(12))
    : value?.length > 12 && typeof value !== 'string'
      ? `${value.length} items`
      : value;

function* linesOf(scene, { text, options, count }) {
  const { tracer } = scene;
  const trace = traceOf(tracer, text, options);
  const timeline = tracer.timeline(trace);
  const events = timeline.last < 5000 ? [...tracer.events(trace)] : [];
  yield `# ${JSON.stringify(text)} ${new URLSearchParams(options)}`.trim();
  yield `marks: ${timeline.landmarks.map(({ step, label }) => `${step} ${label}`).join('; ')}`.trim();
  for (const step of spread(timeline.last, count)) {
    const {
      caption,
      formula = [],
      working = [],
      cue,
    } = scene.narrate(tracer.frameAt(trace, step), {
      ...initialOptions(tracer),
      ...options,
    });
    const asked = questionsAt(scene, trace, step);
    yield `\n${step} ${spellStep(timeline, step)} ${JSON.stringify(events[step], brief) ?? ''}`.trimEnd();
    if (cue) yield `  cue: ${cue}`;
    yield `  ${caption}`;
    yield* formula.map((tex) => `  $${tex}$`);
    yield* working.map(({ pieces }) => `  | ${pieces.map(({ text }) => text).join('')}`);
    yield* asked.map(({ id, prompt, worked }) => `  asks ${id}: ${prompt} → ${worked}`);
  }
  yield '';
}

test.each(sceneIds)('%s says what it said', async (id) => {
  const { scene } = await loadParts(id);
  const lines = runsOf(scene).flatMap((run) => [...linesOf(scene, run)]);
  await expect(lines.join('\n')).toMatchFileSnapshot(`./${id}/snapshot.txt`);
});
