import { SPEEDS } from './player/player.svelte';
import { grouped } from '../base/numbers';
import { MOST_SEED } from '../base/random';
import type { Job } from '../trace/recording';
import { quote } from '../base/input-error';
import { resolveStep, type Timeline } from '../trace/timeline';
import { DEFAULT_SEED, initialOptions, type Options } from '../trace/tracer';
import { LANGUAGE_IDS, type LanguageId } from '../trace/program-run';
import { type Scene } from './scene';

export const PANELS = ['input', 'caption', 'formula', 'code', 'controls'] as const;
export const THEMES = ['auto', 'light', 'dark'] as const;
export type Panel = (typeof PANELS)[number];
export type Theme = (typeof THEMES)[number];

/** How a stage is set up, apart from the job and the step that it shows. */
export interface Setup {
  from?: string;
  to?: string;
  panels: readonly Panel[];
  /** Whether the code waits behind its button. It does where the scene asks, and no panels are named. */
  isCodeFolded: boolean;
  theme: Theme;
  autoplay: boolean;
  predict: boolean;
  /** Whether an embed offers the editor and the examples. The course's own pages always do. */
  edit: boolean;
}

/** How the reader likes to watch. */
export interface Preferences {
  language?: LanguageId;
  speed?: number;
  /** The name of the grain that the larger steps go by. */
  jump?: string;
}

export interface LinkState {
  job: Job;
  step?: string;
  setup: Setup;
  preferences: Preferences;
}

export interface ParsedLink extends LinkState {
  problems: string[];
  /** Whether the link's packed keys could not be read. Every field then has its default. */
  isDamaged: boolean;
}

/** As much of a scene as gives its links their meaning. */
type LinkedScene = Pick<Scene, 'tracer' | 'field' | 'packing' | 'openingLink' | 'foldsCode'>;

/** Longer addresses are cut by mail programs and course platforms. */
export const LONGEST_LINK_INPUT = 2000;

/** A link whose keys are packed, as for a program, may be this many times the input's limit. */
const PACKED_LENGTH_FACTOR = 4;

/** A link with any of these keys, or any of its scene's own, chooses for itself what is on stage. */
const CHOOSING_KEYS = ['input', 'seed', 'step', 'from', 'to'];

/** A link's keys, and after them those of the scene's opening link, unless it chooses for itself. */
function withOpeningLink(
  { openingLink, tracer }: LinkedScene,
  params: URLSearchParams,
): URLSearchParams {
  const choosingKeys = [...CHOOSING_KEYS, ...Object.keys(tracer.options ?? {})];
  if (!openingLink || choosingKeys.some((key) => params.has(key))) return params;
  return new URLSearchParams(`${params}&${openingLink}`);
}

/** The job of a link with no keys. */
export const defaultJob = (scene: Scene): Job => readLink(scene, new URLSearchParams()).job;

/** A fragment's keys. Mail programs and editors may have escaped each `&`, even more than once. */
export const keysOf = (fragment: string) =>
  new URLSearchParams(fragment.replace(/&((amp|(#|%23)0*38)(;|%3B))+/gi, '&'));

/** Whether a link's switch is on. A key with no value counts as on. */
export const isOn = (value: string | null) => value !== null && !/^(0|false|off|no)$/i.test(value);

/** Reads a link. An invalid key falls back to its default, and adds a message to `problems`. */
export function readLink(scene: LinkedScene, given: URLSearchParams): ParsedLink {
  const unpacked = scene.packing ? scene.packing.unpack(given) : given;
  const params = withOpeningLink(scene, unpacked ?? new URLSearchParams());
  const problems = unpacked ? [] : ['The link is cut short or damaged. Ask for it again, whole.'];
  const ignore = (key: string, value: string, rule: string) =>
    problems.push(`The link’s ${key} ${quote(value)} was ignored: it must be ${rule}.`);

  function wholeNumber(key: string, least: number, fallback: number): number {
    const value = params.get(key)?.trim();
    if (!value) return fallback;
    const number = Number(value);
    if (/^\d+$/.test(value) && number >= least && number <= MOST_SEED) return number;
    ignore(key, value, `a whole number from ${least} to ${MOST_SEED}`);
    return fallback;
  }
  function oneOf<Value extends string>(key: string, value: string, values: readonly Value[]) {
    const found = values.find((known) => known.toLowerCase() === value.trim().toLowerCase());
    if (found === undefined) ignore(key, value, `one of ${values.join(', ')}`);
    return found;
  }

  function optionalOneOf<Value extends string>(key: string, values: readonly Value[]) {
    const value = params.get(key);
    return value ? oneOf(key, value, values) : undefined;
  }

  const optionEntries = Object.entries(scene.tracer.options ?? {}).map(
    ([key, { initial, values }]) => {
      const value = params.get(key) ?? initial;
      return [key, values ? (oneOf(key, value, values) ?? initial) : value];
    },
  );
  const options: Options = Object.fromEntries(optionEntries);
  const named = params
    .get('panels')
    ?.split(/[\s,]+/)
    .filter(Boolean);
  const panels = named?.map((name) => oneOf('panel', name, ['figure', ...PANELS]));
  const namesPanels = !!panels?.some(Boolean);
  return {
    problems,
    isDamaged: !unpacked,
    job: {
      text: params.get('input') ?? scene.tracer.inputFor?.(options) ?? scene.field?.initial ?? '',
      seed: wholeNumber('seed', 0, DEFAULT_SEED),
      caseIndex: wholeNumber('case', 1, 1) - 1,
      options,
    },
    step: params.get('step')?.trim() || undefined,
    setup: {
      from: params.get('from')?.trim() || undefined,
      to: params.get('to')?.trim() || undefined,
      panels: PANELS.filter((panel) => !namesPanels || panels?.includes(panel)),
      isCodeFolded: !!scene.foldsCode && !namesPanels,
      theme: optionalOneOf('theme', THEMES) ?? 'auto',
      autoplay: isOn(params.get('autoplay')),
      predict: isOn(params.get('predict')),
      edit: isOn(params.get('edit')),
    },
    preferences: {
      language: optionalOneOf('language', LANGUAGE_IDS),
      speed: Number(optionalOneOf('speed', SPEEDS.map(String))) || undefined,
      jump: params.get('jump') || undefined,
    },
  };
}

/** The problems of a link that show only once its input is recorded. */
export const unknownMoments = ({ step, setup }: LinkState, timeline: Timeline) =>
  [step, setup.from, setup.to]
    .filter((where) => where !== undefined)
    .filter((where) => resolveStep(timeline, where) === undefined)
    .map((where) => `The link’s step ${quote(where)} is not a moment of this input.`);

/** Says what is too long, for a job that `writeLink` refused. `what` is "link" or "snippet". */
export const tooLongMessage = (what: string, { text }: Job) =>
  text.length > LONGEST_LINK_INPUT
    ? `This input is too long for a ${what}, which holds up to ${grouped(LONGEST_LINK_INPUT)} characters.`
    : `This program is too long for a ${what}, which holds up to ${grouped(PACKED_LENGTH_FACTOR * LONGEST_LINK_INPUT)} characters once compressed.`;

/** The link to a state, or undefined if its input is too long for one. */
export function writeLink(
  scene: Scene,
  { job, step, setup, preferences }: LinkState,
  longest = LONGEST_LINK_INPUT,
) {
  if (job.text.length > longest) return undefined;
  const params = new URLSearchParams();
  if (scene.field) params.set('input', job.text);
  if (job.caseIndex > 0) params.set('case', String(job.caseIndex + 1));
  if (scene.seedLabel || job.seed !== DEFAULT_SEED) params.set('seed', String(job.seed));
  for (const [key, initial] of Object.entries(initialOptions(scene.tracer))) {
    if (job.options[key] !== initial) params.set(key, job.options[key]);
  }
  if (scene.listings && !scene.Bar && preferences.language === 'python')
    params.set('language', preferences.language);
  if (preferences.speed && preferences.speed !== 1) params.set('speed', String(preferences.speed));
  if (preferences.jump) params.set('jump', preferences.jump);
  if (step) params.set('step', step);
  if (setup.from) params.set('from', setup.from);
  if (setup.to) params.set('to', setup.to);
  const isCodeUnfolded = scene.foldsCode && !setup.isCodeFolded;
  if (setup.panels.length < PANELS.length || isCodeUnfolded)
    params.set('panels', ['figure', ...setup.panels].join());
  if (setup.theme !== 'auto') params.set('theme', setup.theme);
  if (setup.autoplay) params.set('autoplay', '1');
  if (setup.predict) params.set('predict', '1');
  if (setup.edit) params.set('edit', '1');
  scene.packing?.pack(params);
  const isTooLong = scene.packing && String(params).length > PACKED_LENGTH_FACTOR * longest;
  return isTooLong ? undefined : params;
}
