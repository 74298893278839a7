/** How a run ended, in words. */
import { grouped } from '../base/numbers';
import { LIMITS } from './request';
import type { Log } from './log/log';

export interface Ending {
  /** In Python's words, or the limit that was reached. */
  error: string;
  /** From 1, or 0 if it belongs to no line. */
  line: number;
  /** What it usually means here. */
  advice: string;
}

const RAN_OUT = 'The program read past the end of its input. Give it more input.';

function adviceOn(type: string, message: string, line: string): string {
  const isReading = /\b(input|readline|stdin)\b|\bread\(/.test(line);
  if (type === 'EOFError' || type === 'StopIteration') return RAN_OUT;
  if (type === 'ValueError' && isReading && /: b?''$|got 0\)$/.test(message)) return RAN_OUT;
  if (type === 'ValueError' && isReading)
    return 'Check that the input is laid out as this line expects.';
  if (type === 'ModuleNotFoundError') return 'Only Python’s standard library is here.';
  if (type === 'FileNotFoundError') return 'There are no files here. Read from standard input.';
  if (type === 'MemoryError') return 'A run has a limit of 1 GiB of memory. Try a smaller input.';
  if (type === 'StackOverflow')
    return 'Check that every call reaches a base case. A browser allows only some hundreds of calls through a built-in function or an operator.';
  if (type === 'RecursionError')
    return 'Check that every call reaches a base case. If so, raise sys.setrecursionlimit, up to 200,000.';
  if (type === 'NameError' && /'(xrange|raw_input)'/.test(message))
    return 'That is Python 2, and this is Python 3.';
  return '';
}

/** Nothing for a run that ended by itself. */
export function endingOf({ head: { fault }, limit }: Log, source: string): Ending | undefined {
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
  const { type, message, isInCall } = fault;
  const advice = isInCall
    ? 'The fault is in the Call. Check it against the program.'
    : adviceOn(type, message, source.split('\n')[line - 1] ?? '');
  return { error: message, line, advice };
}

export const endingInWords = ({ error, line, advice }: Ending) =>
  `${line ? `Line ${line}: ` : ''}${error}${advice && `${/[.?]$/.test(error) ? '' : '.'} ${advice}`}`;
