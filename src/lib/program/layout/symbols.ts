/** What a table's axes are called. */
import { itemsInBrackets } from '../../base/text';
import { indexTextsOf } from '../decisions/statement';
import type { Site } from '../log/site';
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

/** The text of each index, where a tuple has one for each of its parts. */
const partTextsOf = (run: Run, site: Site) =>
  indexTextsOf(run, site).flatMap((text) =>
    /^\(.*,.*\)$/.test(text) ? itemsInBrackets(text) : text,
  );

/**
 * An index of several names, such as `j + w`, goes by the one with which its statement reads that
 * table, if there is one. Its first name may be a width or a function.
 */
function nameOfIndex(run: Run, write: Site, axis: number): string {
  const names = new Set(partTextsOf(run, write)[axis]?.match(/[\p{L}_][\p{L}\d_]*/gu));
  if (names.size < 2) return write.indices[axis];
  const readIndices = run.sites
    .filter(({ role, name }) => role === 'read' && name === write.name)
    .filter(({ statement }) => statement === write.statement)
    .map((read) => partTextsOf(run, read)[axis]);
  return readIndices.find((text) => names.has(text)) ?? '';
}

/**
 * The variables with which a write indexes. If it does not name them all, its function's parameters
 * serve. A cache has no index for a parameter that never varies, such as the input.
 */
export function symbolsOf(run: Run, write: number): string[] {
  const { sites, dataflow, containers, calls } = run;
  const { names, isCache } = containers[dataflow.containers[write]];
  const site = sites[dataflow.sites[write]];
  const { rowSite } = site;
  const indices = site.indices.map((_, axis) => nameOfIndex(run, site, axis));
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
