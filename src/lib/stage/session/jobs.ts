/** Derives one job from another, and compares jobs. */
import type { Job } from '../../trace/recording';
import type { Options } from '../../trace/tracer';
import { defaultJob, readLink } from '../link';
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

/** Whether going from one job to another gives up what the reader has played or written. */
export const losesReadersWork = ({ tracer }: Scene, from: Job, to: Job) =>
  Object.entries(tracer.options ?? {}).some(
    ([key, { perInput, isSubject, values, initial }]) =>
      (perInput || (isSubject && !values)) &&
      from.options[key] !== initial &&
      to.options[key] !== from.options[key],
  );

/** Whether a job holds an input or moves that neither the scene nor any of these links gave it. */
export function holdsReadersWork(scene: Scene, job: Job, links: URLSearchParams[]): boolean {
  const givenJobs = [defaultJob(scene), ...links.map((params) => readLink(scene, params).job)];
  return givenJobs.every(
    (givenJob) => givenJob.text !== job.text || losesReadersWork(scene, job, givenJob),
  );
}
