import { onMount, untrack } from 'svelte';
import { askBeforeLeaving, tabStorage } from '../../base/storage';
import { fingerprint } from '../../base/text';
import type { Example, Language } from '../../program';
import type { Session } from '../../stage/session/session.svelte';
import { LOST_INPUT } from '../course/stored-input';
import { hasSameContent, type Draft } from '../drafts/drafts';
import { EditorState } from './editor-state.svelte';
import { lineMapOf } from './line-map';
import { stepOfNextWrite } from '../../stage/session/next-write';
import { placeOn, returnTo, type RunPlace } from './run-place';

/** Keeps an editor that is always open in step with its stage. */
export class Workbench {
  readonly editor: EditorState;
  /** The reader's last place in a run. It outlasts the runs that fail. */
  #place?: RunPlace;
  /** The draft that this tab has not yet brought to the stage, and the program that was there meanwhile. */
  #lastWork?: { id: string; over: string };
  #followedLink?: URLSearchParams;
  #areDraftsLoaded = false;

  /** Call this while a component is being set up. `onblank` is called when a link asks for an empty editor. */
  constructor(
    private readonly session: Session,
    examples: Record<string, Example>,
    private readonly onblank: () => void,
  ) {
    const editor = new EditorState(session, examples);
    this.editor = editor;
    editor.show();
    onMount(() => {
      if (session.host.isGuest) return askBeforeLeaving(() => editor.storage.hasUnsavedWork);
      const [id, over] = tabStorage.read(this.#storageKey)?.split(' ') ?? [];
      this.#lastWork = id ? { id, over } : undefined;
      // A long draft comes later than the link does.
      editor.drafts.load().then(() => {
        this.#areDraftsLoaded = true;
        if (!editor.isChanged) this.#followStage();
      });
    });
    $effect(() => {
      void [session.openedLink, this.#program, this.#input, this.#call];
      untrack(() => this.#followLink());
    });
    $effect(() => {
      const { draft, content } = editor;
      const isOnStage = hasSameContent(content, this.#shown);
      untrack(() => {
        if (draft && !isOnStage) this.#remember(draft);
        else if (draft && draft.id === this.#lastWork?.id) this.#remember(undefined);
      });
    });
  }

  /** Each part on its own, so that choosing another table does not count as a change of program. */
  readonly #program = $derived.by(() => this.editor.staged.program);
  readonly #input = $derived.by(() => this.editor.staged.input);
  readonly #call = $derived.by(() => this.editor.staged.call);

  get #storageKey(): string {
    return `chalktrace:editing:${this.session.scene.id}`;
  }

  #remember(draft?: Draft): void {
    const work = draft && { id: draft.id, over: fingerprint(this.#shownProgram) };
    this.#lastWork = work;
    if (this.session.host.isGuest) return;
    if (!work) return tabStorage.remove(this.#storageKey);
    tabStorage.write(this.#storageKey, `${work.id} ${work.over}`);
    // A phrase of the text then leaves this work for Back, and the address is written without `new`.
    this.session.markAsReaders(['program', 'example']);
  }

  #followLink(): void {
    const { openedLink } = this.session;
    const isNewLink = openedLink !== this.#followedLink;
    this.#followedLink = openedLink;
    if (isNewLink) this.#place = undefined;
    if (!isNewLink || !openedLink.has('new')) return this.#followStage();
    this.editor.language = this.editor.stagedLanguage;
    this.editor.startBlank();
    this.onblank();
  }

  /** Shows the program on stage, or else the changes that this tab made to it and has not run. */
  #followStage(): void {
    const { editor } = this;
    const { staged } = editor;
    if (editor.draft && !editor.isChanged) return;
    // Editing a draft before its long input has come would lose that input.
    const drafts = editor.drafts.all().filter((draft) => this.#areDraftsLoaded || !draft.lostInput);
    const { id, over } = this.#lastWork ?? {};
    const work = over === fingerprint(staged.program) && drafts.find((draft) => draft.id === id);
    if (work) return editor.show(work);

    const origins = drafts.filter((draft) => draft.program === staged.program && !draft.isAhead);
    const isInputLost = this.session.notices.refusal?.message === LOST_INPUT;
    if (isInputLost) return editor.show(origins[0]);
    const origin = origins.find((draft) => hasSameContent(draft, staged));
    // The inputs that are tried on an example share one draft, or the menu would fill with them.
    editor.show(origin ?? (editor.exampleWith(staged.program) ? origins[0] : undefined));
    editor.content = staged;
    editor.language = editor.stagedLanguage;
  }

  /** Leaves the reader's changes in their draft, and shows what ran. */
  showStaged(): void {
    this.#remember(undefined);
    this.editor.show();
    this.#followStage();
  }

  startBlank(): void {
    this.#remember(undefined);
    this.editor.startBlank();
  }

  openExample(example: string): void {
    this.#place = undefined;
    this.session.applyLinkChanges(this.#keysOf(example));
    this.showStaged();
  }

  #keysOf(example: string): URLSearchParams {
    const { languages, language } = this.editor;
    return new URLSearchParams(
      languages.length > 1 ? { example, language: language.id } : { example },
    );
  }

  /** An example gives way to the same one in the other language, at the same cell of the same input. */
  chooseLanguage(language: Language): void {
    const { editor } = this;
    const example = editor.exampleWith(editor.content.program);
    editor.chooseLanguage(language);
    if (!example) return;
    editor.showTranslation(example);
    this.run();
  }

  /** Runs what is in the editor, and comes back to the cell in hand if the new run has it. */
  run(): void {
    const { session, editor } = this;
    const place = placeOn(session) ?? this.#place;
    this.#place = place;
    editor.run(() => place && returnTo(session, place));
  }

  /** While another program is being run, the stage may still show the one before. */
  readonly #shown = $derived.by(() => this.editor.contentOf(this.session.source.stagedJob));
  readonly #shownProgram = $derived(this.#shown.program);
  readonly #editedProgram = $derived.by(() => this.editor.content.program);
  readonly #lines = $derived(lineMapOf(this.#shownProgram, this.#editedProgram));

  /** The line of the step on stage, as the editor numbers it now. */
  readonly litLine = $derived.by(() => {
    const { narration, questions, source } = this.session;
    if (questions.isAsking || source.isRunMissing) return undefined;
    return this.#lines.toEdited(Number(narration.line));
  });

  /** What went wrong in the last run, if a line is to blame. */
  readonly runFault = $derived.by(() => {
    const fault = this.session.notices.refusal ?? this.session.fault;
    return fault?.line ? { message: fault.message, line: fault.line } : undefined;
  });

  /** That fault as the editor numbers its line now, for as long as the line is unchanged. */
  readonly fault = $derived.by(() => {
    if (!this.runFault) return undefined;
    // A program that ends too soon is blamed for the line after its last.
    const ranLine = Math.min(this.runFault.line, this.#shownProgram.split('\n').length);
    const line = this.#lines.toEdited(ranLine);
    // The message stands at its line, whose number may have changed.
    const message = this.runFault.message.replace(/^Line \d+: /, '');
    return line === undefined ? undefined : { message, line };
  });

  readonly #writingLines = $derived.by(() => this.session.track.timeline.lineSteps?.lines() ?? []);
  readonly pressableLines = $derived(
    this.#writingLines.flatMap((line) => this.#lines.toEdited(line) ?? []),
  );

  /** Goes to the next write of a line in the editor. Returns false if it has none. */
  pressLine(editedLine: number): boolean {
    const line = this.#lines.toRan(editedLine);
    const step = line && stepOfNextWrite(this.session, line);
    if (step) this.session.seek(step);
    return !!step;
  }
}
