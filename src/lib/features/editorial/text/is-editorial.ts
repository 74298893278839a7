import { IMAGE_LINE, sceneAt } from '../../markdown/scene-address';
import { linesOf, MOST_CHARACTERS } from '../../markdown/source';
import { fenceInfoOf } from './fence-info';

/** A text with a program is an editorial, unless it has a lecture's stages. */
export function isEditorial(markdown: string): boolean {
  if (markdown.length > MOST_CHARACTERS) return false;
  const lines = linesOf(markdown);
  const hasStage = lines.some((line) => sceneAt(line.trim().match(IMAGE_LINE)?.[1] ?? ''));
  const hasProgram = lines.some((line) => {
    const [, info] = line.match(/^[\s>]*(?:`{3,}|~{3,})(.+)/) ?? [];
    return info && fenceInfoOf(info)?.language;
  });
  return hasProgram && !hasStage;
}
