/**
 * Keeps an open popover along the foot of an element's toolbar, which is its nearest positioned
 * ancestor, until the result is called. Where the window has too little room there, the popover
 * goes along the top, and is marked `data-above`. The top layer knows nothing of what scrolls,
 * scales or fades the toolbar, as a deck of slides does, and not all our browsers have anchor
 * positioning.
 */
export function attachToToolbar(popover: HTMLElement, element: HTMLElement): () => void {
  let frame = 0;
  function place() {
    const bar = element.offsetParent;
    const isVisible = element.checkVisibility({ opacityProperty: true, visibilityProperty: true });
    if (!isVisible || !(bar instanceof HTMLElement)) return popover.hidePopover();
    const wanted = bar.getBoundingClientRect();
    const contentHeight = popover.firstElementChild?.getBoundingClientRect().height ?? 0;
    const roomBelow = innerHeight - wanted.bottom;
    const isAbove = roomBelow < contentHeight && wanted.top > roomBelow;
    popover.toggleAttribute('data-above', isAbove);
    Object.assign(popover.style, { width: `${bar.offsetWidth}px`, transform: '' });
    const actual = popover.getBoundingClientRect();
    const zoom = actual.width / bar.offsetWidth;
    const x = (wanted.left - actual.left) / zoom;
    const y = ((isAbove ? wanted.top : wanted.bottom) - actual.top) / zoom;
    popover.style.transform = `translate(${x}px, ${y}px) scale(${wanted.width / actual.width})`;
    frame = requestAnimationFrame(place);
  }
  place();
  return () => cancelAnimationFrame(frame);
}
