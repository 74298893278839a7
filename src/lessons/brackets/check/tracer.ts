import {
  checkParts,
  type CheckResult,
  type CheckOptions,
  type CheckSubject,
} from '$lib/check/tracer';
import { momentOf, verdictOf } from '$lib/check/verdict';
import { resolveStep } from '$lib/trace/timeline';
import type { Tracer } from '$lib/trace/tracer';
import peel, { type PeelFrame, type PeelTrace } from '../peel/tracer';
import problem from './problem';

export interface CheckTrace extends CheckResult {
  /** Of the string that fails. */
  peeled: PeelTrace;
  /** The step at which the mistake first matters, and that place in words. */
  turning: number;
  place?: string;
}

export interface CheckFrame {
  trace: CheckTrace;
  step: number;
  peeling: PeelFrame;
}

/** For a solution that fails on none. */
const SAMPLE = '(()()(()))(())';

const { options, shared, checkedOf } = checkParts(problem);

export default {
  ...shared,
  options,
  record(entry, settings) {
    const checked = checkedOf(entry, settings);
    const { failure } = checked.report;
    const text = failure?.one ?? SAMPLE;
    const peeled = peel.record({
      text,
      pairs: text.length / 2,
      span: { at: 0, length: text.length },
    });
    const { step, place } = failure?.mistakes.length
      ? momentOf(problem, failure)
      : { step: 'start', place: undefined };
    return { ...checked, peeled, place, turning: resolveStep(peel.timeline(peeled), step) ?? 0 };
  },
  timeline({ peeled, turning }) {
    const own = peel.timeline(peeled);
    return { ...own, stepOf: (name) => (name === 'opening' ? turning : own.stepOf(name)) };
  },
  frameAt: (trace, step) => ({ trace, step, peeling: peel.frameAt(trace.peeled, step) }),
  *events({ peeled, report }) {
    const { one, expected, got, mistakes } = report.failure ?? {};
    const verdict = {
      verdict: verdictOf(report),
      ...(one && { input: problem.typed(one), expected, got, mistakes }),
    };
    for (const event of peel.events(peeled))
      yield event.type === 'string-read' ? { type: 'verdict-given', ...verdict } : event;
  },
  result: ({ report }) => verdictOf(report),
} satisfies Tracer<CheckSubject, CheckTrace, CheckFrame, CheckOptions>;
