import { Drafts, type Draft } from '../share/drafts';
import { joinSlides, slidesOf } from './format';

const lectureDrafts = () => new Drafts('lecture', () => localStorage);
const writingOf = (markdown: string) => ({ program: markdown, input: '', call: '' });

/** Adds a slide to the lecture that was worked on last. Gives its number, or nothing if it cannot be kept. */
export function addSlide(slide: string): number | undefined {
  const drafts = lectureDrafts();
  const [latest] = drafts.all();
  const sources = [...slidesOf(latest?.program ?? '').map(({ source }) => source), slide];
  return drafts.save(writingOf(joinSlides(sources)), '', latest).isKept
    ? sources.length
    : undefined;
}

/** The lecture in the editor. It becomes a draft of its own once it is changed, so none is ever written over. */
export class Notebook {
  markdown = $state('');
  draft = $state.raw<Draft>();
  all = $state.raw<Draft[]>([]);
  isKept = $state(true);
  readonly #drafts = lectureDrafts();

  /** Catches up with what another tab has done. */
  refresh(): void {
    this.all = this.#drafts.all();
    const newer = this.all.find(({ id }) => id === this.draft?.id);
    if (newer) this.resume(newer);
  }

  resume(draft: Draft): void {
    [this.draft, this.markdown] = [draft, draft.program];
  }

  show(markdown: string): void {
    [this.draft, this.markdown] = [undefined, markdown];
  }

  write(markdown: string): void {
    const { draft, isKept } = this.#drafts.save(writingOf(markdown), '', this.draft);
    [this.markdown, this.draft, this.isKept, this.all] = [
      markdown,
      draft,
      isKept,
      this.#drafts.all(),
    ];
  }

  discard(): void {
    if (this.draft) this.#drafts.remove(this.draft);
    this.draft = undefined;
    this.refresh();
  }
}
