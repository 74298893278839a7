import type { Track } from '../player/player.svelte';
import { resolveStep, type Timeline } from '../../trace/timeline';
import type { Session } from './session.svelte';

const READING_PACE_MS = 2200;

const NO_STEPS: Timeline = {
  last: 0,
  grains: [],
  landmarks: [],
  nameOf: () => undefined,
  stepOf: () => undefined,
};

/**
 * The steps that a stage offers its player: those of its trace, within the range that its link
 * names.
 */
export class StageTrack implements Track {
  constructor(private readonly session: Session) {}

  readonly #recordedTimeline = $derived.by(() =>
    this.session.scene.tracer.timeline(this.session.trace),
  );
  readonly timeline = $derived.by(() =>
    this.session.source.isRunMissing ? NO_STEPS : this.#recordedTimeline,
  );
  readonly first = $derived.by(() => this.stepAt(this.session.setup.from ?? 'start') ?? 0);
  readonly last = $derived.by(() =>
    Math.max(this.first, this.stepAt(this.session.setup.to ?? 'end') ?? this.timeline.last),
  );

  get pace(): number {
    return this.session.scene.pace ?? READING_PACE_MS;
  }

  /** The step that a number or a moment's name means, if it means one. */
  stepAt(where: number | string): number | undefined {
    return resolveStep(this.timeline, String(where));
  }

  pausesAt(step: number): boolean {
    return this.session.questions.pausesAt(step);
  }

  onbeforemove(from: number, to: number): void {
    this.session.questions.beforeMove(from, to);
  }
}
