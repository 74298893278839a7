import { exercisesOf } from '../quiz/practice-set';
import { runJob } from '../trace/recording';
import { DEFAULT_SEED, initialOptions } from '../trace/tracer';

export const attempt = (tracer, text, { seed = DEFAULT_SEED, ...options } = {}) =>
  runJob(tracer, { text, seed, caseIndex: 0, options: { ...initialOptions(tracer), ...options } });

export function traceOf(tracer, text, settings) {
  const { recording, refusal } = attempt(tracer, text, settings);
  if (refusal) throw new Error(refusal.message);
  return recording.trace;
}

export const eventsOf = (tracer, text, settings) => [
  ...tracer.events(traceOf(tracer, text, settings)),
];

export const stepsOf = (tracer, trace) => [...Array(tracer.timeline(trace).last + 1).keys()];

/** What a scene asks at a step: its predictions, or the exercise of a practice set. */
export function questionsAt({ questions, practice }, trace, step, seed = DEFAULT_SEED) {
  if (!practice) return questions?.(trace, step) ?? [];
  return exercisesOf(practice, seed)
    .slice(step, step + 1)
    .map(({ question }) => question);
}

/** The input of a link that names only these options. */
export const usualInput = ({ field, tracer }, options) =>
  tracer.inputFor?.({ ...initialOptions(tracer), ...options }) ?? field.initial;

/**
 * Each value of each option, alone. The build records a scene's programs in its first language
 * only, so the others are left to tests that can wait for a run.
 */
export const optionVariants = ({ options = {} }) =>
  Object.entries(options)
    .filter(([key]) => key !== 'language')
    .flatMap(([key, { values = [] }]) => values.map((value) => ({ [key]: value })));
