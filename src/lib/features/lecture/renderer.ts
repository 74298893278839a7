/** Turns a lecture's slides into HTML. A slide that has not changed is not rendered again. */
import { escape } from 'html-escaper';
import { InputError, quote } from '../../base/input-error';
import {
  isOutside,
  isPhrase,
  newTabLink,
  pageAt,
  type Link,
  type LinkTags,
} from '../markdown/links';
import { referencesIn } from '../markdown/parser';
import type { PictureUse } from '../markdown/pictures';
import type { TextProblem } from '../markdown/problem';
import { render, type Fence, type RenderedText, type RenderContext } from '../markdown/render';
import { INITIAL_MACROS, type Macros } from '../markdown/typeset';
import type { Lecture, Slide } from './format';

/** A link that moves the slide's stage. */
export interface Phrase {
  keys: string;
  line: number;
}

export interface SlideContext extends Pick<RenderContext, 'findPicture' | 'fenceHtml'> {
  /** The address of one of the course's pages. */
  addressOf(page: string, keys: string): string;
  /** All the keys of a phrase, where it may leave some out. */
  wholePhrase?(keys: string): string;
}

function linkTags({ address }: Link, { addressOf, wholePhrase }: SlideContext): LinkTags {
  if (isOutside(address)) return newTabLink(address);
  if (isPhrase(address)) {
    const keys = address.slice(1);
    return [`<a href="#" data-phrase="${escape(wholePhrase?.(keys) ?? keys)}">`, '</a>'];
  }
  const target = pageAt(address);
  if (target) return newTabLink(addressOf(target.page, target.keys));
  throw new InputError(
    `The link to ${quote(address)} leads nowhere from a lecture, so only its words are shown.`,
  );
}

const phrasesAmong = (links: Link[]): Phrase[] =>
  links
    .filter(({ address }) => isPhrase(address))
    .map(({ address, line }) => ({ keys: address.slice(1), line }));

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
  problems: TextProblem[];
  pictures: PictureUse[];
  refusal?: string;
}

const NO_STAGE = 'This phrase has no stage to move, as its slide has none.';

export class LectureRenderer {
  /** A cache of the texts of the last lecture, each with the macros that it was rendered with. */
  #cache = new Map<string, { macros: Macros; rendered: RenderedText }>();
  #linkDefinitions = '';

  constructor(private readonly slideContext: SlideContext) {}

  render(lecture: Lecture): RenderedLecture {
    const cache = lecture.linkDefinitions === this.#linkDefinitions ? this.#cache : undefined;
    this.#cache = new Map();
    this.#linkDefinitions = lecture.linkDefinitions;
    const context: RenderContext = {
      ...this.slideContext,
      isPage: false,
      linkTags: (link) => linkTags(link, this.slideContext),
      references: referencesIn(lecture.linkDefinitions),
    };
    const problems = [...lecture.problems];
    const pictures: PictureUse[] = [];
    let macros = INITIAL_MACROS;

    const renderText = (markdown: string, firstLine: number, isOneLine = false) => {
      const key = `${isOneLine} ${markdown}`;
      const fenceHtml = (fence: Fence) =>
        context.fenceHtml?.({ ...fence, line: firstLine + fence.line });
      const cached = cache?.get(key);
      const rendered =
        cached?.macros === macros
          ? cached.rendered
          : render(markdown, { ...context, fenceHtml }, { macros, isOneLine, firstLine: 0 });
      this.#cache.set(key, { macros, rendered });
      macros = rendered.macros;
      const withLectureLine = <Item extends { line: number }>(item: Item) => ({
        ...item,
        line: firstLine + item.line,
      });
      for (const problem of rendered.problems) problems.push(withLectureLine(problem));
      for (const picture of rendered.pictures) pictures.push(withLectureLine(picture));
      return { ...rendered, phrases: phrasesAmong(rendered.links).map(withLectureLine) };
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
