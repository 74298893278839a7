import { SvelteMap } from 'svelte/reactivity';
import type { Host } from '../../stage/host';
import { JobRunner } from '../../stage/session/job-runner.svelte';
import type { Scene } from '../../stage/scene';
import type { LoggedRun } from '../../trace/program-run';
import type { Job, JobOutcome } from '../../trace/recording';
import { InputError } from '../../base/input-error';
import { checkLink, linksOn, RUN_TOO_LARGE, type LectureLink } from '../lecture/check-link';
import type { TextProblem } from '../markdown/problem';
import type { RenderedSlide } from '../lecture/renderer';
import type { LectureScenes } from '../lecture/lecture-scenes.svelte';

const keyOf = ({ scene, keys, phrase }: LectureLink) => JSON.stringify([scene, keys, phrase]);

/** Finds what is wrong with a lecture's links, one at a time, and keeps none of their traces. */
export class LinkChecks {
  readonly #faults = new SvelteMap<string, string[]>();

  constructor(
    private readonly scenes: LectureScenes,
    private readonly host: Host,
  ) {}

  /** Checks one link. If it is aborted, its promise never settles. */
  async #check(link: LectureLink, signal?: AbortSignal) {
    const record = (scene: Scene, job: Job) =>
      new Promise<JobOutcome>((resolve) => {
        if (signal?.aborted) return;
        const runner = new JobRunner(scene, this.host);
        const cancel = () => runner.cancel();
        signal?.addEventListener('abort', cancel);
        runner.run(job, (outcome) => {
          signal?.removeEventListener('abort', cancel);
          resolve(outcome);
        });
      });
    return checkLink(link, await this.scenes.load(link.scene), record);
  }

  /** Checks the links that have not been checked yet. Returns a function that stops the checks. */
  start(slides: RenderedSlide[]): () => void {
    const control = new AbortController();
    this.#checkAll(slides.flatMap(linksOn), control.signal);
    return () => control.abort();
  }

  async #checkAll(links: LectureLink[], signal: AbortSignal): Promise<void> {
    for (const link of links) {
      if (this.#faults.has(keyOf(link))) continue;
      // Wait a turn, so that typing is not held up.
      await new Promise((resolve) => setTimeout(resolve));
      if (signal.aborted) return;
      const { faults } = await this.#check(link, signal);
      this.#faults.set(keyOf(link), faults);
    }
  }

  isDoneWith(slides: RenderedSlide[]): boolean {
    return slides.flatMap(linksOn).every((link) => this.#faults.has(keyOf(link)));
  }

  problemsOn(slides: RenderedSlide[]): TextProblem[] {
    return slides
      .flatMap(linksOn)
      .flatMap((link) =>
        (this.#faults.get(keyOf(link)) ?? []).map((message) => ({ line: link.line, message })),
      );
  }

  /** Runs the lecture's programs, for a file to carry. Rejects with an `InputError`. */
  async runsOf(slides: RenderedSlide[]): Promise<LoggedRun[]> {
    const runs = new Map<string, LoggedRun>();
    for (const link of slides.flatMap(linksOn)) {
      const scene = await this.scenes.load(link.scene);
      if (!scene?.tracer.prepare) continue;
      const { loggedRuns, isTooLarge } = await this.#check(link);
      if (isTooLarge) throw new InputError(`Line ${link.line}: ${RUN_TOO_LARGE}`);
      for (const loggedRun of loggedRuns) runs.set(JSON.stringify(loggedRun.request), loggedRun);
    }
    return [...runs.values()];
  }
}
