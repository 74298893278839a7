import { isBreak, NOTES_START } from '../../markdown/marks';
import { IMAGE_LINE, sceneAt } from '../../markdown/scene-address';
import { frontMatterOf } from '../../markdown/settings';
import { linesOf, MOST_CHARACTERS } from '../../markdown/source';
import { fenceInfoOf } from './fence-info';

const FENCE_LINE = /^[\s>]*(?:`{3,}|~{3,})(.+)/;
const PHRASE_START = /\]\(<?#\w+=/;

/**
 * A text with a program is an editorial, unless it has a lecture's stages. A lecture may have names on
 * its listings too, so a text that is cut into slides must also have an example or a phrase.
 */
export function isEditorial(markdown: string): boolean {
  if (markdown.length > MOST_CHARACTERS) return false;
  const written = linesOf(markdown);
  const frontMatter = frontMatterOf(written);
  const lines = written.slice(frontMatter.length);
  const fences = lines.flatMap((line) => fenceInfoOf(line.match(FENCE_LINE)?.[1] ?? '') ?? []);
  const hasStage = lines.some((line) => sceneAt(line.trim().match(IMAGE_LINE)?.[1] ?? ''));
  if (hasStage || !fences.some(({ language }) => language)) return false;
  const hasSlides =
    frontMatter.dividingLevel > 0 || lines.some((line) => isBreak(line) || NOTES_START.test(line));
  return (
    !hasSlides ||
    fences.some(({ kind }) => kind === 'input' || kind === 'format') ||
    PHRASE_START.test(markdown)
  );
}
