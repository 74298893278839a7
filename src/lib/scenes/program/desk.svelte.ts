import type { Example } from '../../engines/python/programs';
import { LIMITS } from '../../engines/python/order';
import { textOf } from '../../stage/open-file';
import type { Session } from '../../stage/session.svelte';
import { grouped } from '../../trace/numbers';
import { quote, Refusal } from '../../trace/refusal';
import { fingerprint } from '../../trace/text';
import { Drafts, type Draft, type Writing } from '../../share/drafts';

const isProgramFile = ({ name }: File) => /\.(py[3w]?|c|cc|cpp|java)$/i.test(name);

/** The program that the reader is writing, apart from the one on stage. */
export class Desk {
  readonly drafts: Drafts;
  writing = $state.raw<Writing>({ program: '', input: '', call: '' });
  /** Nothing until the reader changes something. */
  draft = $state.raw<Draft>();
  isOpen = $state(false);
  isKept = $state(true);
  /** Why a file could not be opened. */
  trouble = $state<string>();

  constructor(
    private readonly session: Session,
    private readonly examples: Record<string, Example>,
  ) {
    const { scene, host } = session;
    this.drafts = new Drafts(scene.id, () => (host.isGuest ? undefined : localStorage));
  }

  /** What the stage shows, or was last asked to. */
  get staged(): Writing {
    const { text, options } = this.session.source.asked;
    const { program, example, call = '' } = options;
    return { program: program || (this.examples[example]?.program ?? ''), input: text, call };
  }

  show(draft?: Draft): void {
    const { program, input, call } = draft ?? this.staged;
    [this.draft, this.writing, this.trouble] = [draft, { program, input, call }, undefined];
    this.isOpen = true;
  }

  /** Opens on the program that is on stage, or on what the reader was making of it. */
  open(): void {
    const { staged } = this;
    const draft = this.drafts.all().find(({ over }) => over === fingerprint(staged.program));
    // With no program on stage, the reader's latest is the one to go on with.
    this.show(staged.program ? draft : this.drafts.all()[0]);
    if (draft?.program === staged.program) this.writing = staged;
  }

  startBlank(): void {
    this.show();
    this.writing = { program: '', input: '', call: '' };
  }

  change(change: Partial<Writing>): void {
    this.writing = { ...this.writing, ...change };
    this.#save(this.staged.program);
  }

  #save(over: string): void {
    const saved = this.drafts.save(this.writing, fingerprint(over), this.draft);
    [this.draft, this.isKept] = [saved.draft, saved.isKept];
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
    if (this.draft) this.#save(writing.program);
    session.amend(new URLSearchParams({ ...program, input, call }), () => (this.isOpen = false));
  }

  /** A program becomes a new draft. Any other file is the input, unless it was chosen as a program. */
  async openFile(file: File, isProgram = isProgramFile(file)): Promise<void> {
    if (!this.isOpen) this.open();
    try {
      const text = await textOf(file);
      if (isProgram && text.length > LIMITS.program)
        throw new Refusal(
          `${quote(file.name)} is over the limit of ${grouped(LIMITS.program)} characters.`,
        );
      if (isProgram) this.draft = undefined;
      this.trouble = undefined;
      this.change(isProgram ? { program: text, call: '' } : { input: text });
    } catch (error) {
      this.trouble = (error as Refusal).message;
    }
  }

  /** Whether a file that is dropped on the stage belongs here, and not in its input field. */
  takes(file: File): boolean {
    return this.isOpen || isProgramFile(file);
  }
}
