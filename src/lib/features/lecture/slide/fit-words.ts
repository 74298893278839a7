/** Sets a slide's words in the largest type that shows them all. */

/** In the wall's own px, which at 1280×720 come to 20. */
const SMALLEST = 12;
const HALVINGS = 4;

/** A table or a formula that cannot wrap is made smaller by itself. */
function fitWidths(words: HTMLElement): void {
  const blocks = [...words.children].filter((block) => block instanceof HTMLElement);
  for (const block of blocks) block.style.zoom = '';
  const { paddingLeft, paddingRight } = getComputedStyle(words);
  const width = words.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight);
  const shares = blocks.map((block) => width / block.scrollWidth);
  for (const [at, block] of blocks.entries()) {
    if (shares[at] < 0.995) block.style.zoom = `${0.98 * shares[at]}`;
  }
}

/** Gives how many px are still too many at the smallest size. Folded text counts as open. */
export function fitWords(words: HTMLElement, room: number, largest: number): number {
  if (words.clientWidth === 0) return 0;
  const folded = [...words.querySelectorAll<HTMLDetailsElement>('details:not([open])')];
  for (const details of folded) details.open = true;
  function excessAt(size: number): number {
    words.style.fontSize = `${size}px`;
    fitWidths(words);
    return Math.max(0, words.offsetHeight - Math.ceil(room));
  }

  let excess = excessAt(largest);
  if (excess > 0) {
    excess = excessAt(SMALLEST);
    let fitting = SMALLEST;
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
