/** One run of a program, for its output alone. */
import { endingInWords, endingOf, lossInWords, lossOf, readLog } from '../program';
import { LANGUAGE_NAMES, type LanguageId } from '../trace/program-run';

export interface Execution {
  output: string;
  ms: number;
  /** Why the program did not end normally, if it did not. */
  ending?: {
    kind: 'crash' | 'time' | 'output';
    detail: string;
    line?: number;
    /** What the program wanted more of. */
    lacks?: 'memory' | 'stack' | 'browser-stack';
  };
  /** The crash of one of its threads, after which the program may still end well. */
  threadCrash?: { detail: string; line?: number };
  /** The line at which a signed integer first overflowed. */
  overflowLine?: number;
}

/** Runs the solution on an input. */
export type Execute = (input: string) => Promise<Execution>;

/** Adds a full stop, unless the text already ends a sentence. */
export const withFullStop = (text: string) => text.replace(/(?<![.?!…])$/, '.');

/** The runs that the answer to a `plain` request tells of. Throws an `InputError` if nothing ran. */
export function executionsIn(data: unknown, language: LanguageId): Execution[] {
  const loss = lossOf(data);
  if (loss) {
    const ending = {
      kind: loss === 'time' ? 'time' : 'crash',
      detail: lossInWords(loss, language).cause,
      ...(loss === 'stack' && { lacks: 'browser-stack' as const }),
    } as const;
    return [{ output: '', ms: 0, ending }];
  }
  const log = readLog(data, language);
  const { output, elapsed: ms, limit, head, earlierRuns } = log;
  const overflowLine = head.warnings.find(({ kind }) => kind === 'overflow')?.line;
  const last: Execution = { output, ms, overflowLine };
  const ending = endingOf(log);
  if (ending) {
    const advice =
      limit === 'time' ? `${LANGUAGE_NAMES[language]} is slower in a browser than on a judge.` : '';
    const detail = withFullStop(endingInWords({ ...ending, advice }));
    last.ending = { kind: limit ?? 'crash', detail, line: ending.line, lacks: head.fault?.lacks };
  }
  return [...earlierRuns, last];
}
