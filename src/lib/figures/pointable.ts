interface PointableTarget {
  isPointed(): boolean;
  /** Shows what pressing would do, or what the thing is tied to. */
  point(isOn: boolean): void;
  activate?(): void;
}

export const isMouse = ({ pointerType }: PointerEvent) => pointerType === 'mouse';

/** The attributes of anything that answers to pointing. A finger's first tap points, and its second presses. */
export function pointable({ isPointed, point, activate }: PointableTarget) {
  const hover = (isOn: boolean) => (event: PointerEvent) => {
    if (isMouse(event)) point(isOn);
  };
  return {
    // A tap that only points may be followed at once by the tap that presses, so repeats are let
    // through.
    'data-repeats': isPointed() ? undefined : '',
    onpointermove: hover(true),
    onpointerdown: hover(true),
    onpointerleave: hover(false),
    onclick: () => (isPointed() ? activate?.() : point(true)),
  };
}
