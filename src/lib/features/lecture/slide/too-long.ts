/** A slide that does not fit the wall. Nothing of it is lost, but its author should know. */
import type { TextProblem } from '../../markdown/problem';
import type { RenderedSlide } from '../renderer';

/** The height that a slide's words may take, in the wall's own px. */
const AVAILABLE_HEIGHT = 380;
/** The least height that each kind of line takes, in the smallest type. */
const HEIGHTS = { code: 15, item: 16, block: 21 };
const MOST_CHARACTERS = 3500;

export const tooLongRemark = ({ line }: RenderedSlide): TextProblem => ({
  line,
  message:
    'This slide is too long for the wall, even in the smallest type, so the clicker scrolls it. Split it with a line of ---.',
  isRemark: true,
});

/** Estimates from the HTML alone, for the command, which has no browser to measure a slide in. */
export function isSurelyTooLong({ bodyHtml }: RenderedSlide): boolean {
  const codeLines =
    bodyHtml
      .match(/<pre>[^]*?<\/pre>/g)
      ?.join('\n')
      .split('\n').length ?? 0;
  const items = bodyHtml.match(/<(li|tr)>(?!\n<p>)/g)?.length ?? 0;
  const blocks = bodyHtml.match(/<(p|h\d)>|class="katex-display"/g)?.length ?? 0;
  const height = HEIGHTS.code * codeLines + HEIGHTS.item * items + HEIGHTS.block * blocks;
  const text = bodyHtml.replace(/<math[^]*?<\/math>|<[^>]*>/g, '');
  return height > AVAILABLE_HEIGHT || text.length > MOST_CHARACTERS;
}
