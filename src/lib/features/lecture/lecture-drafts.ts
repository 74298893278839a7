/** The lectures and editorials that this browser keeps, and which lecture is being written. */
import { Drafts, type Draft } from '../drafts/drafts';
import { smallStorage, workStorage } from '../../base/storage';
import { InputError } from '../../base/input-error';
import { shortened } from '../../base/text';
import type { DocumentSource } from '../markdown/source';
import { isEditorial } from '../editorial/text/is-editorial';
import { readLecture, withSlideAdded } from './format';
import { LectureRenderer } from './renderer';

const CURRENT_KEY = 'chalktrace:current-lecture';
const LONGEST_TITLE = 40;

export const sourceOf = ({ program, pictures = {}, others = {} }: Draft): DocumentSource => ({
  markdown: program,
  pictures,
  files: others,
});

/** What tells a draft from the others in a list. */
export function summaryOf({ program }: Draft): { title: string; slideCount: number } {
  const lecture = readLecture(program);
  const titleSlides = lecture.slides.map((slide) => ({ ...slide, body: '', notes: '' }));
  const renderer = new LectureRenderer({ findPicture: () => '', addressOf: () => '' });
  const { title } = renderer.render({ ...lecture, slides: titleSlides });
  return { title: shortened(title || 'Untitled', LONGEST_TITLE), slideCount: titleSlides.length };
}

export class LectureDrafts extends Drafts {
  constructor() {
    super(workStorage(), 'lecture');
  }

  /** The drafts that a slide can be added to. */
  lectures(): Draft[] {
    return this.all().filter(({ program }) => !isEditorial(program));
  }

  /** The lecture that the editor showed last, or undefined if what it showed was not a draft. */
  get current(): Draft | undefined {
    const id = smallStorage.read(CURRENT_KEY);
    if (id === '') return undefined;
    const lectures = this.lectures();
    return lectures.find((draft) => draft.id === id) ?? lectures[0];
  }

  set current(draft: Draft | undefined) {
    smallStorage.write(CURRENT_KEY, draft?.id ?? '');
  }

  saveLecture({ markdown, pictures, files = {} }: DocumentSource, from?: Draft): Draft {
    const hasPictures = Object.keys(pictures).length > 0;
    const others = Object.keys(files).length > 0 ? files : undefined;
    const content = { program: markdown, input: '', call: '', others };
    return this.save(hasPictures ? { ...content, pictures } : content, '', from);
  }

  /**
   * Adds a slide to a draft, or with no `id` to a new lecture. Throws an `InputError` if the
   * lecture is full.
   */
  addSlide(slide: string, id?: string): Draft {
    const draft = this.all().find((stored) => stored.id === id);
    const markdown = withSlideAdded(draft?.program ?? '', slide);
    if (readLecture(markdown).refusal)
      throw new InputError('That lecture has reached its limit. Choose another, or a new one.');
    const saved = this.saveLecture({ markdown, pictures: draft?.pictures ?? {} }, draft);
    this.current = saved;
    return saved;
  }
}
