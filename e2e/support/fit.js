/** Runs in the page. Goes to each of some steps, and lists what a reader could not read there. */
export async function faultsAt(root, steps) {
  const styleOf = (element) => getComputedStyle(element);
  const shown = { opacityProperty: true, visibilityProperty: true };
  const areaOf = ({ left, right, top, bottom }) =>
    Math.max(0, right - left) * Math.max(0, bottom - top);
  const common = (one, other) => ({
    left: Math.max(one.left, other.left),
    right: Math.min(one.right, other.right),
    top: Math.max(one.top, other.top),
    bottom: Math.min(one.bottom, other.bottom),
  });
  const meets = (one, other) => {
    const { left, right, top, bottom } = common(one, other);
    return right - left > 1 && bottom - top > 1;
  };
  /** By element, for this step: the edges that it and the elements around it clip to. */
  const clips = new Map();
  function clipOf(element) {
    if (element === root)
      return { left: -Infinity, right: Infinity, top: -Infinity, bottom: Infinity };
    if (!clips.has(element)) {
      const outer = clipOf(element.parentElement);
      const edge = () =>
        element.ownerSVGElement ? viewportOf(element) : element.getBoundingClientRect();
      clips.set(element, styleOf(element).overflowX === 'visible' ? outer : common(outer, edge()));
    }
    return clips.get(element);
  }
  const visible = (element, box) => common(box, clipOf(element));
  function viewportOf(svg) {
    const { a: scale, e: left, f: top } = svg.getScreenCTM();
    const [width, height] = [svg.width, svg.height].map(({ baseVal }) => baseVal.value * scale);
    return { left, top, right: left + width, bottom: top + height };
  }

  /** Each line of text, by the box of its letters rather than of its font. */
  function* words() {
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    for (let node; (node = walker.nextNode());) {
      const element = node.parentElement;
      const text = node.data.replace(/[\s\u200b]+/g, ' ').trim();
      if (!text || element.closest('.visually-hidden, option, textarea, .lines')) continue;
      if (!element.checkVisibility(shown)) continue;
      const range = new Range();
      range.selectNode(node);
      const isUpright = !element.getScreenCTM?.().b;
      for (const { left, right, top, bottom, width, height } of range.getClientRects()) {
        const [across, down] = isUpright ? [0, height * 0.22] : [width * 0.22, 0];
        const whole = {
          left: left + across,
          right: right - across,
          top: top + down,
          bottom: bottom - down,
        };
        if (width > 0) yield { element, text, whole, box: visible(element, whole) };
      }
    }
  }
  const isSolid = (shape) => {
    const { fill, fillOpacity } = styleOf(shape);
    return fillOpacity > 0.8 && fill !== 'none' && !/(, |\/ )0(\.\d+)?\)$/.test(fill);
  };

  function* faults() {
    clips.clear();
    const all = [...words()];
    const bounds = root.getBoundingClientRect();
    const [controls, shapes] = [
      'button, select, textarea, input:not([type=range], [hidden]), [data-control]',
      '[data-figure] :is(rect, circle)',
    ].map((selector) =>
      [...root.querySelectorAll(selector)]
        .filter(
          (element) =>
            element.checkVisibility(shown) && (!element.ownerSVGElement || isSolid(element)),
        )
        .map((element) => ({ element, box: visible(element, element.getBoundingClientRect()) })),
    );
    for (const [index, { element, text, whole, box }] of all.entries()) {
      if (element.closest('[data-figure]')) {
        if (parseFloat(styleOf(element).fontSize) < 12) yield `“${text}” is tiny`;
        if (/\d(e\+?\d|[kM]\b)/.test(text) && !element.matches('.tick'))
          yield `“${text}” is not written out`;
        if (/\b1 (moves|cards|pairs|coins|calls)/.test(text)) yield `“${text}” is no plural`;
      }
      // Only the cells at the edge of a table that can be dragged may be cut.
      const isCut = areaOf(common(box, bounds)) < 0.85 * areaOf(whole);
      if (isCut && !element.closest('[role=gridcell], .landmark')) yield `“${text}” is cut off`;
      const formula = element.closest('.katex-base');
      for (const other of all.slice(index + 1)) {
        if (!meets(box, other.box) || other.element === element) continue;
        if (!formula?.contains(other.element)) yield `“${other.text}” covers “${text}”`;
      }
      for (const control of controls) {
        if (!meets(box, control.box) || control.element.contains(element)) continue;
        yield `the control ${control.element.ariaLabel ?? control.element.className} covers “${text}”`;
      }
      for (const shape of shapes) {
        if (areaOf(common(box, shape.box)) <= 0.3 * areaOf(whole)) continue;
        if (element.compareDocumentPosition(shape.element) & Node.DOCUMENT_POSITION_FOLLOWING)
          yield `a shape covers “${text}”`;
      }
    }
  }

  const slider = root.querySelector('[type=range]');
  const found = [];
  await document.fonts.ready;
  for (const step of steps) {
    // A game that has not begun has no slider.
    if (slider) slider.value = step;
    slider?.dispatchEvent(new Event('input', { bubbles: true }));
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
    found.push(...[...new Set(faults())].map((fault) => `step ${root.dataset.step}: ${fault}`));
  }
  return found;
}
