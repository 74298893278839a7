import { createAttachmentKey, type Attachment } from 'svelte/attachments';
import { on } from 'svelte/events';

/** What a part of a figure stands for, such as a node or a move, where that answers to pointing. */
export interface PointTarget {
  isPointed(): boolean;
  /** Shows what pressing would do, or what the thing is tied to. */
  point(isOn: boolean): void;
  activate?(): void;
}

const isMouse = (event: Event) => event instanceof PointerEvent && event.pointerType === 'mouse';

/**
 * Makes an element answer to pointing. A finger's first tap points, and its second presses. The
 * target is asked for at each event, so an element can stand for another thing at no cost.
 */
export function pointingAt(targetOf: () => PointTarget | undefined): Attachment {
  function hover(event: Event, isOn: boolean) {
    if (isMouse(event)) targetOf()?.point(isOn);
  }
  function click() {
    const target = targetOf();
    if (target?.isPointed()) target.activate?.();
    else target?.point(true);
  }
  return (element) => {
    function pressDown(event: Event) {
      hover(event, true);
      // A tap that only points may be followed at once by the tap that presses.
      element.toggleAttribute('data-repeats', targetOf()?.isPointed() === false);
    }
    const stops = [
      on(element, 'pointermove', (event) => hover(event, true)),
      on(element, 'pointerleave', (event) => hover(event, false)),
      on(element, 'pointerdown', pressDown),
      on(element, 'click', click),
    ];
    return () => stops.forEach((stop) => stop());
  };
}

const POINTING = createAttachmentKey();

/** The same, to spread on an element that always stands for one thing. */
export const pointable = (target: PointTarget) => ({ [POINTING]: pointingAt(() => target) });
