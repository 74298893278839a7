/**
 * An action is one thing that happens to a table: a write or a call. A run may have millions, so each
 * is one number. A write is its entry in the dataflow, and a call is its index with the bits inverted.
 */
import type { Call } from '../replay/data/calls';
import type { Run } from '../replay/run';

export const actionOfCall = (callIndex: number) => ~callIndex;
export const callOfAction = ({ calls }: Run, action: number): Call => calls[~action];

export const isCallAction = (action: number) => action < 0;
export const isWriteAction = (action: number) => action >= 0;
