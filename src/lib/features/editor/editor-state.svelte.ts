import { LIMITS, type Example } from '../../program';
import { DEFAULT_LANGUAGE, languageOfFile } from '../../languages';
import { textOf } from '../../stage/input/open-file';
import type { Session } from '../../stage/session/session.svelte';
import { grouped } from '../../base/numbers';
import { quote, InputError } from '../../base/input-error';
import { fingerprint, withUnixLineEnds } from '../../base/text';
import { Drafts, hasSameContent, titleOf, type Draft, type DraftContent } from '../drafts/drafts';
import { memoryStorage, workStorage } from '../../base/storage';
import type { StorageFailure, WorkStorage } from '../../base/storage';
import type { Job } from '../../trace/recording';

const NOT_SAVED: Record<StorageFailure, string> = {
  full: 'This draft is not saved, as the browser’s storage is full. Delete another draft, or copy this one elsewhere.',
  blocked:
    'This draft is not saved, as the browser gives this page no storage. Copy it elsewhere before you leave.',
};

/** A source file in a language that cannot run here still counts as a program, and not as an input. */
export const isProgramFile = ({ name }: File) =>
  !!languageOfFile(name) || /\.(c|cc|cpp|java)$/i.test(name);

/** The program that the reader is writing, which may differ from the one on stage. */
export class EditorState {
  readonly language = DEFAULT_LANGUAGE;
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
  /** Why the language cannot start in this copy of the course. */
  #loadError = $state<string>();
  #isWarm = false;

  constructor(
    private readonly session: Session,
    private readonly examples: Record<string, Example>,
  ) {
    const { scene, host } = session;
    this.storage = host.isGuest ? memoryStorage() : workStorage();
    this.drafts = new Drafts(this.storage, scene.id);
  }

  /** A job's program, input and Call, with the line ends that a text field would give them. */
  contentOf({ text, options: { program, example, call = '' } }: Job): DraftContent {
    return {
      program: withUnixLineEnds(program || (this.examples[example]?.program ?? '')),
      input: text,
      call,
    };
  }

  /** The program, input and Call that the stage shows, or was last asked to show. */
  readonly staged = $derived.by(() => this.contentOf(this.session.source.requestedJob));

  /** Whether the editor holds anything other than what was last run. */
  get isChanged(): boolean {
    return !hasSameContent(this.content, this.staged);
  }

  /** What stands in the way of keeping or running the draft. */
  get warning(): string | undefined {
    const { draft, content, session } = this;
    const failure = draft && !session.host.isGuest && this.drafts.failureOf(draft);
    if (failure) return NOT_SAVED[failure];
    if (!draft?.lostInput || content.input) return this.#loadError;
    return `This draft’s input, of ${grouped(draft.lostInput)} characters, could not be stored. Open its file, or paste it, again.`;
  }

  /** Starts the language, so that the first run need not wait for it. */
  warm(): void {
    if (this.#isWarm) return;
    this.#isWarm = true;
    this.session.host.runner.warm(this.language.id).catch(({ message }: InputError) => {
      this.#loadError = message;
    });
  }

  show(draft?: Draft): void {
    const { program, input, call } = draft ?? this.staged;
    this.draft = draft;
    this.content = { program, input, call };
    this.fileError = undefined;
    this.earlierInput = undefined;
    this.earlierCall = undefined;
  }

  startBlank(): void {
    this.show();
    this.content = { program: '', input: '', call: '' };
  }

  /** A Call that does not fit the new program is put aside, and comes back once it fits again. */
  writeProgram(program: string): void {
    const lastCall = this.earlierCall ?? this.content;
    const callFits =
      !lastCall.call || this.language.callStillFits(lastCall.call, lastCall.program, program);
    this.earlierCall = callFits ? undefined : { call: lastCall.call, program: lastCall.program };
    this.#change({ program, call: callFits ? lastCall.call : '' });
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
    return Object.keys(this.examples).find((name) => this.examples[name].program === program);
  }

  /** Runs the program. `onshown` is called once the run is on stage, and not after a refusal. */
  run(onshown: () => void): void {
    this.fileError = undefined;
    this.#loadError = undefined;
    const { session, content } = this;
    const { input, call } = content;
    const example = this.exampleWith(content.program);
    // An empty program is sent as a space, since an empty value would select the example.
    const program: Record<string, string> = example
      ? { example }
      : { program: content.program || ' ' };
    if (this.draft) this.#save(content.program, { isAhead: false });
    const keys = new URLSearchParams({ ...program, input, call });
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
    const program = this.language.sourceInFile(name, text);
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
    this.writeProgram(program);
  }
}
