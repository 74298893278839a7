import type { Timeline } from '../../../trace/timeline';

/** A range of steps. `grain` names the grain to go through it by, or is empty for every step. */
export interface StepRange {
  from: number;
  to: number;
  grain: string;
}

/**
 * The two ends of a range, and the grain's stops between them. It stops at `most` + 1 steps, which
 * shows that there are too many.
 */
export function stepsIn(
  { grains }: Timeline,
  { from, to, grain }: StepRange,
  most: number,
): number[] {
  const { stopsAt = () => true } = grains.find(({ name }) => name === grain) ?? {};
  const steps = [from];
  for (let step = from + 1; step <= to && steps.length <= most; step += 1)
    if (step === to || stopsAt(step)) steps.push(step);
  return steps;
}

const USUAL_LENGTH = 8;

/** A short range that starts at `step`, or ends there if `step` is the last. */
export const stepRangeAround = (step: number, last: number): StepRange =>
  step < last
    ? { from: step, to: Math.min(last, step + USUAL_LENGTH), grain: '' }
    : { from: Math.max(0, step - USUAL_LENGTH), to: step, grain: '' };
