/** Sets a slide's words in the largest type that shows them all. */

/** The smallest type, in the wall's own px. On a screen of 1280×720 it comes to 20 px. */
const SMALLEST_SIZE = 12;
/** How many steps the binary search for a size takes. */
const HALVINGS = 4;
/** A block counts as too wide below this share, which allows for rounding. */
const FITTING_SHARE = 0.995;
/** A block that is too wide is shrunk to this share of the width. */
const SHRUNK_SHARE = 0.98;

/** A table or a formula that cannot wrap is made smaller by itself. */
function fitWidths(words: HTMLElement): void {
  const blocks = [...words.children].filter((block) => block instanceof HTMLElement);
  for (const block of blocks) block.style.zoom = '';
  const { paddingLeft, paddingRight } = getComputedStyle(words);
  const width = words.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight);
  const shares = blocks.map((block) => width / block.scrollWidth);
  for (const [at, block] of blocks.entries()) {
    if (shares[at] < FITTING_SHARE) block.style.zoom = `${SHRUNK_SHARE * shares[at]}`;
  }
}

/**
 * Returns how many px too tall the words still are at the smallest size. Folded text counts as
 * open.
 */
export function fitWords(words: HTMLElement, availableHeight: number, largest: number): number {
  if (words.clientWidth === 0) return 0;
  const folded = [...words.querySelectorAll<HTMLDetailsElement>('details:not([open])')];
  for (const details of folded) details.open = true;
  function excessAt(size: number): number {
    words.style.fontSize = `${size}px`;
    fitWidths(words);
    return Math.max(0, words.offsetHeight - Math.ceil(availableHeight));
  }

  let excess = excessAt(largest);
  if (excess > 0) {
    excess = excessAt(SMALLEST_SIZE);
    let fitting = SMALLEST_SIZE;
    let tooLarge = largest;
    for (let turn = 0; excess === 0 && turn < HALVINGS; turn += 1) {
      const size = (fitting + tooLarge) / 2;
      if (excessAt(size) > 0) tooLarge = size;
      else fitting = size;
    }
    if (excess === 0) excessAt(fitting);
  }
  for (const details of folded) details.open = false;
  return excess;
}
