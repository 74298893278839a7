/**
 * An action is one thing that happens to a table: a write, a call, or a cell that its tests skip. A run
 * may have millions, so each is one number. A write is its entry in the dataflow. The others are
 * negative: a call's index counts through the odd numbers, and a skip's through the even ones.
 */
import type { Call } from '../replay/data/calls';
import type { Run } from '../replay/run';
import { placeAt, type Grid } from './grid';
import { lastTestOf } from './skips';

export const actionOfCall = (callIndex: number) => ~(2 * callIndex);
export const actionOfSkip = (skipIndex: number) => ~(2 * skipIndex + 1);
export const callOfAction = ({ calls }: Run, action: number): Call => calls[~action >> 1];
export const skipIndexOf = (action: number) => ~action >> 1;

export const isWriteAction = (action: number) => action >= 0;
export const isCallAction = (action: number) => action < 0 && action % 2 !== 0;
export const isSkipAction = (action: number) => action < 0 && action % 2 === 0;

/** Where an action lies among the entries. A call begins between two of them. */
export function timeOfAction(run: Run, { skips }: Grid, action: number): number {
  if (isWriteAction(action)) return action;
  return isCallAction(action)
    ? callOfAction(run, action).start - 0.5
    : lastTestOf(skips, skipIndexOf(action));
}

/** The place of the cell that an action is about, or `NONE`. */
export function placeOfAction(run: Run, grid: Grid, action: number): number {
  if (isSkipAction(action)) return grid.skippedPlaces[skipIndexOf(action)];
  return placeAt(run, grid, isCallAction(action) ? callOfAction(run, action).cell : action);
}
