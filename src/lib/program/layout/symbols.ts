/** What a table's axes are called. */
import { Flag, hasFlag, NONE, startOf } from '../replay/data/dataflow';
import type { Run } from '../replay/run';
import { indexOf } from '../replay/values';

const MOST_CALLS_COMPARED = 2000;

/** The parameters of a function that its calls do not all have the same value for. */
function varyingParametersOf({ sites, dataflow, calls }: Run, enter: number): string[] {
  const { parameters } = sites[enter];
  const starts = calls
    .slice(0, MOST_CALLS_COMPARED)
    .map(({ argumentsEnd }) => argumentsEnd)
    .filter((end) => end !== NONE && dataflow.sites[end] === enter)
    .filter((end) => end - startOf(dataflow, end) === parameters.length)
    .map((end) => end - parameters.length);
  return parameters.filter(
    (_, position) => new Set(starts.map((start) => dataflow.values[start + position])).size > 1,
  );
}

/**
 * The variables with which a write indexes. If it does not name them all, its function's parameters
 * serve. A cache has no index for a parameter that never varies, such as the input.
 */
export function symbolsOf(run: Run, write: number): string[] {
  const { sites, dataflow, containers, calls } = run;
  const { names, isCache } = containers[dataflow.containers[write]];
  const { indices, rowSite } = sites[dataflow.sites[write]];
  const written =
    rowSite && hasFlag(dataflow, write, Flag.indirect) ? sites[rowSite].indices : indices;
  const count = indexOf(run, dataflow.containers[write], dataflow.keys[write]).length;
  if (!isCache && written.length >= count) return written;
  const called = isCache ? names[0] : calls.find(({ cell }) => cell === write)?.name;
  const enter = sites.findIndex(({ role, name }) => role === 'enter' && name === called);
  if (enter === NONE) return [];
  const { parameters } = sites[enter];
  if (parameters.length === count) return parameters;
  const varying = isCache ? varyingParametersOf(run, enter) : [];
  return varying.length === count ? varying : [];
}
