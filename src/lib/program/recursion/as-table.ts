/**
 * The table of a recursion that stores nothing. Its log is rewritten into the one that the program
 * would have written with a cache on each function, and that log is replayed like any other.
 */
import { firstIndex } from '../../trace/timeline';
import { memoize } from '../../base/memoize';
import * as v from 'valibot';
import { FIRST_OBJECT_KEY, Kind, type Key, type Log } from '../log/contract';
import { SiteSchema } from '../log/site';
import { NONE } from '../replay/data/dataflow';
import { replayLog, type Run } from '../replay/run';
import { runToEnd } from '../tasks';
import { CallFlag } from './calls';
import { argumentsOf, briefArgument } from './names';
import { memoTreeOf, type Recursion } from './recursion';

export interface DerivedRun {
  run: Run;
  /** By record of the rewritten log: the record of the real one that it comes from. They ascend. */
  origins: Int32Array;
}

/** A record to put in, in place of those from `start` up to `end`. */
interface Edit {
  start: number;
  end: number;
  call: number;
  isHit: boolean;
}

const MOST_INDICES = 8;

/** A cell has an index for each argument that varies. Two cells never have the same indices. */
function cellKeysOf(recursion: Recursion): Key[] {
  const timesSeen = new Map<string, number>();
  // A node of a known tree keeps its text, by which its cell is put on that tree.
  const nodes = new Set(recursion.run.references.flat(2));
  return recursion.calls.signatures.map(({ site }, key) => {
    const all = argumentsOf(recursion, key);
    const varying = all.filter(({ varies }) => varies);
    const parts = (varying.length > 0 ? varying : all).slice(0, MOST_INDICES).map(({ value }) => {
      if (value.kind === Kind.integer) return value.number;
      return /^\w+\(/.test(value.text) && !nodes.has(value.text)
        ? briefArgument(value)
        : value.text;
    });
    const name = JSON.stringify([site, parts]);
    const times = (timesSeen.get(name) ?? 0) + 1;
    timesSeen.set(name, times);
    if (times > 1) parts.push(`${parts.pop()}#${times}`);
    return parts.length > 0 ? { parts, objects: [] } : { whole: '()' };
  });
}

function editsOf(recursion: Recursion): Edit[] {
  const { log, calls, originals } = recursion;
  const edits: Edit[] = [];
  for (const call of memoTreeOf(recursion).calls) {
    const leave = calls.leaves[call];
    if (originals[call] === call) {
      if (calls.results[call] !== NONE)
        edits.push({ start: leave, end: leave, call, isHit: false });
      continue;
    }
    // The parameters go with the call, though other records may stand among them.
    let start = calls.enters[call];
    let parameters = calls.signatures[calls.keys[call]].records.length;
    while (parameters > 0 && start > 0) {
      start -= 1;
      if (log.head.sites[Math.abs(log.sites[start])].role.endsWith('parameter')) parameters -= 1;
    }
    const isAnswered = !(calls.flags[call] & CallFlag.unfinished);
    const end = Math.min(leave + 1, log.sites.length);
    edits.push({ start, end, call: isAnswered ? call : originals[call], isHit: true });
  }
  return edits.sort((first, second) => first.start - second.start);
}

/** The head, with a cache for each function, its keys, and the sites of its records. */
function headWithCaches(recursion: Recursion, cacheIds: number[]): Log['head'] {
  const { log, run, functions } = recursion;
  const { head } = log;
  const { containers, objects } = head;
  const cacheSites = (['cache-result', 'cache-hit'] as const).map((role) =>
    v.parse(SiteSchema, { role }),
  );
  const zeros = cacheIds.map(() => 0);
  return {
    ...head,
    sites: [...head.sites, ...cacheSites],
    keys: [...head.keys, ...cellKeysOf(recursion)],
    // Replay adds to these two lists.
    objects: { ...objects, texts: [...objects.texts], kinds: [...objects.kinds] },
    containers: {
      ...containers,
      ids: [...containers.ids, ...cacheIds],
      // A container of no known style is a plain dict.
      styles: [...containers.styles, ...cacheIds.map(() => head.styles.length)],
      lengths: [...containers.lengths, ...zeros],
      initialCounts: [...containers.initialCounts, ...zeros],
      caches: [
        ...containers.caches,
        ...cacheIds.map((id, at): [number, string] => [id, run.sites[functions[at]].name]),
      ],
    },
  };
}

function unusedIds({ head, containerIds }: Log, count: number): number[] {
  const listed = new Set(head.containers.ids);
  const ids: number[] = [];
  for (let id = 2 ** 32 - 1; ids.length < count; id -= 1)
    if (!listed.has(id) && !containerIds.includes(id)) ids.push(id);
  return ids;
}

/**
 * A cache hands out the object that it kept, where each repeated call made its own. These give the
 * kept one for each of those, by its number and by its container's id.
 */
function keptResultsOf({ log, calls, originals }: Recursion, edits: Edit[]) {
  const objects = new Map<number, number>();
  const ids = new Map<number, number>();
  const { containerIds } = log.head.objects;
  for (const { call } of edits.filter(({ isHit }) => isHit)) {
    const records = [calls.results[call], calls.results[originals[call]]];
    if (records.some((record) => log.kinds[record] !== Kind.object)) continue;
    const [own, kept] = records.map((record) => log.values[record]);
    if (!containerIds[own] || !containerIds[kept]) continue;
    objects.set(own, kept);
    ids.set(containerIds[own], containerIds[kept]);
  }
  return { objects, ids };
}

export const derivedRunOf = memoize((recursion: Recursion): DerivedRun => {
  const { log, calls, functions, request } = recursion;
  const cacheIds = unusedIds(log, functions.length);
  const edits = editsOf(recursion);
  const length = edits.reduce(
    (total, { start, end }) => total + 1 - (end - start),
    log.sites.length,
  );
  const origins = new Int32Array(length);
  const sites = new Int32Array(length);
  const containerIds = new Uint32Array(length);
  const keys = new Int32Array(length);
  const kinds = new Uint8Array(length);
  const values = new Float64Array(length);
  const kept = keptResultsOf(recursion, edits);
  let written = 0;
  function copy(record: number): void {
    origins[written] = record;
    sites[written] = log.sites[record];
    containerIds[written] = kept.ids.get(log.containerIds[record]) ?? log.containerIds[record];
    keys[written] = log.keys[record];
    kinds[written] = log.kinds[record];
    const keptObject = log.kinds[record] === Kind.object && kept.objects.get(log.values[record]);
    values[written] = keptObject || log.values[record];
    written += 1;
  }

  let next = 0;
  for (const { start, end, call, isHit } of edits) {
    for (; next < start; next += 1) copy(next);
    next = end;
    if (calls.results[call] === NONE) continue;
    const added = written;
    const key = calls.keys[call];
    copy(calls.results[call]);
    origins[added] = isHit ? Math.max(start, calls.enters[call]) : start;
    sites[added] = log.head.sites.length + Number(isHit);
    containerIds[added] = cacheIds[functions.indexOf(calls.signatures[key].site)];
    keys[added] = FIRST_OBJECT_KEY + log.head.keys.length + key;
  }
  for (; next < log.sites.length; next += 1) copy(next);

  const warnings = log.head.warnings.map((warning) => ({
    ...warning,
    record: firstIndex(written, (record) => origins[record] >= warning.record),
  }));
  const rewritten = {
    ...log,
    head: { ...headWithCaches(recursion, cacheIds), warnings },
    sites: sites.subarray(0, written),
    containerIds: containerIds.subarray(0, written),
    keys: keys.subarray(0, written),
    kinds: kinds.subarray(0, written),
    values: values.subarray(0, written),
  };
  return { run: runToEnd(replayLog(rewritten, request)), origins: origins.subarray(0, written) };
});
