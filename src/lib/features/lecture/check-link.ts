/** Opens a lecture's links without showing them, for the editor and the command alike. */
import { withLinkChanges } from '../../stage/session/jobs';
import { keysOf, readLink, unknownMoments } from '../../stage/link';
import type { Scene } from '../../stage/scene';
import type { LoggedRun } from '../../trace/program-run';
import type { Job, JobOutcome } from '../../trace/recording';
import { quote } from '../../base/input-error';
import type { StageLink } from './format';
import type { RenderedSlide } from './renderer';

/** A slide's stage, or one of its phrases, which changes the keys that it names. */
export interface LectureLink extends StageLink {
  phrase?: string;
}

export interface CheckedLink {
  faults: string[];
  /** The runs of its program, for a file to carry. */
  loggedRuns: LoggedRun[];
  /** Whether the program's run is too large for a file to carry. */
  isTooLarge?: boolean;
}

export const RUN_TOO_LARGE =
  'This program’s run is over the limit of 5 MB that a file can carry. Give it a smaller input.';

export const noSuchScene = (id: string) => `There is no scene ${quote(id)}.`;

export const linksOn = ({ stage, phrases }: RenderedSlide): LectureLink[] =>
  stage ? [stage, ...phrases.map(({ keys, line }) => ({ ...stage, phrase: keys, line }))] : [];

export async function checkLink(
  { scene: id, keys, phrase }: LectureLink,
  scene: Scene | undefined,
  record: (scene: Scene, job: Job) => Promise<JobOutcome>,
): Promise<CheckedLink> {
  if (!scene) return { faults: phrase ? [] : [noSuchScene(id)], loggedRuns: [] };
  const slideLink = readLink(scene, keysOf(keys));
  const link = phrase ? readLink(scene, keysOf(phrase)) : slideLink;
  const job = phrase ? withLinkChanges(scene, slideLink.job, keysOf(phrase)) : link.job;
  if (link.isDamaged) return { faults: link.problems, loggedRuns: [] };
  const outcome = await record(scene, job);
  if ('refusal' in outcome)
    return { faults: [...link.problems, outcome.refusal.message], loggedRuns: [] };
  const { trace, lastRun } = outcome.recording;
  return {
    faults: [...link.problems, ...unknownMoments(link, scene.tracer.timeline(trace))],
    loggedRuns: lastRun?.loggedRuns ?? [],
    isTooLarge: lastRun && !lastRun.loggedRuns,
  };
}
