/** Turns a lecture's slides into HTML. A slide that has not changed is not rendered again. */
import type { Lecture, Slide } from './format';
import type { PictureUse } from './markdown/pictures';
import type { LectureProblem } from './markdown/problem';
import {
  referencesIn,
  render,
  type Phrase,
  type RenderedText,
  type RenderContext,
} from './markdown/render';
import { INITIAL_MACROS, type Macros } from './markdown/typeset';

export interface RenderedSlide extends Slide {
  titleHtml: string;
  plainTitle: string;
  bodyHtml: string;
  notesHtml: string;
  phrases: Phrase[];
}

export interface RenderedLecture {
  /** The title as plain text: the front matter's, or else that of the first slide that has one. */
  title: string;
  slides: RenderedSlide[];
  /** The problems of the text. The links of its stages are checked separately. */
  problems: LectureProblem[];
  pictures: PictureUse[];
  refusal?: string;
}

const NO_STAGE = 'This phrase has no stage to move, as its slide has none.';

export class LectureRenderer {
  /** A cache of the texts of the last lecture, each with the macros that it was rendered with. */
  #cache = new Map<string, { macros: Macros; rendered: RenderedText }>();
  #linkDefinitions = '';

  constructor(private readonly baseContext: Omit<RenderContext, 'references'>) {}

  render(lecture: Lecture): RenderedLecture {
    const cache = lecture.linkDefinitions === this.#linkDefinitions ? this.#cache : undefined;
    this.#cache = new Map();
    this.#linkDefinitions = lecture.linkDefinitions;
    const context = { ...this.baseContext, references: referencesIn(lecture.linkDefinitions) };
    const problems = [...lecture.problems];
    const pictures: PictureUse[] = [];
    let macros = INITIAL_MACROS;

    const renderText = (markdown: string, firstLine: number, isOneLine = false) => {
      const key = `${isOneLine} ${markdown}`;
      const cached = cache?.get(key);
      const rendered =
        cached?.macros === macros
          ? cached.rendered
          : render(markdown, context, macros, { isOneLine });
      this.#cache.set(key, { macros, rendered });
      macros = rendered.macros;
      const withLectureLine = <Item extends { line: number }>(item: Item) => ({
        ...item,
        line: firstLine + item.line,
      });
      for (const problem of rendered.problems) problems.push(withLectureLine(problem));
      for (const picture of rendered.pictures) pictures.push(withLectureLine(picture));
      return { ...rendered, phrases: rendered.phrases.map(withLectureLine) };
    };

    const slides = lecture.slides.map((slide) => {
      const title = renderText(slide.title, slide.titleLine, true);
      const body = renderText(slide.body, slide.line);
      const notes = renderText(slide.notes, slide.notesLine);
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
    const title = lecture.title ? renderText(lecture.title, 1, true).plain : firstTitle;
    return { title, slides, problems, pictures, refusal: lecture.refusal };
  }
}
