import type { Session } from './session.svelte';

/** Finding a step's line means narrating it, so a write with very many steps is not searched whole. */
const MOST_STEPS_SEARCHED = 64;

/**
 * The step that pressing a line of the reader's program goes to: the last at which that line is lit
 * in its next write, or else that write's last.
 */
export function stepOfNextWrite(session: Session, line: number): number | undefined {
  const { scene, trace, source, track, player } = session;
  const isLit = (step: number) =>
    scene.narrate(scene.tracer.frameAt(trace, step), source.job.options).line === String(line);

  function stepInWriteAfter(after: number) {
    const write = track.timeline.lineSteps?.nextWrite(line, after);
    if (!write) return undefined;
    const { first, last } = write;
    const earliest = Math.max(first, last - MOST_STEPS_SEARCHED);
    let step = last;
    while (step >= earliest && !isLit(step)) step -= 1;
    return { ...write, step: step < earliest ? last : step };
  }

  const found = stepInWriteAfter(player.step);
  // The line may be done with the write in hand, though that write has steps to come.
  const isBehind = found && found.step <= player.step && player.step < found.last;
  return (isBehind ? stepInWriteAfter(found.last) : found)?.step;
}
