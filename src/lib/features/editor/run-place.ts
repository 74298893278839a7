/** The reader's place in a run, and finding it again in the next run. */
import type { Session } from '../../stage/session/session.svelte';
import type { Options } from '../../trace/tracer';

export interface RunPlace {
  /** The moment in hand, if there is one. */
  moment?: string;
  /** The options that were in force, such as which table was shown. */
  options: Options;
}

/** Undefined where the stage is not at a place of the reader's choosing, but at an error. */
export function placeOn({ source, player, track, fault }: Session): RunPlace | undefined {
  const { timeline } = track;
  const { step } = player;
  if (source.isRunMissing || (fault && step === timeline.last)) return undefined;
  const moment =
    step === timeline.last ? 'end' : (timeline.nameOf(step) ?? timeline.momentAround?.(step));
  return { moment, options: source.job.options };
}

/** The earlier choices that a new run has reset, and still offers. */
function choicesToRestore({ scene, source, trace }: Session, earlier: Options): Options {
  const { options } = source.job;
  const controls = (scene.controlsFor?.(trace, options) ?? []).filter(
    ({ key, choices = {} }) => earlier[key] !== options[key] && earlier[key] in choices,
  );
  return Object.fromEntries(controls.map(({ key }) => [key, earlier[key]]));
}

/** A run that stopped at a line stays at its error. A moment that is gone leaves the run at its start. */
export function returnTo(session: Session, { moment, options }: RunPlace): void {
  const choices = choicesToRestore(session, options);
  if (Object.keys(choices).length > 0) session.setOptions(choices, session.scene.opensAt ?? 0);
  if (!moment || session.fault?.line) return;
  if (session.track.stepAt(moment) !== undefined) session.seek(moment);
}
