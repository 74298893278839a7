import type { Timeline } from '../../../trace/timeline';

/** Some steps of a trace. `grain` names what they are taken by, or is empty for each step. */
export interface Span {
  from: number;
  to: number;
  grain: string;
}

/** Its two ends and the grain's stops between them; no more than one past `most`. */
export function stepsIn({ grains }: Timeline, { from, to, grain }: Span, most: number): number[] {
  const { stopsAt = () => true } = grains.find(({ name }) => name === grain) ?? {};
  const steps = [from];
  for (let step = from + 1; step <= to && steps.length <= most; step += 1)
    if (step === to || stopsAt(step)) steps.push(step);
  return steps;
}

const USUAL_LENGTH = 8;

/** A few steps from the one on stage, or up to it if it is the last. */
export const spanAround = (step: number, last: number): Span =>
  step < last
    ? { from: step, to: Math.min(last, step + USUAL_LENGTH), grain: '' }
    : { from: Math.max(0, step - USUAL_LENGTH), to: step, grain: '' };
