/**
 * Keeps an open popover along the foot of an element's nearest positioned ancestor, until the
 * result is called. The top layer knows nothing of what scrolls, scales or fades that ancestor, as
 * a deck of slides does, and not all our browsers have anchor positioning.
 */
export function hangBelow(popover: HTMLElement, element: HTMLElement): () => void {
  let frame = 0;
  function place() {
    const bar = element.offsetParent;
    const isVisible = element.checkVisibility({ opacityProperty: true, visibilityProperty: true });
    if (!isVisible || !(bar instanceof HTMLElement)) return popover.hidePopover();
    Object.assign(popover.style, { width: `${bar.offsetWidth}px`, transform: '' });
    const wanted = bar.getBoundingClientRect();
    const actual = popover.getBoundingClientRect();
    const zoom = actual.width / bar.offsetWidth;
    const x = (wanted.left - actual.left) / zoom;
    const y = (wanted.bottom - actual.top) / zoom;
    popover.style.transform = `translate(${x}px, ${y}px) scale(${wanted.width / actual.width})`;
    frame = requestAnimationFrame(place);
  }
  place();
  return () => cancelAnimationFrame(frame);
}
