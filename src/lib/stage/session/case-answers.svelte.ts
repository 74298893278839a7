import { answerCases } from '../../trace/worker-recording';
import { firstCaseOnPage, type Job } from '../../trace/recording';
import type { Host } from '../host';
import type { Scene } from '../scene';

const isSamePage = (first: Job, second: Job) =>
  first.text === second.text &&
  first.seed === second.seed &&
  firstCaseOnPage(first.caseIndex) === firstCaseOnPage(second.caseIndex);

/** The answers to a page of cases. They are worked out only when asked for, and only once. */
export class CaseAnswers {
  #list = $state.raw<string[]>([]);
  #request?: { job: Job; control: AbortController };

  constructor(
    private readonly scene: Scene,
    private readonly host: Host,
  ) {}

  /** The answers that have been worked out so far, in order. */
  get list(): string[] {
    return this.#list;
  }

  askFor(job: Job): void {
    this.keepFor(job);
    if (this.#request) return;
    const control = new AbortController();
    const { signal } = control;
    this.#request = { job, control };
    const request = { sceneId: this.scene.id, job, wantsAnswers: true };
    const onanswers = (list: string[]) => (this.#list = list);
    answerCases(this.host.spawnWorker, this.scene.tracer, request, signal, onanswers).catch(() =>
      this.drop(),
    );
  }

  /** Drops the answers, unless `job` is on the same page of cases. */
  keepFor(job: Job): void {
    if (this.#request && !isSamePage(job, this.#request.job)) this.drop();
  }

  drop(): void {
    this.#request?.control.abort();
    this.#request = undefined;
    this.#list = [];
  }
}
