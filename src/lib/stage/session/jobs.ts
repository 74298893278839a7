/** The job that follows from another. */
import type { Job } from '../../trace/recording';
import type { Options } from '../../trace/tracer';
import { defaultJob, readLink } from '../link';
import type { Scene } from '../scene';

export const withOptions = (job: Job, changed: Options): Job => ({
  ...job,
  options: { ...job.options, ...changed },
});

/** Another input, case or seed, without the options that belong to the one it replaces. */
export function afresh({ tracer }: Scene, job: Job, change: Partial<Job>): Job {
  const dropped = Object.entries(tracer.options ?? {}).filter(([, rule]) => rule.perInput);
  const initial = Object.fromEntries(dropped.map(([key, rule]) => [key, rule.initial]));
  return { ...withOptions(job, initial), ...change };
}

const subjectsOf = ({ tracer }: Scene) =>
  Object.entries(tracer.options ?? {}).flatMap(([key, { isSubject }]) => (isSubject ? key : []));

/** Whether two jobs run the same program, whatever their inputs. */
export const hasSameSubject = (scene: Scene, one: Job, other: Job) =>
  subjectsOf(scene).every((key) => one.options[key] === other.options[key]);

/** Whether a link gives another input, or something else to run on it. */
export const startsAfresh = (scene: Scene, params: URLSearchParams) =>
  ['input', ...subjectsOf(scene)].some((key) => params.has(key));

/** With the input, seed and options that a link names, and otherwise as it was. A named input is unplayed. */
export function amended(scene: Scene, job: Job, params: URLSearchParams): Job {
  const { text, seed, options } = readLink(scene, params).job;
  const kept = startsAfresh(scene, params) ? afresh(scene, job, { text, caseIndex: 0 }) : job;
  // Whatever was written for one program means nothing to another.
  const isReplaced = (key: string) =>
    subjectsOf(scene).some((one) => params.has(one)) && !scene.tracer.options?.[key].values;
  const named = Object.entries(options).filter(([key]) => params.has(key) || isReplaced(key));
  return { ...withOptions(kept, Object.fromEntries(named)), ...(params.has('seed') && { seed }) };
}

/** Whether going from one job to another gives up what the reader has played or written. */
export const losesPlay = ({ tracer }: Scene, from: Job, to: Job) =>
  Object.entries(tracer.options ?? {}).some(
    ([key, { perInput, isSubject, values, initial }]) =>
      (perInput || (isSubject && !values)) &&
      from.options[key] !== initial &&
      to.options[key] !== from.options[key],
  );

/** Whether a job holds an input or moves that neither the scene nor any of these links gave it. */
export function isReadersOwn(scene: Scene, job: Job, links: URLSearchParams[]): boolean {
  const given = [defaultJob(scene), ...links.map((params) => readLink(scene, params).job)];
  return given.every((one) => one.text !== job.text || losesPlay(scene, job, one));
}
