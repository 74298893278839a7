/**
 * Copies what an element shows, canvases and scrolling included, so that the state that drew it can
 * be freed.
 */
export function copyInto(original: HTMLElement, holder: HTMLElement): void {
  const copy = original.cloneNode(true) as HTMLElement;
  holder.replaceChildren(copy);
  const copiedParts = copy.querySelectorAll('*');
  for (const [at, part] of original.querySelectorAll('*').entries()) {
    const copied = copiedParts[at];
    if (part.scrollTop > 0) copied.scrollTop = part.scrollTop;
    if (part instanceof HTMLCanvasElement && copied instanceof HTMLCanvasElement && part.width > 0)
      copied.getContext('2d')?.drawImage(part, 0, 0);
  }
}

/**
 * Replaces each pane's scrolling by a shift of its lines, as Firefox prints every pane from its
 * top.
 */
export function pinScrolling(root: HTMLElement): void {
  const scrolled = [...root.querySelectorAll<HTMLElement>('[role=group]')]
    .map((pane) => ({ pane, top: pane.scrollTop }))
    .filter(({ top }) => top > 0);
  for (const { pane, top } of scrolled) {
    for (const line of pane.children) {
      if (line instanceof HTMLElement) line.style.translate = `0 ${-top}px`;
    }
    pane.scrollTop = 0;
    pane.style.overflow = 'clip';
  }
}
