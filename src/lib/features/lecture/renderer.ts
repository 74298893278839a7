/** Makes a lecture's slides ready to show. A slide that has not changed is not set again. */
import type { Lecture, Slide } from './format';
import type { PictureUse } from './markdown/pictures';
import type { Problem } from './markdown/problem';
import {
  referencesIn,
  render,
  type Phrase,
  type RenderedText,
  type Surroundings,
} from './markdown/render';
import { FIRST_MACROS, type Macros } from './markdown/typeset';

export interface RenderedSlide extends Slide {
  titleHtml: string;
  plainTitle: string;
  bodyHtml: string;
  notesHtml: string;
  phrases: Phrase[];
}

export interface RenderedLecture {
  /** Plain text: the front matter's, or else that of the first slide that has one. */
  title: string;
  slides: RenderedSlide[];
  /** What is wrong with its text. Its stages' links are checked apart. */
  problems: Problem[];
  pictures: PictureUse[];
  refusal?: string;
}

const NO_STAGE = 'This phrase has no stage to move, as its slide has none.';

export class LectureRenderer {
  /** The texts of the last lecture, each with the macros that it was set with. */
  #known = new Map<string, { macros: Macros; made: RenderedText }>();
  #linkDefinitions = '';

  constructor(private readonly given: Omit<Surroundings, 'references'>) {}

  render(lecture: Lecture): RenderedLecture {
    const known = lecture.linkDefinitions === this.#linkDefinitions ? this.#known : undefined;
    this.#known = new Map();
    this.#linkDefinitions = lecture.linkDefinitions;
    const surroundings = { ...this.given, references: referencesIn(lecture.linkDefinitions) };
    const problems = [...lecture.problems];
    const pictures: PictureUse[] = [];
    let macros = FIRST_MACROS;

    const set = (markdown: string, firstLine: number, isOneLine = false) => {
      const key = `${isOneLine} ${markdown}`;
      const earlier = known?.get(key);
      const made =
        earlier?.macros === macros
          ? earlier.made
          : render(markdown, surroundings, macros, { isOneLine });
      this.#known.set(key, { macros, made });
      macros = made.macros;
      const placed = <Item extends { line: number }>(item: Item) => ({
        ...item,
        line: firstLine + item.line,
      });
      for (const problem of made.problems) problems.push(placed(problem));
      for (const picture of made.pictures) pictures.push(placed(picture));
      return { ...made, phrases: made.phrases.map(placed) };
    };

    const slides = lecture.slides.map((slide) => {
      const title = set(slide.title, slide.titleLine, true);
      const body = set(slide.body, slide.line);
      const notes = set(slide.notes, slide.notesLine);
      const phrases = [...title.phrases, ...body.phrases];
      if (!slide.stage) for (const { line } of phrases) problems.push({ line, message: NO_STAGE });
      return {
        ...slide,
        titleHtml: title.html,
        plainTitle: title.plain.trim(),
        bodyHtml: body.html,
        notesHtml: notes.html,
        phrases,
      };
    });
    const firstTitle = slides.find(({ plainTitle }) => plainTitle)?.plainTitle ?? '';
    const title = lecture.title ? set(lecture.title, 1, true).plain : firstTitle;
    return { title, slides, problems, pictures, refusal: lecture.refusal };
  }
}
