import type { Component, Snippet } from 'svelte';
import type { Tone } from '../figures/tone';
import type { PracticeSet } from '../quiz/practice-set';
import type { FigureAnswer, PredictQuestion } from '../quiz/question';
import type { Random } from '../base/random';
import type { LanguageId } from '../trace/program-run';
import type { Job } from '../trace/recording';
import type { NoOptions, Options, Tracer } from '../trace/tracer';
import type { Session } from './session/session.svelte';

/** A real source file, imported as `solution.cpp?listing`. */
export interface Listing {
  file: string;
  language: LanguageId;
  lines: { tokens: [text: string, kind?: string][]; marks: string[] }[];
  /** The reader's own program, whose lines are numbered. */
  isOwn?: boolean;
  /** An input on which the lab can run it. */
  sample?: string;
}

/** A piece of a line of working. It is shown as text, as it may be the reader's own. */
export interface Piece {
  text: string;
  tone?: Tone;
  isStrong?: boolean;
  /** Never broken across lines. */
  isWhole?: boolean;
}

export interface WorkingLine {
  pieces: Piece[];
  /** A heading, or working that belongs to an earlier step. */
  isQuiet?: boolean;
  /** A line that a program printed, which is never wrapped. */
  isVerbatim?: boolean;
  /** Left out of a workbench, which has little room for working and shows the same elsewhere. */
  isDetail?: boolean;
}

/** What the panels around the figure say about one frame. */
export interface Narration {
  /** Why this step happens, with its numbers: plain text, at most about 200 characters. */
  caption: string;
  /** Lines of TeX. A scene gives them at every step or at none. */
  formula?: string[];
  /** Lines of code with their values put in. They stand above any formula. */
  working?: WorkingLine[];
  /** The mark of the listing's active lines. */
  line?: string;
  tone?: Tone;
  /** What to ask a room while this step is kept back. It must not hold what the step finds. */
  cue?: string;
}

export interface Preset {
  label: string;
  text: string;
}

export interface BuilderProps {
  /** The input on stage, and which of its cases. */
  job: Job;
  /** Why the scene would refuse a text, if it would. */
  refusalOf(text: string): string | undefined;
  /** Closes the editor. With a text, that becomes the input; without, nothing has changed. */
  onclose(text?: string): void;
}

export interface InputField {
  label: string;
  /** The input of a link that names none. */
  initial: string;
  placeholder: string;
  presets: Preset[];
  random(random: Random): string;
  /** An editor that builds the input by hand, to open in a dialog. */
  builder?: { title: string; load(): Promise<Component<BuilderProps>> };
}

/** A control for one of the tracer's options: a list of choices, or without them an on/off switch. */
export type OptionControl<Own extends Options = Options> = {
  [Key in keyof Own]: {
    key: Key & string;
    label: string;
    /** Labels by value. A switch's values are `on` and `off`. */
    choices?: Record<Own[Key], string>;
    /** For a setting that is seldom changed. It goes in the Options menu, as the seed then does. */
    isInMenu?: boolean;
    /** For a choice that starts the scene over: the other options that it sets, given those in force. */
    restart?(options: Own): Partial<Own>;
    /** The moment that it then starts at, if not the first. */
    restartsAt?: string;
    /** False if the scene is then to stay at its start. */
    playsOn?: boolean;
    /** For a choice of other steps altogether: the moment that each value is shown at. */
    opensAt?: Record<Own[Key], string>;
    /** Further entries of the list. Each sets other options, and starts the scene over. */
    others?: { name: string; options: Partial<Own> }[];
  };
}[keyof Own];

/** What a figure may ask of its stage. */
export interface Actions<Own = Options> {
  /** Goes to a step, or a named moment. */
  seek(where: number | string): void;
  /** Replaces the input, as if typed. */
  setInput(text: string, where?: number | string): void;
  /** Sets options and records again. With `playOn`, plays from `where` to the end, as a reply. */
  setOptions(options: Partial<Own>, where?: number | string, playOn?: boolean): void;
}

export interface ViewProps<Trace, Frame, Own = NoOptions> {
  trace: Trace;
  frame: Frame;
  options: Own;
  /** The room to fill, in px. */
  width: number;
  height: number;
  actions: Actions<Own>;
  /** Whether a student or a room is being asked, so that nothing may show what lies ahead. */
  isPredicting: boolean;
  answer?: FigureAnswer;
  /** The scene's `viewData`. */
  data?: unknown;
}

/** The two sides of a workbench. A narrow stage shows one at a time. */
export type Side = 'figure' | 'program';

export interface EditorProps {
  session: Session;
  /** The side that a narrow stage shows. */
  side: Side;
  /** Buttons for the editor's toolbar. */
  tools: Snippet;
  onside(side: Side): void;
}

/** What a program wrote to its standard output and its standard error. */
export interface Printed {
  output: string;
  errorOutput: string;
  isErrorOutputCut: boolean;
}

export interface Packing {
  /** Changes the keys in place. */
  pack(params: URLSearchParams): void;
  /** The keys as they were. Nothing if they are damaged. */
  unpack(params: URLSearchParams): URLSearchParams | undefined;
  /** The options of a stage whose keys were damaged. */
  blank: Options;
}

export interface SceneParts<Input, Trace, Frame, Own extends Options> {
  tracer: Tracer<Input, Trace, Frame, Own>;
  View: Component<ViewProps<Trace, Frame, NoInfer<Own>>>;
  /** For a view that serves several scenes: what it must know of this one. */
  viewData?: unknown;
  narrate(frame: Frame, options: NoInfer<Own>): Narration;
  field?: InputField;
  /** Takes the place of the usual ways to give an input. */
  Bar?: Component<{ session: Session }>;
  /** Makes the stage a workbench wherever it offers editing: this stands beside the figure. */
  Editor?: Component<EditorProps>;
  printedBy?(trace: Trace): Printed;
  controls?: OptionControl<NoInfer<Own>>[];
  /** Further controls, whose choices only a trace can tell. */
  controlsFor?(trace: Trace, options: NoInfer<Own>): OptionControl<NoInfer<Own>>[];
  /** What went wrong in a run that has a trace all the same. */
  faultOf?(trace: Trace): { message: string; line: number } | undefined;
  /** For keys that are too long for a link as they are. */
  packing?: Packing;
  /** What the seed chooses, such as "Deal". Gives the stage a field for it. */
  seedLabel?: string;
  /** Puts that field in the Options menu, even if no option is there. */
  isSeedInMenu?: boolean;
  listings?(options: NoInfer<Own>, trace: Trace): Listing[] | undefined;
  /** Whether the formula takes three lines. There is otherwise room for two. */
  hasTallFormula?: boolean;
  /** Where code is not the point: it waits behind a button, unless a link's `panels` names it. */
  foldsCode?: boolean;
  /** What the code pane shows while the program that was asked for has no run. */
  listingsBeforeRun?(options: NoInfer<Own>): Listing[] | undefined;
  /** What to ask of the reader, if a link with these options leaves them something to write first. */
  invitationFor?(options: NoInfer<Own>): string | undefined;
  /** For predict mode: what to ask at `step` about the steps after it. */
  questions?(trace: Trace, step: number): PredictQuestion<Frame>[];
  /** The keys of a link to the example that it opens on, if that is not its default input. */
  openingLink?: string;
  /** The moment that a new input is shown at, if not the start. */
  opensAt?: string;
  /** Milliseconds a step at normal speed. */
  pace?: number;
}

/** A scene as the stage sees it, whatever its input, trace and frame. */
export interface Scene extends SceneParts<unknown, unknown, unknown, Options> {
  /** `lesson/chapter`. */
  id: string;
  /** For an editorial's scene, which no catalogue lists. */
  title?: string;
  /** For a scene that shows one of several others: which that is, for `data-scene`. */
  shownAs?(options: Options): string;
  /** In a practice chapter: its set. */
  practice?: PracticeSet;
}

/** Checks that a scene's parts agree with each other, so that the stage need not know them. */
export const defineScene = <Input, Trace, Frame, Own extends Options = NoOptions>(
  parts: SceneParts<Input, Trace, Frame, Own>,
) => parts as unknown as Omit<Scene, 'id'>;
