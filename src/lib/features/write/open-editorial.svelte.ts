import { untrack } from 'svelte';
import { InputError } from '../../base/input-error';
import type { Course } from '../course/course.svelte';
import { loneSite } from '../editorial/carried';
import { DRAFT_ID, readDraft } from '../editorial/draft';
import { withSite } from '../editorial/file';
import { editorialPage } from '../editorial/page/page';
import { withFailures } from '../editorial/text/editorial';
import { isEditorial } from '../editorial/text/is-editorial';
import { sealed } from '../export/embed/seal';
import { readLecture } from '../lecture/format';
import { clashesAmong, pictureFinderFor } from '../markdown/pictures';
import { byLine } from '../markdown/problem';
import type { OpenDocument } from './open-document.svelte';
import { Proofreader } from './proofreader.svelte';

/** The text in the editor, read as an editorial if it is one. */
export class OpenEditorial {
  readonly proofreader: Proofreader;

  /** Call this while a component is being set up. With `prefersPage`, plain text is a page too. */
  constructor(
    private readonly document: OpenDocument,
    private readonly course: Course,
    private readonly prefersPage: boolean,
  ) {
    this.proofreader = new Proofreader(course.runner);
    $effect.pre(() => {
      void document.openCount;
      untrack(() => this.proofreader.forget());
    });
    $effect(() => {
      void document.openCount;
      return this.#read && this.proofreader.start(this.#read);
    });
  }

  readonly #read = $derived.by(() => {
    const { markdown, files } = this.document;
    const isPlain = () => {
      const { slides, refusal } = readLecture(markdown);
      return !refusal && slides.length <= 1 && !slides[0]?.stage;
    };
    return isEditorial(markdown) || (this.prefersPage && isPlain())
      ? readDraft({ markdown, files })
      : undefined;
  });

  /** It is `undefined` for a lecture. */
  readonly editorial = $derived.by(
    () => this.#read && withFailures(this.#read, this.proofreader.proof?.failures ?? {}),
  );

  readonly #place = $derived.by(() => ({
    id: DRAFT_ID,
    findPicture: pictureFinderFor(this.document.pictures),
    hasActions: false,
  }));
  readonly #rendered = $derived(this.editorial && editorialPage(this.editorial, this.#place));

  readonly problems = $derived.by(() =>
    byLine([
      ...(this.editorial?.problems ?? []),
      ...(this.#rendered?.problems ?? []),
      ...clashesAmong(this.#rendered?.pictures ?? [], this.document.pictures),
      ...(this.proofreader.proof?.problems ?? []),
    ]),
  );

  /** The page, with each problem in its place. */
  readonly page = $derived.by(() =>
    this.editorial && this.problems.length > 0
      ? editorialPage(this.editorial, { ...this.#place, problemsInPlace: this.problems }).page
      : this.#rendered?.page,
  );

  get isChecked(): boolean {
    return !!this.#read && this.proofreader.isDoneWith(this.#read);
  }

  /** The page as one file. Rejects with an `InputError` if the editorial has errors, as the build does. */
  async html(): Promise<string> {
    const { source } = this.document;
    const editorial = readDraft(source);
    const textProblems = [...editorial.problems, ...editorialPage(editorial, this.#place).problems];
    const proof = await this.proofreader.proofOf(editorial);
    if ([...textProblems, ...proof.problems].some(({ isRemark }) => !isRemark))
      throw new InputError(
        'The page was not saved, as it has errors. Mend them first, or save the Markdown.',
      );
    return sealed(
      withSite(await this.course.copies.singleFile(), loneSite(editorial, source, proof)),
    );
  }
}
