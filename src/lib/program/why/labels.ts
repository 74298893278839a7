/** The texts along a table's axes, as `chalktrace trace` prints them. */
import type { ProgramTrace } from '../layout/trace';
import { axisInputsOf, itemsAt } from './inputs';
import { maskAxisAt, setText } from './masks';
import { stretchesOf } from './stretch';

function labelsOfAxis(trace: ProgramTrace, axis: number): string[] | null {
  const { ticks = [] } = trace.grid?.axes[axis] ?? {};
  if (maskAxisAt(trace, axis)) return ticks.map((tick) => setText(Number(tick)));
  if (axisInputsOf(trace)[axis].length > 0) return ticks.map((_, at) => itemsAt(trace, axis, at));
  const { sequence, offsets } = stretchesOf(trace) ?? {};
  if (!sequence || !offsets) return null;
  return ticks.map((tick) => sequence.itemAt(Number(tick) + offsets[axis]) ?? '');
}

/** One entry for each index that the program gives. The passes over a list are no index. */
export function labelsOf(trace: ProgramTrace, indices: number): (string[] | null)[] {
  const { axes = [] } = trace.grid ?? {};
  // Scattered keys lie on one axis, whichever number of indices they have.
  if (indices > axes.length) return Array.from({ length: indices }, () => null);
  return axes.map((_, axis) => labelsOfAxis(trace, axis)).slice(axes.length - indices);
}
