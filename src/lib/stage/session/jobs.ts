/** Derives one job from another, and compares jobs. */
import type { Job } from '../../trace/recording';
import type { Options } from '../../trace/tracer';
import { readLink } from '../link';
import type { Scene } from '../scene';

export const withOptions = (job: Job, changed: Options): Job => ({
  ...job,
  options: { ...job.options, ...changed },
});

/**
 * The job with another input, case or seed. Options that belong to one input, such as moves, are
 * reset.
 */
export function withNewInput({ tracer }: Scene, job: Job, change: Partial<Job>): Job {
  const perInputRules = Object.entries(tracer.options ?? {}).filter(([, rule]) => rule.perInput);
  const initial = Object.fromEntries(perInputRules.map(([key, rule]) => [key, rule.initial]));
  return { ...withOptions(job, initial), ...change };
}

/** The keys of the options that say which program is run. */
const programKeysOf = ({ tracer }: Scene) =>
  Object.entries(tracer.options ?? {})
    .filter(([, rule]) => rule.isSubject)
    .map(([key]) => key);

/** Whether two jobs run the same program, whatever their inputs. */
export const hasSameProgram = (scene: Scene, first: Job, second: Job) =>
  programKeysOf(scene).every((key) => first.options[key] === second.options[key]);

/** Whether a link gives another input, or something else to run on it. */
export const namesInputOrProgram = (scene: Scene, params: URLSearchParams) =>
  ['input', ...programKeysOf(scene)].some((key) => params.has(key));

/**
 * The job with the input, seed and options that a link names, and the rest unchanged. Naming an
 * input also resets the moves made on it.
 */
export function withLinkChanges(scene: Scene, job: Job, params: URLSearchParams): Job {
  const { text, seed, options } = readLink(scene, params).job;
  const base = namesInputOrProgram(scene, params)
    ? withNewInput(scene, job, { text, caseIndex: 0 })
    : job;
  const namesProgram = programKeysOf(scene).some((key) => params.has(key));
  // A free-text option was written for one program, and means nothing to another.
  const isReplaced = (key: string) => namesProgram && !scene.tracer.options?.[key].values;
  const named = Object.entries(options).filter(([key]) => params.has(key) || isReplaced(key));
  const changed = withOptions(base, Object.fromEntries(named));
  return params.has('seed') ? { ...changed, seed } : changed;
}

/** The link keys in which two jobs differ. Another case counts as another `input`. */
export function changedKeys(from: Job, to: Job): string[] {
  const keys = Object.keys(from.options).filter((key) => from.options[key] !== to.options[key]);
  if (from.text !== to.text || from.caseIndex !== to.caseIndex) keys.push('input');
  if (from.seed !== to.seed) keys.push('seed');
  return keys;
}

/** The keys of the options that hold what has been played on a job's input. */
export const playedKeys = ({ tracer }: Scene, job: Job) =>
  Object.entries(tracer.options ?? {})
    .filter(([key, { perInput, initial }]) => perInput && job.options[key] !== initial)
    .map(([key]) => key);

/**
 * The link keys of the input, seed, program and moves that going from one job to another gives up.
 * The other options only say how these are shown.
 */
export function lostKeys(scene: Scene, from: Job, to: Job): string[] {
  const contentKeys = ['input', 'seed', ...programKeysOf(scene), ...playedKeys(scene, from)];
  return changedKeys(from, to).filter((key) => contentKeys.includes(key));
}
