import { onMount, untrack } from 'svelte';
import { InputError, quote } from '../../base/input-error';
import { grouped } from '../../base/numbers';
import { askBeforeLeaving, memoryStorage, tabStorage, workStorage } from '../../base/storage';
import { fingerprint, withUnixLineEnds } from '../../base/text';
import { isGenerator, PARTS, type Part } from '../../compare/contest';
import type { CompareTrace } from '../../compare/steps';
import { hasOwnTexts, LONGEST_INPUT_KEPT, type CompareExample } from '../../compare/tracer';
import { languageOfFile, LANGUAGES } from '../../languages';
import { languageOf, LIMITS } from '../../program';
import { textOf } from '../../stage/input/open-file';
import type { Session } from '../../stage/session/session.svelte';
import type { LanguageId } from '../../trace/program-run';
import type { Job } from '../../trace/recording';
import { Drafts, titleOf, type Draft } from '../drafts/drafts';
import { NOT_SAVED } from '../drafts/words';

/** An author's mistakes are not edited, but go wherever the texts go. */
const KEYS = [...PARTS, 'mistakes'] as const;
type Texts = Record<(typeof KEYS)[number], string>;

const NO_TEXTS: Texts = { mine: '', right: '', inputs: '', checker: '', mistakes: '' };

const FIRST_CHECKER = `# All three are texts. Return whether output is right.
def check(input, output, expected):
    return output.split() == expected.split()`;

const areSame = (first: Texts, second: Texts) => KEYS.every((key) => first[key] === second[key]);
const textsIn = ({ program, others }: Draft): Texts => ({ ...NO_TEXTS, ...others, mine: program });
const nameOf = (texts: Texts) => fingerprint(KEYS.map((key) => texts[key]).join('\0'));

/** The texts that the reader is writing, kept in step with the stage and saved as a draft. */
export class CompareEditor {
  readonly drafts: Drafts;
  texts = $state.raw(NO_TEXTS);
  /** The text that is in view. */
  part = $state<Part>('mine');
  /** There is no draft until the reader changes something. */
  draft = $state.raw<Draft>();
  /** Why a file could not be opened. */
  fileError = $state<string>();
  /** The last input that these texts failed on, or that their draft came with. */
  #failingInput = '';

  /** Call this while a component is being set up. */
  constructor(
    private readonly session: Session,
    private readonly examples: Record<string, CompareExample>,
  ) {
    const { host, scene } = session;
    const storage = host.isGuest ? memoryStorage() : workStorage();
    this.drafts = new Drafts(storage, scene.id);
    this.texts = this.staged;
    onMount(() => {
      if (host.isGuest) return askBeforeLeaving(() => storage.hasUnsavedWork);
      // A long draft comes later than the link does.
      this.drafts.load().then(() => this.draft || this.#followStage());
    });
    let followedLink: URLSearchParams | undefined;
    $effect(() => {
      const { openedLink } = session;
      void this.#stagedName;
      untrack(() => {
        const isBlankAsked = openedLink !== followedLink && openedLink.has('new');
        followedLink = openedLink;
        if (isBlankAsked) this.startBlank();
        else this.#followStage();
      });
    });
    $effect(() => {
      const { source } = session;
      if (source.isRecording || source.isRunMissing) return;
      const { job } = source;
      const input = (session.trace as CompareTrace).report.failure?.input;
      untrack(() => {
        if (input && areSame(this.#textsOf(job), this.texts)) this.#keepFailing(input);
      });
    });
  }

  #textsOf({ options }: Job): Texts {
    if (!hasOwnTexts(options)) return { ...NO_TEXTS, ...this.examples[options.example].texts };
    const entries = KEYS.map((key) => [key, withUnixLineEnds(options[key]).replace(/^ $/, '')]);
    return Object.fromEntries(entries);
  }

  /** The texts that the stage shows, or was last asked to show. */
  readonly staged = $derived.by(() => this.#textsOf(this.session.source.requestedJob));
  readonly #stagedName = $derived(nameOf(this.staged));

  get isChanged(): boolean {
    return !areSame(this.texts, this.staged);
  }

  /** Whether the stage shows the result of other texts than these. */
  get isResultStale(): boolean {
    const { source } = this.session;
    return !source.isRunMissing && !areSame(this.texts, this.#textsOf(source.job));
  }

  get warning(): string | undefined {
    const failure = this.draft && !this.session.host.isGuest && this.drafts.failureOf(this.draft);
    return failure ? NOT_SAVED[failure] : undefined;
  }

  /** A program that reads its input always shows which language it is in. The other texts are Python's. */
  languageOf(part: Part): LanguageId {
    return part === 'mine' || part === 'right'
      ? languageOf(LANGUAGES, this.texts[part]).id
      : 'python';
  }

  /** Under this key a tab remembers its draft, and what was on stage while that was not. */
  get #storageKey(): string {
    return `chalktrace:editing:${this.session.scene.id}`;
  }

  #remember(): void {
    if (this.session.host.isGuest) return;
    if (!this.draft || !this.isChanged) return tabStorage.remove(this.#storageKey);
    tabStorage.write(this.#storageKey, `${this.draft.id} ${this.#stagedName}`);
    // A phrase of the text then leaves this work for Back.
    this.session.markAsReaders(['mine', 'example']);
  }

  /** Shows the texts on stage, or else the changes that this tab made to them and has not run. */
  #followStage(): void {
    if (this.draft && !this.isChanged) return;
    const [id, over] = tabStorage.read(this.#storageKey)?.split(' ') ?? [];
    const drafts = this.drafts.all();
    const work = over === this.#stagedName && drafts.find((draft) => draft.id === id);
    this.#load(work || drafts.find((draft) => areSame(textsIn(draft), this.staged)));
  }

  #load(draft?: Draft): void {
    this.draft = draft;
    this.texts = draft ? textsIn(draft) : this.staged;
    this.#failingInput = draft?.input ?? '';
    this.fileError = undefined;
    if (this.part === 'checker' && !this.texts.checker) this.part = 'mine';
  }

  /** With no draft, this goes back to what is on stage. */
  show(draft?: Draft): void {
    this.#load(draft);
    this.#remember();
  }

  startBlank(): void {
    this.show();
    this.texts = NO_TEXTS;
    this.part = 'mine';
  }

  openExample(example: string): void {
    this.session.applyLinkChanges(new URLSearchParams({ example, size: 'smallest' }));
    this.show();
  }

  #save(): void {
    const { mine, ...others } = this.texts;
    const content = { program: mine, others, input: this.#failingInput, call: '' };
    this.draft = this.drafts.save(content, this.#stagedName, this.draft);
    this.#remember();
  }

  #keepFailing(input: string): void {
    const kept = input.length <= LONGEST_INPUT_KEPT ? input : '';
    if (kept === this.#failingInput) return;
    this.#failingInput = kept;
    if (this.draft) this.#save();
  }

  write(part: Part, text: string): void {
    // A generator's inputs cannot be checked against the next generator.
    if (part === 'inputs' && (isGenerator(text) || isGenerator(this.texts.inputs)))
      this.#failingInput = '';
    this.texts = { ...this.texts, [part]: text };
    this.fileError = undefined;
    this.#save();
  }

  /** The new function accepts just what was accepted without it. */
  addChecker(): void {
    this.write('checker', FIRST_CHECKER);
    this.part = 'checker';
  }

  removeChecker(): void {
    // The draft that has the function stays.
    if (this.texts.checker !== FIRST_CHECKER) this.draft = undefined;
    this.write('checker', '');
    this.part = 'mine';
  }

  /** Deletes the draft, if the reader confirms it. */
  discard(): void {
    if (!this.draft || !confirm(`Delete the draft “${titleOf(this.draft)}”?`)) return;
    this.drafts.remove(this.draft);
    this.show();
  }

  /** A program goes where one is in view, and any other file is the description. */
  async openFile(file: File): Promise<void> {
    try {
      const language = languageOfFile(file.name);
      const read = await textOf(file);
      const text = withUnixLineEnds(language?.sourceInFile(file.name, read) ?? read);
      if (text.length > LIMITS.program)
        throw new InputError(
          `${quote(file.name)} is over the limit of ${grouped(LIMITS.program)} characters.`,
        );
      if (!language && /\.(txt|in|md)$/i.test(file.name)) this.part = 'inputs';
      // What the file replaces stays in its own draft.
      if (this.texts[this.part]) this.draft = undefined;
      this.write(this.part, text);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.fileError = error.message;
    }
  }

  /** Starts the languages, so that the first run need not wait for them. The run reports any failure. */
  warm(): void {
    this.session.host.runner.warm(this.languageOf(this.part)).catch(() => {});
  }

  run(): void {
    const { session, texts } = this;
    const keys = new URLSearchParams({
      ...texts,
      // With every text empty, the link would mean the example.
      mine: texts.mine || ' ',
      language: this.languageOf('mine'),
      'right-language': this.languageOf('right'),
      input: this.#failingInput,
      size: 'smallest',
    });
    session.applyLinkChanges(keys);
    this.#remember();
  }
}
