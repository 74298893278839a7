/** The probes at the start and the end of a call, and the memos that a request adds. */
import type { IndexPart } from '../../../../program';
import { sharedSite, type Probe } from '../../instrument/probes';
import type { Container } from '../heap/containers';
import { newType, type Place } from '../heap/value-types';
import type { Logged } from '../log/columns';
import type { Recorder } from '../log/recorder';
import { MOST_INDICES } from '../log/values';
import type { Actions } from './action';

const CACHE_TYPE = newType('dict', 0);

interface Memo {
  cache: Container;
  /** By key: where the program keeps the result, and how the log has it. */
  results: Map<number, { slot: number; logged: Logged }>;
}

export function callActions(recorder: Recorder) {
  const { containers, values, records } = recorder;
  const memos = new Map<string, Memo>();
  /** The calls with a memo that are under way. */
  const waiting: { memo: Memo; key: number }[] = [];
  let parts: IndexPart[] = [];
  /** The positions of the parts that are containers. Those that never differ are not shown. */
  let objects: number[] = [];

  function memoOf({ name, isSteady }: Probe): Memo {
    const known = memos.get(name);
    // Between two outermost calls, anything that the function depends on may have changed.
    if (known && (isSteady || waiting.some(({ memo }) => memo === known))) return known;
    const cache = containers.create(0, CACHE_TYPE);
    cache.initial = { from: 0, to: 0, length: 0, isFill: false };
    recorder.initialCells.saved.add(cache);
    recorder.caches.set(cache, name);
    const memo = { cache, results: new Map() };
    memos.set(name, memo);
    return memo;
  }

  function takeKey(): number {
    const isListed = parts.length > 0 && parts.length <= MOST_INDICES;
    const key = values.numberOf(
      isListed ? { parts, objects } : { whole: `(${parts.join(', ')})`.slice(0, 1000) },
    );
    parts = [];
    objects = [];
    return key;
  }

  function partOf(place: Place, isReference: boolean): IndexPart {
    if (!place.type.hasCells) return values.indexOf(place);
    objects.push(parts.length);
    const isShared = isReference || place.type.kind === 'pointer';
    return isShared ? `[…]#${containers.at(place).id}` : values.indexOf(place);
  }

  /**
   * At the start of a call, gives the slot of its result, or -1 if that must be worked out. At the
   * end it is told the slot, just after the `return` has been logged.
   */
  function recall(probe: Probe, slot: number): number {
    if (slot >= 0) {
      const { memo, key } = waiting.pop() as (typeof waiting)[number];
      const last = records.length - 1;
      const logged = { kind: records.kinds[last], value: records.values[last] };
      memo.results.set(key, { slot, logged });
      recorder.add(sharedSite('cache-result'), logged, key, memo.cache);
      return slot;
    }
    const memo = memoOf(probe);
    const key = takeKey();
    const result = memo.results.get(key);
    if (result) recorder.add(sharedSite('cache-hit'), result.logged, key, memo.cache);
    else waiting.push({ memo, key });
    return result?.slot ?? -1;
  }

  const actions = {
    'copied-parameter'({ site }, place) {
      if (!place.type.isScalar) containers.dropWithin(place.address, place.type.size);
      if (recorder.wants(site)) recorder.add(site, values.ofCopy(place));
    },
    /** `otherSites` has its `leave`. */
    enter({ site, otherSites }) {
      recorder.add(site);
      recorder.openCalls.push(otherSites[0]);
    },
    leave: () => recorder.add(recorder.openCalls.pop() ?? 0),
    memo() {},
    'memo-key': ({ isReference }, place) => void parts.push(partOf(place, isReference)),
  } satisfies Partial<Actions>;
  return { actions, recall };
}
