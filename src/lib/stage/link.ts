import { MOST_SEED } from '../trace/random';
import type { Job } from '../trace/recording';
import { quote } from '../trace/refusal';
import { DEFAULT_SEED, initialOptions } from '../trace/tracer';
import type { Scene } from './scene';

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

export interface LinkState {
  job: Job;
  step?: string;
  setup: Setup;
}

/** Longer addresses are cut by mail programs and course platforms. */
export const LONGEST_LINK_INPUT = 2000;

export const defaultJob = (scene: Scene): Job => ({
  text: scene.field?.initial ?? '',
  seed: DEFAULT_SEED,
  caseIndex: 0,
  options: initialOptions(scene.tracer),
});

export const isOn = (value: string | null) => value !== null && !/^(0|false|off|no)$/i.test(value);

/** Reads a link. A damaged key falls back to its default, and is told of in `problems`. */
export function readLink(
  scene: Scene,
  params: URLSearchParams,
): LinkState & { problems: string[] } {
  const problems: string[] = [];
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

  const options = Object.entries(scene.tracer.options ?? {}).map(([key, { initial, values }]) => {
    const value = params.get(key) ?? initial;
    return [key, values ? (oneOf(key, value, values) ?? initial) : value];
  });
  const named = params
    .get('panels')
    ?.split(/[\s,]+/)
    .filter(Boolean);
  const panels = named?.map((name) => oneOf('panel', name, ['figure', ...PANELS]));
  return {
    problems,
    job: {
      text: params.get('input') ?? defaultJob(scene).text,
      seed: whole('seed', 0, DEFAULT_SEED),
      caseIndex: whole('case', 1, 1) - 1,
      options: Object.fromEntries(options),
    },
    step: params.get('step')?.trim() || undefined,
    setup: {
      from: params.get('from')?.trim() || undefined,
      to: params.get('to')?.trim() || undefined,
      panels: PANELS.filter((panel) => !panels?.some(Boolean) || panels.includes(panel)),
      theme: oneOf('theme', params.get('theme') || 'auto', THEMES) ?? 'auto',
      autoplay: isOn(params.get('autoplay')),
      predict: isOn(params.get('predict')),
    },
  };
}

/** The link to a state, or nothing if its input is too long for one. */
export function writeLink(
  scene: Scene,
  { job, step, setup }: LinkState,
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
  if (step) params.set('step', step);
  if (setup.from) params.set('from', setup.from);
  if (setup.to) params.set('to', setup.to);
  if (setup.panels.length < PANELS.length) params.set('panels', ['figure', ...setup.panels].join());
  if (setup.theme !== 'auto') params.set('theme', setup.theme);
  if (setup.autoplay) params.set('autoplay', '1');
  if (setup.predict) params.set('predict', '1');
  return params;
}
