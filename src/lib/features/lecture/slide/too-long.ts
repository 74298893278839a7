/** A slide that does not fit the wall. Nothing of it is lost, but its author should know. */
import type { Problem } from '../markdown/problem';
import type { RenderedSlide } from '../renderer';

/** In the wall's own px, in its smallest type: its room, and the least that each kind of line takes. */
const ROOM = 380;
const HEIGHTS = { code: 15, item: 16, block: 21 };
const MOST_CHARACTERS = 3500;

export const tooLongRemark = ({ line }: RenderedSlide): Problem => ({
  line,
  message:
    'This slide is too long for the wall, even in the smallest type, so the clicker scrolls it. Split it with a line of ---.',
  isRemark: true,
});

/** For the command, which has no browser to measure a slide in. */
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
  return height > ROOM || text.length > MOST_CHARACTERS;
}
