import { LIMITS, type Example } from '../../program';
import { DEFAULT_LANGUAGE, languageOfFile } from '../../languages';
import { textOf } from '../../stage/input/open-file';
import type { Session } from '../../stage/session/session.svelte';
import { grouped } from '../../base/numbers';
import { quote, InputError } from '../../base/input-error';
import { fingerprint } from '../../base/text';
import { Drafts, type Draft, type Writing } from '../drafts/drafts';
import { memoryStorage, workStorage, type WorkStorage } from '../../base/storage';

/** A program in a language that does not run here is still a program, and no input. */
const isProgramFile = ({ name }: File) =>
  !!languageOfFile(name) || /\.(c|cc|cpp|java)$/i.test(name);

/** The program that the reader is writing, apart from the one on stage. */
export class EditorState {
  readonly language = DEFAULT_LANGUAGE;
  readonly storage: WorkStorage;
  readonly drafts: Drafts;
  writing = $state.raw<Writing>({ program: '', input: '', call: '' });
  /** Nothing until the reader changes something. */
  draft = $state.raw<Draft>();
  isOpen = $state(false);
  /** The input that was replaced at one stroke, where its field could not undo that. */
  earlierInput = $state<string>();
  /** A Call that another program has put aside, and the program that it was for. */
  earlierCall = $state.raw<{ call: string; program: string }>();
  /** Why a file could not be opened. */
  trouble = $state<string>();

  constructor(
    private readonly session: Session,
    private readonly examples: Record<string, Example>,
  ) {
    const { scene, host } = session;
    this.storage = host.isGuest ? memoryStorage() : workStorage();
    this.drafts = new Drafts(this.storage, scene.id);
  }

  /** What the stage shows, or was last asked to. */
  get staged(): Writing {
    const { text, options } = this.session.source.requestedJob;
    const { program, example, call = '' } = options;
    return { program: program || (this.examples[example]?.program ?? ''), input: text, call };
  }

  show(draft?: Draft): void {
    const { program, input, call } = draft ?? this.staged;
    this.draft = draft;
    this.writing = { program, input, call };
    this.trouble = this.earlierInput = this.earlierCall = undefined;
    this.isOpen = true;
  }

  /** Opens on the program that is on stage, or on what the reader was making of it. */
  async open(): Promise<void> {
    await this.drafts.load();
    const { staged } = this;
    const draft = this.drafts.all().find(({ over }) => over === fingerprint(staged.program));
    // With no program on stage, the reader's latest is the one to go on with.
    this.show(staged.program ? draft : this.drafts.all()[0]);
    // The stage's own field may have had another input since the draft was run.
    if (draft?.program === staged.program && !draft.isAhead) this.writing = staged;
  }

  startBlank(): void {
    this.show();
    this.writing = { program: '', input: '', call: '' };
  }

  /** A Call stays with its program: it is put aside for another, and comes back with its own. */
  writeProgram(program: string): void {
    const owner = this.earlierCall ?? this.writing;
    const isMeant =
      !owner.call || this.language.callCarriesOver(owner.call, owner.program, program);
    this.earlierCall = isMeant ? undefined : { call: owner.call, program: owner.program };
    this.#change({ program, call: isMeant ? owner.call : '' });
  }

  typeCall(call: string): void {
    this.earlierCall = undefined;
    this.#change({ call });
  }

  typeInput(input: string): void {
    this.#change({ input });
  }

  replaceInput(input: string): void {
    this.earlierInput = this.writing.input || this.earlierInput;
    this.#change({ input });
  }

  /** The input that it replaces can be brought back in turn. */
  restoreInput(): void {
    const input = this.earlierInput ?? '';
    this.earlierInput = undefined;
    this.replaceInput(input);
  }

  #change(change: Partial<Writing>): void {
    this.writing = { ...this.writing, ...change };
    this.#save(this.staged.program, { isAhead: true });
  }

  #save(over: string, { isAhead }: { isAhead: boolean }): void {
    this.draft = this.drafts.save({ ...this.writing, isAhead }, fingerprint(over), this.draft);
  }

  discard(): void {
    if (this.draft) this.drafts.remove(this.draft);
    this.show();
  }

  /** Closes once the run is on stage. A refusal leaves it open. */
  run(): void {
    const { session, examples, writing } = this;
    const { input, call } = writing;
    const example = Object.keys(examples).find(
      (name) => examples[name].program === writing.program,
    );
    // An empty program would mean the example.
    const program: Record<string, string> = example
      ? { example }
      : { program: writing.program || ' ' };
    if (this.draft) this.#save(writing.program, { isAhead: false });
    session.applyLinkChanges(
      new URLSearchParams({ ...program, input, call }),
      () => (this.isOpen = false),
    );
  }

  /** A program becomes a draft. Any other file is the input, unless it was chosen as a program. */
  async openFile(file: File, isProgram = isProgramFile(file)): Promise<void> {
    if (!this.isOpen) await this.open();
    try {
      const text = await textOf(file);
      if (isProgram) this.#openProgram(file.name, text);
      else this.replaceInput(text);
      this.trouble = undefined;
    } catch (error) {
      this.trouble = (error as InputError).message;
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
    if (earlier && earlier.id !== this.draft?.id) return this.show(earlier);
    this.draft = earlier;
    this.writeProgram(program);
  }

  /** Whether a file that is dropped on the stage belongs here, and not in its input field. */
  takes(file: File): boolean {
    return this.isOpen || isProgramFile(file);
  }
}
