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

/** How a stage is dressed, apart from what it shows. */
export interface Setup {
  from?: string;
  to?: string;
  panels: readonly Panel[];
  theme: Theme;
  autoplay: boolean;
  predict: boolean;
}

/** How the reader likes to watch. */
export interface Habits {
  language?: LanguageId;
  speed?: number;
  /** The name of the grain that the larger steps go by. */
  jump?: string;
}

export interface LinkState {
  job: Job;
  step?: string;
  setup: Setup;
  habits: Habits;
}

export interface ReadLink extends LinkState {
  problems: string[];
  /** Its packed keys could not be read, so it says nothing. */
  isDamaged: boolean;
}

/** Longer addresses are cut by mail programs and course platforms. */
export const LONGEST_LINK_INPUT = 2000;

/** With a program in it, a whole link may be this many times as long. */
const PACKED_ROOM = 4;

/** A link with any of these keys chooses for itself what is on stage. */
const CHOOSING_KEYS = ['input', 'seed', 'step', 'from', 'to'];

/** A link's keys, and after them those of the scene's opening link, unless it chooses for itself. */
function withOpeningLink({ openingLink }: Scene, params: URLSearchParams): URLSearchParams {
  if (!openingLink || CHOOSING_KEYS.some((key) => params.has(key))) return params;
  return new URLSearchParams(`${params}&${openingLink}`);
}

/** The job of a link with no keys. */
export const defaultJob = (scene: Scene): Job => readLink(scene, new URLSearchParams()).job;

/** A fragment's keys. Mail programs and editors may have escaped each `&`, even more than once. */
export const keysOf = (fragment: string) =>
  new URLSearchParams(fragment.replace(/&((amp|(#|%23)0*38)(;|%3B))+/gi, '&'));

export const isOn = (value: string | null) => value !== null && !/^(0|false|off|no)$/i.test(value);

/** Reads a link. A damaged key falls back to its default, and is told of in `problems`. */
export function readLink(scene: Scene, given: URLSearchParams): ReadLink {
  const unpacked = scene.packing ? scene.packing.unpack(given) : given;
  const params = withOpeningLink(scene, unpacked ?? new URLSearchParams());
  const problems = unpacked ? [] : ['The link is cut short or damaged. Ask for it again, whole.'];
  const ignore = (key: string, value: string, rule: string) =>
    problems.push(`The link’s ${key} ${quote(value)} was ignored: it must be ${rule}.`);

  function whole(key: string, least: number, fallback: number): number {
    const value = params.get(key)?.trim();
    if (!value) return fallback;
    if (/^\d+$/.test(value) && +value >= least && +value <= MOST_SEED) return +value;
    ignore(key, value, `a whole number from ${least} to ${MOST_SEED}`);
    return fallback;
  }
  function oneOf<Value extends string>(key: string, value: string, values: readonly Value[]) {
    const found = values.find((known) => known.toLowerCase() === value.trim().toLowerCase());
    if (found === undefined) ignore(key, value, `one of ${values.join(', ')}`);
    return found;
  }

  function optional<Value extends string>(key: string, values: readonly Value[]) {
    const value = params.get(key);
    return value ? oneOf(key, value, values) : undefined;
  }

  const chosen = Object.entries(scene.tracer.options ?? {}).map(([key, { initial, values }]) => {
    const value = params.get(key) ?? initial;
    return [key, values ? (oneOf(key, value, values) ?? initial) : value];
  });
  const options: Options = Object.fromEntries(chosen);
  const named = params
    .get('panels')
    ?.split(/[\s,]+/)
    .filter(Boolean);
  const panels = named?.map((name) => oneOf('panel', name, ['figure', ...PANELS]));
  return {
    problems,
    isDamaged: !unpacked,
    job: {
      text: params.get('input') ?? scene.tracer.inputFor?.(options) ?? scene.field?.initial ?? '',
      seed: whole('seed', 0, DEFAULT_SEED),
      caseIndex: whole('case', 1, 1) - 1,
      options,
    },
    step: params.get('step')?.trim() || undefined,
    setup: {
      from: params.get('from')?.trim() || undefined,
      to: params.get('to')?.trim() || undefined,
      panels: PANELS.filter((panel) => !panels?.some(Boolean) || panels.includes(panel)),
      theme: optional('theme', THEMES) ?? 'auto',
      autoplay: isOn(params.get('autoplay')),
      predict: isOn(params.get('predict')),
    },
    habits: {
      language: optional('language', LANGUAGE_IDS),
      speed: Number(optional('speed', SPEEDS.map(String))) || undefined,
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

/** What does not fit in a link, for a stage whose `writeLink` gave nothing. */
export const tooLongFor = (what: string, { text }: Job) =>
  text.length > LONGEST_LINK_INPUT
    ? `This input is too long for a ${what}, which holds up to ${grouped(LONGEST_LINK_INPUT)} characters.`
    : `This program is too long for a ${what}, which holds up to ${grouped(PACKED_ROOM * LONGEST_LINK_INPUT)} characters once compressed.`;

/** The link to a state, or nothing if its input is too long for one. */
export function writeLink(
  scene: Scene,
  { job, step, setup, habits }: LinkState,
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
  if (scene.listings && !scene.Bar && habits.language === 'python')
    params.set('language', habits.language);
  if (habits.speed && habits.speed !== 1) params.set('speed', String(habits.speed));
  if (habits.jump) params.set('jump', habits.jump);
  if (step) params.set('step', step);
  if (setup.from) params.set('from', setup.from);
  if (setup.to) params.set('to', setup.to);
  if (setup.panels.length < PANELS.length) params.set('panels', ['figure', ...setup.panels].join());
  if (setup.theme !== 'auto') params.set('theme', setup.theme);
  if (setup.autoplay) params.set('autoplay', '1');
  if (setup.predict) params.set('predict', '1');
  scene.packing?.pack(params);
  return scene.packing && String(params).length > PACKED_ROOM * longest ? undefined : params;
}
