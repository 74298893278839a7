/** A coarser way to step, such as by cell or by row. */
export interface Grain {
  /** A singular noun. */
  name: string;
  /** Whether this kind of step may stop here. */
  stopsAt(step: number): boolean;
}

export interface Landmark {
  step: number;
  label: string;
}

/** How the lines of the reader's program lead to steps. Lines count from 1. */
export interface LineSteps {
  /** The lines that take part in a write. */
  lines(): number[];
  /** The steps of a line's first write that ends after `step`. After its last comes its first again. */
  nextWrite(line: number, step: number): { first: number; last: number } | undefined;
}

/** The steps of a trace, from 0 to `last`, and their names. */
export interface Timeline {
  last: number;
  grains: Grain[];
  /** A handful of marks for the slider, in order. */
  landmarks: Landmark[];
  /** The label of a step, for a trace that has more landmarks than the slider shows. */
  labelAt?(step: number): string | undefined;
  /** The moment's name, for links. Published names keep their meaning. */
  nameOf(step: number): string | undefined;
  stepOf(name: string): number | undefined;
  /** For a step with no name: the moment that it leads up to, such as its cell's. */
  momentAround?(step: number): string | undefined;
  lineSteps?: LineSteps;
}

const MOST_LANDMARKS = 12;

/** Marks as many of `total` landmarks as a slider has room for, and labels a step by any of them. */
export function spacedLandmarks(
  total: number,
  at: (index: number) => Landmark,
): Pick<Timeline, 'landmarks' | 'labelAt'> {
  const stride = Math.max(1, Math.ceil(total / MOST_LANDMARKS));
  return {
    landmarks: Array.from({ length: Math.ceil(total / stride) }, (_, index) => at(index * stride)),
    labelAt(step) {
      const passed = firstIndex(total, (index) => at(index).step > step);
      return passed > 0 ? at(passed - 1).label : undefined;
    },
  };
}

/** What the slider says of a step. */
export function labelOfStep({ landmarks, labelAt }: Timeline, step: number): string | undefined {
  return labelAt ? labelAt(step) : landmarks.findLast((mark) => mark.step <= step)?.label;
}

/** The step that a link's `step` means: a number, `start`, `end` or a moment's name. */
export function resolveStep(timeline: Timeline, where: string): number | undefined {
  if (where === 'start') return 0;
  if (where === 'end') return timeline.last;
  if (/^[-+]?\d+$/.test(where)) return Math.max(0, Math.min(Number(where), timeline.last));
  return timeline.stepOf(where);
}

/** How a link says `step`: by name where it has one. */
export function spellStep(timeline: Timeline, step: number): string {
  return timeline.nameOf(step) ?? (step > 0 && step === timeline.last ? 'end' : String(step));
}

/** The first index below `length` that passes a test which, once passed, stays passed. */
export function firstIndex(length: number, passes: (index: number) => boolean): number {
  let low = 0;
  let high = length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (passes(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}
