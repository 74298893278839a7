/** The reader's place in a run, and finding it again in the next run. */
import type { Session } from '../../stage/session/session.svelte';
import type { Options } from '../../trace/tracer';

export interface RunPlace {
  /** The name of the step, if it has one. */
  moment?: string;
  /** The moment at which the cell in hand gets its value. */
  cell?: string;
  /** The options that were in force, such as which table was shown. */
  options: Options;
}

/** Undefined where the stage is not at a place of the reader's choosing, but at an error. */
export function placeOn({ source, player, track, fault }: Session): RunPlace | undefined {
  const { timeline } = track;
  const { step } = player;
  if (source.isRunMissing || (fault && step === timeline.last)) return undefined;
  const moment = step === timeline.last ? 'end' : timeline.nameOf(step);
  return { moment, cell: timeline.momentAround?.(step), options: source.job.options };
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
export function returnTo(session: Session, { moment, cell, options }: RunPlace): void {
  const choices = choicesToRestore(session, options);
  if (Object.keys(choices).length > 0) session.setOptions(choices, session.scene.opensAt ?? 0);
  if (session.fault?.line) return;
  const { track } = session;
  const stepOf = (name?: string) => (name === undefined ? undefined : track.stepAt(name));
  const sameStep = stepOf(moment);
  // A name that counts, such as that of the twelfth call, may now be another cell's.
  const isSameCell = sameStep !== undefined && track.timeline.momentAround?.(sameStep) === cell;
  const step = isSameCell ? sameStep : stepOf(cell);
  if (step !== undefined) session.seek(step);
}
