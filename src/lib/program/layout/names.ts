/** What a cell or a call is called, in the program's own terms. */
import { rollup } from 'd3-array';
import { memoize } from '../../base/memoize';
import { firstIndex } from '../../trace/timeline';
import { Kind, ObjectKind } from '../log/contract';
import type { Call } from '../replay/data/calls';
import { isSameCell, kindAt, NONE, startOf, Tag, tagAt } from '../replay/data/dataflow';
import type { Run } from '../replay/run';
import { cellName, sentenceText, valueAt } from '../replay/values';

const LONGEST_TEXT = 200;
const MOST_CALLS_TRIED = 2000;

/** A piece of the program on one line. A backslash at the end of a line only joins it to the next. */
export const oneLine = (text: string) =>
  text
    .replace(/ *\\?\n\s*/g, '\n')
    .replace(/(?<=[([])\n|,?\n(?=[)\]])/g, '')
    .replaceAll('\n', ' ')
    .slice(0, LONGEST_TEXT);

export function nameAt(run: Run, entry: number): string {
  const { containers, keys, sites, values } = run.dataflow;
  const slice =
    tagAt(run.dataflow, entry) === Tag.range ? `${keys[entry]}:${values[entry]}` : undefined;
  return cellName(run, containers[entry], keys[entry], sites[entry], slice);
}

/** By function and parameter: whether that is the same text, or other object, in each of several calls. */
const steadyTextsOf = memoize(({ calls, dataflow }: Run) => {
  const ends = calls.map(({ argumentsEnd }) => argumentsEnd).filter((end) => end !== NONE);
  function steadyAmong([firstEnd, ...otherEnds]: number[]): boolean[] {
    const count = firstEnd - startOf(dataflow, firstEnd);
    const isSteady = (back: number) =>
      kindAt(dataflow, firstEnd - back) === Kind.object &&
      otherEnds.every((end) => dataflow.values[end - back] === dataflow.values[firstEnd - back]);
    return Array.from(
      { length: count },
      (_, at) => otherEnds.length > 1 && count > 1 && isSteady(count - at),
    );
  }
  return rollup(ends, steadyAmong, (end) => dataflow.sites[end]);
});

/** A call with the values of its arguments, such as `f(3, 5)`. */
export function callName(run: Run, { argumentsEnd, cell, name, outcome }: Call): string {
  const isCached = outcome === 'stored' && run.containers[run.dataflow.containers[cell]].isCache;
  if (argumentsEnd === NONE || isCached) return nameAt(run, cell);
  const first = startOf(run.dataflow, argumentsEnd);
  const parameters = Array.from({ length: argumentsEnd - first }, (_, at) =>
    valueAt(run, first + at),
  );
  // A collection is often the same in every call, and is too long to repeat.
  const steady = steadyTextsOf(run).get(run.dataflow.sites[argumentsEnd]);
  const shown = parameters.map((value, at) =>
    value.objectKind === ObjectKind.collection || steady?.[at] ? '…' : sentenceText(value),
  );
  return `${name || run.sites[run.dataflow.sites[argumentsEnd]].name}(${shown.join(', ').replace(/…(, …)+/g, '…')})`;
}

/** The recursive call whose `return` an entry links to, if there is one. */
export function linkedCallOf({ dataflow, calls }: Run, entry: number): Call | undefined {
  const statement = dataflow.links[entry];
  let call = calls[firstIndex(calls.length, (at) => calls[at].start > statement) - 1];
  while (call && call.end <= statement) call = calls[call.parent];
  return call?.end === statement + 1 ? call : undefined;
}

/** The text of the call that gave an entry. A recursive call shows its arguments' values. */
export function callText(run: Run, entry: number): string {
  const { dataflow, sites, code, calls } = run;
  const site = sites[dataflow.sites[entry]];
  const first = firstIndex(calls.length, (at) => calls[at].start > entry) - 1;
  // A call that returned a cell began before the cell's statement, and is seldom far back.
  for (let at = first, tried = 0; at >= 0 && tried < MOST_CALLS_TRIED; tried += 1) {
    const call = calls[at];
    const hasReturnedCell =
      call.isCellReturned || call.outcome === 'hit' || call.outcome === 'base';
    if (hasReturnedCell && call.end <= entry && isSameCell(dataflow, call.cell, entry))
      return callName(run, call);
    const isInsideEarlier = call.parent >= 0 && calls[call.parent].end <= entry;
    at = isInsideEarlier ? call.parent : at - 1;
  }
  return oneLine(code.slice(...site.span));
}
