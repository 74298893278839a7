/** What the scenes that check a solution share: their link keys, and getting a report. */
import { endingInWords, endingOf } from '../engines/python/ending';
import { isSameOrder, orderFor, type Order } from '../engines/python/order';
import { keeping } from '../engines/python/packed';
import { lossOf, LOSSES, readReply } from '../engines/python/reply';
import type { RunPython, Watching } from '../trace/python';
import { Refusal } from '../trace/refusal';
import type { OptionRules, Settings, Tracer } from '../trace/tracer';
import { check, failureOf, type Report } from './check';
import { mistakesIn } from './diagnosis';
import { checkPasted } from './pasted';
import { layoutInWords, type Problem } from './problem';
import { faultIn, stopped, type Execute } from './trial';

/** A Python `program`; or else the `answers` to the test file; or else an example of a mistake. */
export type CheckOptions = { example: string; program: string; answers: string };

/** What is to be checked. */
export type Entry = { order: Order } | { answers: string } | { example: string };

export interface Checked<Extra = unknown> {
  report: Report;
  /** The program's text, and what else was learnt by running it. */
  source?: string;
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
    reads: layoutInWords(layouts[0]),
    layout: 0,
    failure: { ...failure, mistakes: [id, ...fitting] },
  };
}

export function checkParts<Extra>(problem: Problem, inspect?: Inspect<Extra>) {
  const ids = problem.mistakes.map(({ id }) => id);
  const options: OptionRules<CheckOptions> = {
    example: { initial: ids[0], values: ids, isSubject: true },
    program: { initial: '', isSubject: true },
    answers: { initial: '', isSubject: true },
  };

  async function checkProgram(
    order: Order,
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
      layouts: problem.layouts,
      onprogress,
    });
    label = 'Tracing it';
    return { report, source: order.source, extra: await inspect?.(order, report, run, watching) };
  }

  const shared: Pick<Tracer<Entry>, 'reader' | 'prepare'> = {
    reader: {
      read: (_, { options: { example, program, answers } }) => [
        program ? { order: orderFor('plain', program, '') } : answers ? { answers } : { example },
      ],
      describe: (entry) =>
        'example' in entry
          ? 'An example of a wrong solution'
          : 'order' in entry
            ? 'Your program'
            : 'Your answers',
    },
    prepare(entry, { ran }) {
      if (!('order' in entry) || (ran && isSameOrder(ran.order, entry.order))) return undefined;
      return async (python, watching) => {
        const { run, kept } = keeping(python);
        return {
          order: entry.order,
          digest: await checkProgram(entry.order, run, watching),
          exchanges: kept(),
        };
      };
    },
  };

  function checkedOf(entry: Entry, { ran }: Settings): Checked<Extra> {
    if ('example' in entry) return { report: exampleOf(problem, entry.example) };
    if ('answers' in entry) return { report: checkPasted(problem, entry.answers) };
    if (!ran || !isSameOrder(ran.order, entry.order))
      throw new Refusal('This program has not been checked.');
    return ran.digest as Checked<Extra>;
  }
  return { options, shared, checkedOf };
}
