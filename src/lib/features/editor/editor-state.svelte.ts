import {
  exampleProgram,
  languageOf,
  likeliestLanguage,
  LIMITS,
  type Example,
  type Language,
} from '../../program';
import { isEditOf, languageOfFile, LANGUAGES } from '../../languages';
import { textOf } from '../../stage/input/open-file';
import type { Session } from '../../stage/session/session.svelte';
import { grouped } from '../../base/numbers';
import { quote, InputError } from '../../base/input-error';
import { fingerprint, withUnixLineEnds } from '../../base/text';
import { Drafts, hasSameContent, titleOf, type Draft, type DraftContent } from '../drafts/drafts';
import { NOT_SAVED } from '../drafts/words';
import { memoryStorage, workStorage } from '../../base/storage';
import type { WorkStorage } from '../../base/storage';
import type { Job } from '../../trace/recording';

/** A source file in a language that cannot run here still counts as a program, and not as an input. */
export const isProgramFile = ({ name }: File) => !!languageOfFile(name) || /\.java$/i.test(name);

/** The program that the reader is writing, which may differ from the one on stage. */
export class EditorState {
  /** The languages that the scene takes, and the one that the switch is on. */
  readonly languages: Language[];
  language: Language;
  readonly storage: WorkStorage;
  readonly drafts: Drafts;
  content = $state.raw<DraftContent>({ program: '', input: '', call: '' });
  /** There is no draft until the reader changes something. */
  draft = $state.raw<Draft>();
  /** The input that a paste, a file or Clear replaced, which the field's own undo cannot restore. */
  earlierInput = $state<string>();
  /** A Call that was removed because it does not fit the new program, with the program it was for. */
  earlierCall = $state.raw<{ call: string; program: string }>();
  /** Why a file could not be opened. */
  fileError = $state<string>();
  /** By language: why it cannot start in this copy of the course. */
  #loadErrors = $state.raw<Record<string, string>>({});
  /** The languages that have been started. */
  readonly #warmed = new Set<Language>();

  constructor(
    private readonly session: Session,
    private readonly examples: Record<string, Example>,
  ) {
    const { scene, host } = session;
    const ids = scene.tracer.options?.language?.values;
    this.languages = ids ? LANGUAGES.filter(({ id }) => ids.includes(id)) : LANGUAGES.slice(0, 1);
    this.language = $state.raw(this.languages[0]);
    this.storage = host.isGuest ? memoryStorage() : workStorage();
    this.drafts = new Drafts(this.storage, scene.id);
  }

  /** A job's program, input and Call, with the line ends that a text field would give them. */
  contentOf({ text, options: { program, example, language, call = '' } }: Job): DraftContent {
    const known = this.examples[example];
    return {
      program: withUnixLineEnds(program || (known ? exampleProgram(known, language) : '')),
      input: text,
      call,
    };
  }

  /** The program, input and Call that the stage shows, or was last asked to show. */
  readonly staged = $derived.by(() => this.contentOf(this.session.source.requestedJob));

  readonly stagedLanguage = $derived.by(() => {
    const { program, language } = this.session.source.requestedJob.options;
    return languageOf(this.languages, program, language);
  });

  /** Whether the editor holds anything other than what was last run. */
  get isChanged(): boolean {
    return !hasSameContent(this.content, this.staged);
  }

  /** What stands in the way of keeping or running the draft. */
  get warning(): string | undefined {
    const { draft, content, session } = this;
    const failure = draft && !session.host.isGuest && this.drafts.failureOf(draft);
    if (failure) return NOT_SAVED[failure];
    if (!draft?.lostInput || content.input) return this.#loadErrors[this.language.id];
    return `This draft’s input, of ${grouped(draft.lostInput)} characters, could not be stored. Open its file, or paste it, again.`;
  }

  /** Starts the language, so that the first run need not wait for it. */
  warm(): void {
    const { language } = this;
    if (this.#warmed.has(language)) return;
    this.#warmed.add(language);
    this.session.host.runner.warm(language.id).catch(({ message }: InputError) => {
      this.#loadErrors = { ...this.#loadErrors, [language.id]: message };
    });
  }

  /** Puts the switch on a language, which the reader is then likely to run. */
  chooseLanguage(language: Language): void {
    if (language === this.language) return;
    this.language = language;
    this.warm();
  }

  show(draft?: Draft): void {
    const { program, input, call } = draft ?? this.staged;
    this.draft = draft;
    this.content = { program, input, call };
    const isStaged = program === this.staged.program;
    this.language =
      (isStaged ? undefined : likeliestLanguage(this.languages, program)) ?? this.stagedLanguage;
    this.fileError = undefined;
    this.earlierInput = undefined;
    this.earlierCall = undefined;
  }

  /** Puts an example in the editor, in the language of the switch. */
  showTranslation(example: string): void {
    this.content = {
      ...this.content,
      program: exampleProgram(this.examples[example], this.language.id),
    };
  }

  startBlank(): void {
    const { language } = this;
    this.show();
    this.language = language;
    this.content = { program: '', input: '', call: '' };
  }

  /**
   * Another program sets the switch, and an edit leaves it alone. A Call that does not fit the new
   * program is put aside, and comes back once it fits again.
   */
  writeProgram(program: string, language = this.#languageOfNew(program)): void {
    this.chooseLanguage(language);
    const lastCall = this.earlierCall ?? this.content;
    const callFits =
      !lastCall.call || this.language.callStillFits(lastCall.call, lastCall.program, program);
    this.earlierCall = callFits ? undefined : { call: lastCall.call, program: lastCall.program };
    this.#change({ program, call: callFits ? lastCall.call : '' });
  }

  #languageOfNew(program: string): Language {
    const { languages, language, content } = this;
    const isNew =
      !likeliestLanguage(languages, content.program) || !isEditOf(content.program, program);
    return (isNew ? likeliestLanguage(languages, program) : undefined) ?? language;
  }

  typeCall(call: string): void {
    this.earlierCall = undefined;
    this.#change({ call });
  }

  typeInput(input: string): void {
    this.#change({ input });
  }

  replaceInput(input: string): void {
    this.earlierInput = this.content.input || this.earlierInput;
    this.#change({ input });
  }

  /** Swaps the input with the earlier one, so a second call undoes the first. */
  restoreInput(): void {
    const input = this.earlierInput ?? '';
    this.earlierInput = undefined;
    this.replaceInput(input);
  }

  #change(change: Partial<DraftContent>): void {
    this.content = { ...this.content, ...change };
    this.#save(this.staged.program, { isAhead: true });
  }

  #save(stagedProgram: string, { isAhead }: { isAhead: boolean }): void {
    this.draft = this.drafts.save(
      { ...this.content, isAhead },
      fingerprint(stagedProgram),
      this.draft,
    );
  }

  /** Deletes the draft, if the reader confirms it. */
  discard(): void {
    if (!this.draft || !confirm(`Delete the draft “${titleOf(this.draft)}”?`)) return;
    this.drafts.remove(this.draft);
    this.show();
  }

  /** The name of the example that has just this text, if any. */
  exampleWith(program: string): string | undefined {
    return Object.keys(this.examples).find(
      (name) => exampleProgram(this.examples[name], this.language.id) === program,
    );
  }

  /** Runs the program. `onshown` is called once the run is on stage, and not after a refusal. */
  run(onshown: () => void): void {
    this.fileError = undefined;
    this.#loadErrors = {};
    const { session, content } = this;
    const { input, call } = content;
    this.language = languageOf(this.languages, content.program, this.language.id);
    const example = this.exampleWith(content.program);
    // An empty program is sent as a space, since an empty value would select the example.
    const program: Record<string, string> = example
      ? { example }
      : { program: content.program || ' ' };
    if (this.draft) this.#save(content.program, { isAhead: false });
    const keys = new URLSearchParams({ ...program, input, call });
    if (this.languages.length > 1) keys.set('language', this.language.id);
    // A memo that was added to a program stays for its other inputs.
    const { memo } = session.source.requestedJob.options;
    if (memo && content.program === this.staged.program) keys.set('memo', memo);
    session.applyLinkChanges(keys, onshown);
  }

  /** A program becomes a draft. Any other file is the input, unless it was chosen as a program. */
  async openFile(file: File, isProgram = isProgramFile(file)): Promise<void> {
    try {
      const text = await textOf(file);
      if (isProgram) this.#openProgram(file.name, text);
      else this.replaceInput(text);
      this.fileError = undefined;
    } catch (error) {
      this.fileError = (error as InputError).message;
    }
  }

  #openProgram(name: string, text: string): void {
    const named = this.languages.find((language) => language === languageOfFile(name));
    const program = (named ?? this.language).sourceInFile(name, text);
    if (program.length > LIMITS.program)
      throw new InputError(
        `${quote(name)} is over the limit of ${grouped(LIMITS.program)} characters.`,
      );
    const earlier = this.drafts.all().find((draft) => draft.program === program);
    // A file that is opened again goes back to its draft, with the input that it had there.
    if (earlier && earlier.id !== this.draft?.id) {
      this.show(earlier);
      return;
    }
    this.draft = earlier;
    this.writeProgram(program, named);
  }
}
