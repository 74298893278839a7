/**
 * A stored record may name a trace by its options' values in a fixed order, without their keys.
 * A fingerprint is a hash, so such a name can be recognised only when the same trace is open again.
 */
import { fingerprint } from '../base/text';
import { changedOptions, type Job } from '../trace/recording';
import type { Tracer } from '../trace/tracer';

const GAME_KEYS = ['opponent', 'side', 'moves', 'luck'];
const PROGRAM_KEYS = ['example', 'program', 'call'];

/**
 * The keys whose values such a name lists, by scene. Of two lists, a name has the first that holds
 * every changed option. This describes stored data, so no new scene or option is ever added here.
 */
const KEY_LISTS: Record<string, string[][] | undefined> = {
  'brackets/kayles': [GAME_KEYS],
  'brackets/mex': [[], ['proof']],
  'brackets/peel': [[]],
  'brackets/scan': [[]],
  'lab/game': [[...PROGRAM_KEYS, ...GAME_KEYS]],
  'lab/table': [[...PROGRAM_KEYS, 'table']],
  'memory/deal': [[]],
  'memory/die': [[]],
  'memory/table': [[]],
};

/** A trace has no such name if its scene, or an option that it changes, is not listed above. */
export function positionalFingerprintOf(sceneId: string, tracer: Tracer, job: Job) {
  const changed = changedOptions(tracer, job);
  const keys = KEY_LISTS[sceneId]?.find((list) => changed.every(([key]) => list.includes(key)));
  if (!keys) return undefined;
  const values = keys.map((key) => job.options[key]);
  return fingerprint([job.seed, job.caseIndex, ...values, job.text].join('\n'));
}
