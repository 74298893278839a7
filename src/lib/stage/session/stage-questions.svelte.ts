import { untrack } from 'svelte';
import { positionalFingerprintsOf } from '../../progress/positional-fingerprint';
import { Progress } from '../../progress/progress.svelte';
import { exercisesOf } from '../../quiz/practice-set';
import { isSettled } from '../../quiz/quiz.svelte';
import { fingerprintOf } from '../../trace/recording';
import { Practice } from './practice.svelte';
import { Prediction } from './prediction.svelte';
import type { Session } from './session.svelte';

/**
 * Who is watching the stage. A room's answers are not stored as anyone's work. For an `asked room`,
 * each next step is hidden at first, so that the teacher can ask for it.
 */
export type Audience = 'student' | 'room' | 'asked room';

/** What a room is being asked at a step. It is sent to the speaker's window, under these names. */
export interface RoomQuestion {
  /** Whether each next step is hidden at first. */
  isHiding: boolean;
  /** Whether the current step is hidden. */
  isVeiled: boolean;
  /** The id of the question that is on stage. */
  question?: string;
  isAnswered: boolean;
}

/** The questions that a stage asks a student or a room, and the step that it hides meanwhile. */
export class StageQuestions {
  #audience = $state<Audience>('student');
  #hiddenStep = $state<number>();
  /**
   * The prediction that the student has worked on. It is kept while predict mode is off, so that
   * steps seen meanwhile are counted as seen.
   */
  #startedPrediction?: Prediction;
  readonly #roomProgress = new Progress();

  constructor(private readonly session: Session) {}

  readonly progress = $derived.by(() =>
    this.#audience === 'student' ? this.session.host.progress : this.#roomProgress,
  );

  readonly prediction = $derived.by(() => {
    const { scene, host, trace, source, player } = this.session;
    const subject = {
      scene: scene.id,
      input: untrack(() => fingerprintOf(scene.tracer, source.job)),
      positionalInputs: untrack(() => positionalFingerprintsOf(scene.id, scene.tracer, source.job)),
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
  readonly hidesNextSteps = $derived(this.#audience === 'asked room');
  readonly isPredicting = $derived.by(() => {
    const { scene, source, setup } = this.session;
    return !!scene.questions && !source.isRunMissing && (setup.predict || this.hidesNextSteps);
  });
  readonly isAsking = $derived(this.isPredicting || !!this.practice);
  /**
   * Whether the current step is hidden: the stage shows the one before, and asks what comes next.
   */
  readonly isStepHidden = $derived.by(() => this.#hiddenStep === this.session.player.step);

  readonly quiz = $derived(this.practice ?? this.prediction);
  readonly predictQuestion = $derived.by(() =>
    this.isPredicting ? this.prediction.openQuestionAt(this.session.player.step) : undefined,
  );
  readonly question = $derived.by(
    () => this.predictQuestion ?? this.practice?.exercises[this.session.player.step]?.question,
  );
  readonly showsResults = $derived(!!this.practice && !this.question);

  setAudience(audience: Audience): void {
    this.#audience = audience;
    this.revealStep();
  }

  get roomQuestion(): RoomQuestion {
    const { hidesNextSteps, isStepHidden, question, quiz } = this;
    const isAnswered = !!question && isSettled(quiz.attemptAt(question));
    return { isHiding: hidesNextSteps, isVeiled: isStepHidden, question: question?.id, isAnswered };
  }

  /**
   * Asks what another stage at this step is asking its room. Without an argument, nothing is
   * hidden.
   */
  copyRoomQuestion(roomQuestion?: RoomQuestion): void {
    this.setAudience(roomQuestion?.isHiding ? 'asked room' : 'room');
    this.prediction.leaveStep();
    if (!roomQuestion) return;
    while (this.predictQuestion && this.predictQuestion.id !== roomQuestion.question)
      this.prediction.pass(this.predictQuestion);
    if (roomQuestion.isVeiled) this.hideStep();
    if (roomQuestion.isAnswered && this.question) this.quiz.show(this.question);
  }

  pausesAt(step: number): boolean {
    return !!this.practice || (this.isPredicting && !!this.prediction.openQuestionAt(step));
  }

  /** Leaves the open question for the next one at this step, or else the next step. */
  pass(): void {
    if (this.predictQuestion) this.prediction.pass(this.predictQuestion);
    if (!this.predictQuestion) this.session.player.next();
  }

  hideStep(): void {
    this.#hiddenStep = this.session.player.step;
  }

  revealStep(): void {
    this.#hiddenStep = undefined;
  }

  /** Must be called before anything that may turn predict mode off. */
  rememberPrediction(): void {
    if (this.isPredicting) this.#startedPrediction = this.prediction;
  }

  /** Must be called just before the reader moves along the trace. */
  beforeMove(from: number, to: number): void {
    this.rememberPrediction();
    if (to > from && this.#startedPrediction && this.#startedPrediction === this.prediction) {
      if (this.isPredicting) this.prediction.skip(from);
      this.prediction.markSeen(from, to);
    }
    this.resetStep();
    if (to > from && this.hidesNextSteps && !this.isAsking) this.#hiddenStep = to;
  }

  /**
   * Resets what was answered or hidden at the last step. Must be called whenever the step is set.
   */
  resetStep(): void {
    this.#startedPrediction?.leaveStep();
    this.revealStep();
  }
}
