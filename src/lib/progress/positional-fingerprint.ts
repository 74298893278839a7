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
 * The keys whose values such a name lists, by scene. This describes stored data, so no new scene
 * or option is ever added here.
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

/** The names that a trace may have been stored under. A list must hold every option that is changed. */
export function positionalFingerprintsOf(sceneId: string, tracer: Tracer, job: Job): string[] {
  const changed = changedOptions(tracer, job);
  const { options: rules = {} } = tracer;
  // A scene of another author's listed all its options, or none if its engine had none then.
  const allKeys = Object.keys(rules).filter((key) => !rules[key].displayOnly);
  return (KEY_LISTS[sceneId] ?? [[], allKeys])
    .filter((keys) => changed.every(([key]) => keys.includes(key)))
    .map((keys) => keys.map((key) => job.options[key]))
    .map((values) => fingerprint([job.seed, job.caseIndex, ...values, job.text].join('\n')));
}
