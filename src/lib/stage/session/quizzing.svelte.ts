import { untrack } from 'svelte';
import { positionalFingerprintOf } from '../../progress/positional-fingerprint';
import { Progress } from '../../progress/progress.svelte';
import { exercisesOf } from '../../quiz/practice-set';
import { isSettled } from '../../quiz/quiz.svelte';
import { fingerprintOf } from '../../trace/recording';
import { Practice } from './practice.svelte';
import { Prediction } from './prediction.svelte';
import type { Session } from './session.svelte';

/** Who asks for what: the room answers for no one, and may have every next value kept from it. */
export type Audience = 'student' | 'room' | 'asked room';

/** What a room is being asked at a step. */
export interface Asked {
  isHiding: boolean;
  isVeiled: boolean;
  /** The id of the question that is on stage. */
  question?: string;
  isAnswered: boolean;
}

/** All that a stage asks, of a student or a room, and keeps back meanwhile. */
export class Quizzing {
  #audience = $state<Audience>('student');
  #veiledAt = $state<number>();
  /** The prediction that the student has been in, though predict mode may be off for a look. */
  #entered?: Prediction;
  readonly #roomsWork = new Progress();

  constructor(private readonly session: Session) {}

  readonly progress = $derived.by(() =>
    this.#audience === 'student' ? this.session.host.progress : this.#roomsWork,
  );

  readonly prediction = $derived.by(() => {
    const { scene, host, trace, source, player } = this.session;
    const subject = {
      scene: scene.id,
      input: untrack(() => fingerprintOf(scene.tracer, source.job)),
      positionalInput: untrack(() => positionalFingerprintOf(scene.id, scene.tracer, source.job)),
      questionsAt: (step: number) => scene.questions?.(trace, step) ?? [],
      step: () => player.step,
      onanswer: (report) => host.onanswer?.(scene.id, report),
    } satisfies ConstructorParameters<typeof Prediction>[0];
    return new Prediction(subject, this.progress);
  });

  readonly #seed = $derived.by(() => this.session.source.job.seed);
  readonly practice = $derived.by(() => {
    const { scene, host } = this.session;
    if (!scene.practice) return undefined;
    return new Practice(
      exercisesOf(scene.practice, this.#seed),
      { scene: scene.id, seed: this.#seed },
      this.progress,
      (report, score, exercise) => {
        if (this.#audience === 'student')
          host.onpractice?.(`set ${this.#seed} ${report.question}`, exercise, report);
        host.onanswer?.(scene.id, report, score);
      },
    );
  });

  /** A room's answers earn no points, so it is shown no score. */
  readonly isForRoom = $derived(this.#audience !== 'student');
  readonly isHiding = $derived(this.#audience === 'asked room');
  readonly isPredicting = $derived.by(() => {
    const { scene, source, setup } = this.session;
    return !!scene.questions && !source.isUnrun && (setup.predict || this.isHiding);
  });
  readonly isAsking = $derived(this.isPredicting || !!this.practice);
  /** Whether the step is kept back: the stage shows the one before, and asks what comes next. */
  readonly isVeiled = $derived.by(() => this.#veiledAt === this.session.player.step);

  readonly quiz = $derived(this.practice ?? this.prediction);
  readonly posed = $derived.by(() =>
    this.isPredicting ? this.prediction.openAt(this.session.player.step) : undefined,
  );
  readonly question = $derived.by(
    () => this.posed ?? this.practice?.exercises[this.session.player.step]?.question,
  );
  readonly showsResults = $derived(!!this.practice && !this.question);

  address(audience: Audience): void {
    this.#audience = audience;
    this.unveil();
  }

  get asked(): Asked {
    const { isHiding, isVeiled, question, quiz } = this;
    const isAnswered = !!question && isSettled(quiz.attemptAt(question));
    return { isHiding, isVeiled, question: question?.id, isAnswered };
  }

  /** Asks what another stage at this step is asking its room. With nothing given, the step is shown as it is. */
  imitate(asked?: Asked): void {
    this.address(asked?.isHiding ? 'asked room' : 'room');
    this.prediction.leaveStep();
    if (!asked) return;
    while (this.posed && this.posed.id !== asked.question) this.prediction.pass(this.posed);
    if (asked.isVeiled) this.veil();
    if (asked.isAnswered && this.question) this.quiz.show(this.question);
  }

  holdsAt(step: number): boolean {
    return !!this.practice || (this.isPredicting && !!this.prediction.openAt(step));
  }

  /** Leaves the open question for the next one at this step, or else the next step. */
  pass(): void {
    if (this.posed) this.prediction.pass(this.posed);
    if (!this.posed) this.session.player.next();
  }

  veil(): void {
    this.#veiledAt = this.session.player.step;
  }

  unveil(): void {
    this.#veiledAt = undefined;
  }

  /** To be called before predict mode may be turned off. */
  noteEntry(): void {
    if (this.isPredicting) this.#entered = this.prediction;
  }

  /** To be called just before the reader moves along the trace. */
  leave(from: number, to: number): void {
    this.noteEntry();
    if (to > from && this.#entered && this.#entered === this.prediction) {
      if (this.isPredicting) this.prediction.skip(from);
      this.prediction.see(from, to);
    }
    this.arrive();
    if (to > from && this.isHiding && !this.isAsking) this.#veiledAt = to;
  }

  /** To be called when the stage is put at a step that the reader did not walk to. */
  arrive(): void {
    this.#entered?.leaveStep();
    this.unveil();
  }
}
