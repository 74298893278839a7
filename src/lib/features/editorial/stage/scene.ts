/** An editorial's scene: the lab's table scene or its game scene, whichever the program on stage needs. */
import type { RecordedRun } from '../../../program';
import { grundyScene } from '../../../scenes/game/scene';
import { labTableScene } from '../../../scenes/table/lab/scene';
import { listingOf } from '../../../scenes/program/listing';
import { defaultJob } from '../../../stage/link';
import type { OptionControl, Packing, Scene } from '../../../stage/scene';
import { LANGUAGE_NAMES } from '../../../trace/program-run';
import { runJob } from '../../../trace/recording';
import type { Options, Tracer } from '../../../trace/tracer';
import type { EditorialProgram } from '../text/editorial';
import { inputNamed } from '../text/phrase';
import Bar from './Bar.svelte';
import {
  editorialTracer,
  kindOfTrace,
  labTracersWith,
  programOn,
  sourceIn,
  tablelessRunOf,
} from './tracer';
import View from './View.svelte';
import type { EditorialViewData } from './view-data';

function languageControls({ sources }: EditorialProgram): OptionControl[] {
  const names = sources.map(({ language }) => [language, LANGUAGE_NAMES[language]]);
  return sources.length > 1
    ? [{ key: 'language', label: 'Language', choices: Object.fromEntries(names) }]
    : [];
}

/** A link may give an input by its name. */
const namedInputs = (programs: EditorialProgram[]): Packing => ({
  blank: {},
  pack() {},
  unpack(params) {
    const written = params.get('input');
    if (written === null) return params;
    const program = programOn(programs, { show: params.get('show') ?? '' });
    const unpacked = new URLSearchParams(params);
    unpacked.set('input', inputNamed(program, written));
    return unpacked;
  },
});

/** `programs` are those that go on stage. Its stage can open only if `runs` has the first one's run. */
function sceneOfPrograms(id: string, programs: EditorialProgram[], runs: RecordedRun[]): Scene {
  const tracers = labTracersWith(runs);
  const scenes = { table: labTableScene(tracers.table), game: grundyScene(tracers.game, {}) };
  const sceneOf = (trace: unknown) => scenes[kindOfTrace(trace)];
  const kindOn = (options: Options) => programOn(programs, options).kind;
  const listings = (options: Options) => [
    listingOf(sourceIn(programOn(programs, options), options)),
  ];
  const [{ examples }] = programs;
  return {
    id,
    title: programs[0].title,
    shownAs: (options) => `lab/${kindOn(options)}`,
    tracer: editorialTracer(programs, tracers) as Tracer,
    View,
    viewData: { scenes, programs } satisfies EditorialViewData,
    Bar,
    field: {
      label: 'Input',
      initial: examples[0].text,
      placeholder: '',
      presets: [],
      random: () => examples[0].text,
    },
    narrate: (frame, options) => scenes[kindOn(options)].narrate(frame, options),
    questions: (trace, step) => sceneOf(trace).questions?.(trace, step) ?? [],
    faultOf: (trace) => (tablelessRunOf(trace) ? undefined : sceneOf(trace).faultOf?.(trace)),
    controlsFor: (trace, options) => [
      ...(sceneOf(trace).controls ?? []),
      ...(sceneOf(trace).controlsFor?.(trace, options) ?? []),
      ...languageControls(programOn(programs, options)),
    ],
    foldsCode: true,
    listings,
    listingsBeforeRun: listings,
    packing: namedInputs(programs),
    pace: scenes.table.pace,
  };
}

/** It opens on the first solution that has a run. With none, the editorial has no stage. */
export function editorialScene(
  id: string,
  programs: EditorialProgram[],
  runs: RecordedRun[],
): Scene | undefined {
  const staged = programs.filter(({ isStaged }) => isStaged);
  for (const first of staged.filter(({ role }) => role === 'solution')) {
    const scene = sceneOfPrograms(id, [first, ...staged.filter((other) => other !== first)], runs);
    if ('recording' in runJob(scene.tracer, defaultJob(scene))) return scene;
  }
  return undefined;
}
