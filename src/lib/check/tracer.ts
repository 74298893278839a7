/** What the scenes that check a solution share: their link keys, and getting a report. */
import { endingInWords, endingOf } from '../engines/python/ending';
import { isSameOrder, orderFor, type Order } from '../engines/python/order';
import { keeping } from '../engines/python/packed';
import { lossOf, LOSSES, readReply } from '../engines/python/reply';
import type { Ran, RunPython, Watching } from '../trace/python';
import { Refusal } from '../trace/refusal';
import type { OptionRules, Settings, Tracer } from '../trace/tracer';
import { check, failureOf, type Report } from './check';
import { mistakesIn } from './diagnosis';
import { checkPasted } from './pasted';
import { ANY_FORMAT, formatsOf, layoutsNamed, type Problem } from './problem';
import { faultIn, stopped, type Execute } from './trial';

/**
 * A Python `program`, with the `format` that it reads; or else the `answers` to the test file; or
 * else an example of a mistake.
 */
export type CheckOptions = { example: string; program: string; format: string; answers: string };

type ProgramEntry = { order: Order; format: string };

/** What is to be checked. */
export type Entry = ProgramEntry | { answers: string } | { example: string };

export interface Checked<Extra = unknown> {
  report: Report;
  /** The program's text and stated format, and what else was learnt by running it. */
  source?: string;
  format?: string;
  extra?: Extra;
}

/** Runs the checked program once more, as it reads these cases. */
export type Inspect<Extra> = (
  order: Order,
  report: Report,
  run: (order: Order) => Promise<unknown>,
  watching: Watching,
) => Promise<Extra>;

const inPython =
  (order: Order, run: (order: Order) => Promise<unknown>): Execute =>
  async (input) => {
    const data = await run({ ...order, input });
    const loss = lossOf(data);
    if (loss)
      return {
        output: '',
        ms: 0,
        ending: {
          kind: loss === 'time' ? 'time' : 'crash',
          detail: LOSSES[loss].split(', and no trace')[0] + '.',
        },
      };
    const reply = readReply(data);
    const { output, elapsed: ms, limit } = reply;
    const ending = endingOf(reply, order.source);
    if (!ending) return { output, ms };
    const advice = limit === 'time' ? 'Python is slower in a browser than on a judge.' : '';
    const detail = stopped(endingInWords({ ...ending, advice }));
    return { output, ms, ending: { kind: limit ?? 'crash', detail, line: ending.line } };
  };

/** The report on a solution that makes one of the usual mistakes. */
function exampleOf(problem: Problem, id: string): Report {
  const { telling, layouts, mistakes } = problem;
  const answers = mistakes.find((mistake) => mistake.id === id)?.answersTo(telling) ?? [];
  const fault = faultIn(problem, telling, answers);
  if (fault?.at === undefined) throw new Error(`The mistake ${id} gives no wrong answer.`);
  const failure = failureOf(problem, layouts[0], {
    cases: [telling[fault.at]],
    fault: { ...fault, at: 0 },
  });
  const fitting = mistakesIn(problem, telling, answers).filter((other) => other !== id);
  return {
    passed: fault.at,
    layout: 0,
    failure: { ...failure, mistakes: [id, ...fitting] },
  };
}

const isRunOf = ({ order, format }: ProgramEntry, ran?: Ran): ran is Ran =>
  !!ran && isSameOrder(ran.order, order) && (ran.digest as Checked).format === format;

export function checkParts<Extra>(problem: Problem, inspect?: Inspect<Extra>) {
  const ids = problem.mistakes.map(({ id }) => id);
  const options: OptionRules<CheckOptions> = {
    example: { initial: ids[0], values: ids, isSubject: true },
    program: { initial: '', isSubject: true },
    format: { initial: ANY_FORMAT, values: formatsOf(problem), isLater: true },
    answers: { initial: '', isSubject: true },
  };

  async function checkProgram(
    { order, format }: ProgramEntry,
    python: RunPython,
    watching: Watching,
  ): Promise<Checked<Extra>> {
    let label = 'Finding out what it reads';
    // Between runs the bar says how far the check has got, and not that one more has begun.
    const onwork: Watching['onwork'] = (work) =>
      watching.onwork(/Python/.test(work.label) ? work : { label });
    const run = (one: Order) => python(one, { ...watching, onwork });
    const onprogress = (doing: string) => void (label = doing);
    const report = await check(problem, inPython(order, run), {
      layouts: layoutsNamed(problem, format),
      onprogress,
    });
    label = 'Tracing it';
    const extra = await inspect?.(order, report, run, watching);
    return { report, source: order.source, format, extra };
  }

  const shared: Pick<Tracer<Entry>, 'reader' | 'prepare'> = {
    reader: {
      read: (_, { options: { example, program, format, answers } }) => [
        program
          ? { order: orderFor('plain', program, ''), format }
          : answers
            ? { answers }
            : { example },
      ],
      describe: (entry) =>
        'example' in entry
          ? 'An example of a wrong solution'
          : 'order' in entry
            ? 'Your program'
            : 'Your answers',
    },
    prepare(entry, { ran }) {
      if (!('order' in entry) || isRunOf(entry, ran)) return undefined;
      return async (python, watching) => {
        const { run, kept } = keeping(python);
        return {
          order: entry.order,
          digest: await checkProgram(entry, run, watching),
          exchanges: kept(),
        };
      };
    },
  };

  function checkedOf(entry: Entry, { ran }: Settings): Checked<Extra> {
    if ('example' in entry) return { report: exampleOf(problem, entry.example) };
    if ('answers' in entry) return { report: checkPasted(problem, entry.answers) };
    if (!isRunOf(entry, ran)) throw new Refusal('This program has not been checked.');
    return ran.digest as Checked<Extra>;
  }
  return { options, shared, checkedOf };
}
