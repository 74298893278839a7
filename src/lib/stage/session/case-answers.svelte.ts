import { answerCases } from '../../trace/worker-recording';
import { firstCaseOnPage, type Job } from '../../trace/recording';
import type { Host } from '../host';
import type { Scene } from '../scene';

const isSamePage = (one: Job, other: Job) =>
  one.text === other.text &&
  one.seed === other.seed &&
  firstCaseOnPage(one.caseIndex) === firstCaseOnPage(other.caseIndex);

/** The answers to a page of cases. They are worked out only when asked for, and only once. */
export class CaseAnswers {
  #list = $state.raw<string[]>([]);
  #asked?: { job: Job; control: AbortController };

  constructor(
    private readonly scene: Scene,
    private readonly host: Host,
  ) {}

  /** Those that are in so far, in order. */
  get list(): string[] {
    return this.#list;
  }

  askFor(job: Job): void {
    this.keepFor(job);
    if (this.#asked) return;
    const { signal } = (this.#asked = { job, control: new AbortController() }).control;
    const order = { sceneId: this.scene.id, job, wantsAnswers: true };
    const onanswers = (list: string[]) => (this.#list = list);
    answerCases(this.host.spawnWorker, this.scene.tracer, order, signal, onanswers).catch(() =>
      this.drop(),
    );
  }

  /** Drops the answers, unless they are this job's too. */
  keepFor(job: Job): void {
    if (this.#asked && !isSamePage(job, this.#asked.job)) this.drop();
  }

  drop(): void {
    this.#asked?.control.abort();
    [this.#asked, this.#list] = [undefined, []];
  }
}
