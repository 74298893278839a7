/** Guards against accidental double presses, and against losing the focus after a press. */
import { tick } from 'svelte';
import type { Attachment } from 'svelte/attachments';
import { on } from 'svelte/events';

/** A second click or a held Enter is deliberate in a field, and on a control marked `data-repeats`. */
const REPEATABLE = 'input, textarea, select, [data-repeats]';

const mayRepeat = ({ target }: Event) => target instanceof Element && !!target.closest(REPEATABLE);

function swallow(event: Event) {
  event.preventDefault();
  event.stopPropagation();
}

/** Makes a double click one press. Its second click would land on whatever the first one brought. */
export const pressOnce: Attachment<HTMLElement> = (root) => {
  let isRepeatMeant = false;
  const onclick = (event: MouseEvent) => {
    if (event.detail > 1 && !isRepeatMeant) swallow(event);
    else isRepeatMeant = mayRepeat(event);
  };
  const onkeydown = (event: KeyboardEvent) => {
    if (event.repeat && event.key === 'Enter' && !mayRepeat(event)) swallow(event);
  };
  const stops = [
    on(root, 'click', onclick, { capture: true }),
    on(root, 'keydown', onkeydown, { capture: true }),
  ];
  return () => stops.forEach((stop) => stop());
};

/** If a press removes or disables the focused control, this focuses the control to use next. */
export async function keepFocus(stage: HTMLElement): Promise<void> {
  const pressed = stage.querySelector(':focus');
  await tick();
  if (!pressed || (pressed.isConnected && !pressed.matches(':disabled'))) return;
  if (stage.querySelector(':focus:not(:disabled)')) return;
  const next = stage.querySelector<HTMLElement>(
    '[data-takes-focus] :is(input:enabled, .primary, .choice)',
  );
  (next ?? stage).focus({ preventScroll: true });
}
