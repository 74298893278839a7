/** An editorial as a lecture: its headings are slides, and its phrases are clicks. */
import { fenceRenderer } from '../editorial/page/fences';
import type { Editorial, EditorialProgram } from '../editorial/text/editorial';
import { phraseIfWhole } from '../editorial/text/phrase';
import { linesOf } from '../markdown/source';
import { LECTURE_LIMITS, type Lecture, type Slide } from './format';
import type { SlideContext } from './renderer';
import { isLinkDefinition } from './slides-text/tidy';

const SETEXT_RULE = /^\s*(=+|-+)\s*$/;

/** The keys of a click. One that names no step is the start, so that it is a single click too. */
function clickKeys(programs: EditorialProgram[], written: string): string | undefined {
  const keys = phraseIfWhole(programs, written);
  if (!keys?.has('step')) keys?.set('step', 'start');
  return keys && String(keys);
}

export const slideContextOf = ({ programs }: Editorial): Partial<SlideContext> => ({
  fenceHtml: fenceRenderer(programs),
  wholePhrase: (written) => clickKeys(programs, written) ?? written,
});

/** A slide opens on the program that it brings in, or else where the slides before left a solution. */
export function editorialLecture(editorial: Editorial, scene: string): Lecture {
  const { title, body, headings, programs, phrases } = editorial;
  const lines = linesOf(body);
  const hasOpening = lines
    .slice(0, (headings[0]?.line ?? Infinity) - 1)
    .some((line) => line.trim());
  const opening = {
    text: title.replace(/[^\p{L}\d\s]/gu, (mark) => `&#${mark.codePointAt(0)};`),
    line: 0,
  };
  const starts = [...(hasOpening || headings.length === 0 ? [opening] : []), ...headings];
  const solutions = programs.filter(({ role }) => role === 'solution');
  const openingOf = ({ name }: EditorialProgram) =>
    clickKeys(programs, `show=${encodeURIComponent(name)}`);
  const showsSolution = (click: string) =>
    solutions.some(({ name }) => name === new URLSearchParams(click).get('show'));
  let keys = solutions[0] && openingOf(solutions[0]);

  const slides = starts.slice(0, LECTURE_LIMITS.slides).map(({ text, line }, at, kept): Slide => {
    const end = kept[at + 1]?.line ?? lines.length + 1;
    const isHere = (one: { line: number }) => one.line >= line && one.line < end;
    const here = phrases.filter(isHere);
    const clicks = here.flatMap((phrase) => clickKeys(programs, phrase.text) ?? []);
    const brought = solutions.find(
      ({ sources: [first] }) => isHere(first) && !(here[0]?.line < first.line),
    );
    if (brought) keys = openingOf(brought);
    const stage = keys ? { scene, keys, line, clicks } : undefined;
    keys = clicks.findLast(showsSolution) ?? keys;
    const own = lines.slice(line, end - 1);
    if (line > 0 && !lines[line - 1].trimStart().startsWith('#') && SETEXT_RULE.test(own[0] ?? ''))
      own[0] = '';
    return {
      line: line + 1,
      lastLine: end - 1,
      title: text,
      titleLine: line,
      body: own.join('\n'),
      notes: '',
      notesLine: line,
      stage,
    };
  });
  return {
    title: opening.text,
    slides,
    linkDefinitions: lines.filter(isLinkDefinition).join('\n\n'),
    problems: [],
  };
}
