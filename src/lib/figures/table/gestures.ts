import { select } from 'd3-selection';
import { zoom, zoomIdentity, type D3ZoomEvent } from 'd3-zoom';

export interface Gesture {
  /** How far the table was dragged, in px. */
  across: number;
  down: number;
  /** How much larger it was pinched. */
  growth: number;
}

/** Dragging, pinching and Ctrl+wheel. A plain wheel or one finger is left to scroll the page. */
export function listenForGestures(
  target: Element,
  ongesture: (gesture: Gesture) => void,
): () => void {
  let last = zoomIdentity;
  const behaviour = zoom<Element, unknown>()
    .clickDistance(4)
    .filter((event: MouseEvent | TouchEvent) => {
      if ('touches' in event) return event.touches.length > 1;
      return event.type === 'wheel' ? event.ctrlKey : event.type === 'mousedown' && !event.button;
    })
    .on('zoom', ({ transform, sourceEvent }: D3ZoomEvent<Element, unknown>) => {
      if (!sourceEvent) return;
      const growth = transform.k / last.k;
      const isDrag = growth === 1;
      ongesture({
        growth,
        across: isDrag ? transform.x - last.x : 0,
        down: isDrag ? transform.y - last.y : 0,
      });
      last = transform;
    });
  const selection = select(target).call(behaviour).call(behaviour.transform, last);
  return () => selection.on('.zoom', null);
}
