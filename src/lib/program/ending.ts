/** How a run ended, in words. */
import { grouped } from '../base/numbers';
import { LIMITS } from './request';
import type { Log } from './log/contract';

export interface Ending {
  /** The error in the language's words, or the limit that was reached. */
  error: string;
  /** The line from 1, or 0 if the error belongs to no line. */
  line: number;
  /** What the error usually means here. */
  advice: string;
}

/** Returns `undefined` for a run that ended by itself. */
export function endingOf({ head: { fault }, limit }: Log): Ending | undefined {
  const line = fault?.line ?? 0;
  if (limit === 'time') {
    const error = `The program was stopped at the limit of ${LIMITS.seconds} seconds.`;
    return { error, line, advice: 'It may be in an endless loop, or need a smaller input.' };
  }
  if (limit === 'output') {
    const error = `The program was stopped at the limit of ${grouped(LIMITS.output)} bytes of output.`;
    return { error, line, advice: 'It may be printing in an endless loop.' };
  }
  if (!fault) return undefined;
  const { message, isInCall } = fault;
  const advice = isInCall
    ? 'The fault is in the Call. Check it against the program.'
    : fault.advice;
  return { error: message, line, advice };
}

export function endingInWords({ error, line, advice }: Ending): string {
  const message = line ? `Line ${line}: ${error}` : error;
  if (!advice) return message;
  const fullStop = /[.?]$/.test(error) ? '' : '.';
  return `${message}${fullStop} ${advice}`;
}
