/** A run's steps in any view, as `chalktrace trace` prints them. */
import { eventsWithGraph as eventsOf } from '../graph/events';
import { endingFields } from '../why/events';
import { printedBugs } from '../layout/warnings';
import { NONE } from '../replay/data/dataflow';
import { plainValue } from '../replay/values';
import { callFrameAt, hiddenBugsInCalls, lastCallStep, type CallTrace } from './call-trace';
import { argumentsOf, functionOf, resultOfCall } from './names';
import { plainTotalOf, type Recursion } from './recursion';
import { hindranceTo, tableOfRecursion, type LabTrace } from './views';

const indexOfCall = (recursion: Recursion, call: number) =>
  argumentsOf(recursion, recursion.calls.keys[call])
    .filter(({ varies }) => varies)
    .map(({ value }) => plainValue(value));

function* callEventsOf(callTrace: CallTrace) {
  const { recursion, tree } = callTrace;
  for (let step = 1; step < lastCallStep(callTrace); step += 1) {
    const { type, node } = callFrameAt(callTrace, step);
    const call = tree.calls[node];
    const result = resultOfCall(recursion, call);
    yield {
      type,
      table: functionOf(recursion, call).name,
      index: indexOfCall(recursion, call),
      depth: tree.depths[node],
      ...(type !== 'call-opened' && { value: result ? plainValue(result) : null }),
    };
  }
}

/** What the first event adds to that of the table, or has in its place. */
function openingFields({ source }: LabTrace, recursion: Recursion) {
  if (recursion.table !== NONE) return {};
  const others = source.run.tables.map(({ label }) => label);
  return { table: recursion.name, shape: 'calls', others };
}

function countsOf(recursion: Recursion) {
  const calls = plainTotalOf(recursion);
  return {
    ...(calls !== undefined && { calls: String(calls) }),
    distinct: recursion.calls.signatures.length,
  };
}

export function* labEventsOf(trace: LabTrace) {
  const { shown, callTrace } = trace;
  if (!shown) return yield* eventsOf(trace);
  const { recursion } = shown;
  if (!callTrace) {
    for (const event of eventsOf(trace)) {
      if (event.type === 'table-found') yield { ...event, ...openingFields(trace, recursion) };
      else yield event.type === 'program-ended' ? { ...event, ...countsOf(recursion) } : event;
    }
    return;
  }
  // The first event and the last tell of the table, whichever view is on.
  const table = hindranceTo(recursion, 'table') ? undefined : tableOfRecursion(recursion).trace;
  const [found] = table?.grid ? eventsOf(table) : [];
  yield {
    indices: indexOfCall(recursion, 0).length,
    ...found,
    type: 'table-found',
    ...openingFields(trace, recursion),
  };
  yield* callEventsOf(callTrace);
  const ending = endingFields(table ?? { ...trace, grid: undefined, answer: undefined });
  // The step of any other note is one of the table's.
  const notes = printedBugs(hiddenBugsInCalls(callTrace));
  yield { type: 'program-ended', ...ending, notes, ...countsOf(recursion) };
}
