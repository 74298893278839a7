/** What keeps a hasty hand from doing more than it meant. */
import { tick } from 'svelte';
import type { Attachment } from 'svelte/attachments';
import { on } from 'svelte/events';

/** Where a second click or a held Enter is meant: in a field, or on a control marked as stepping. */
const REPEATS = 'input, textarea, select, [data-repeats]';

const mayRepeat = ({ target }: Event) => target instanceof Element && !!target.closest(REPEATS);

function drop(event: Event) {
  event.preventDefault();
  event.stopPropagation();
}

/** Makes a double click one press. Its second click would land on whatever the first one brought. */
export const pressOnce: Attachment<HTMLElement> = (root) => {
  let isRepeatMeant = false;
  const onclick = (event: MouseEvent) => {
    if (event.detail > 1 && !isRepeatMeant) drop(event);
    else isRepeatMeant = mayRepeat(event);
  };
  const onkeydown = (event: KeyboardEvent) => {
    if (event.repeat && event.key === 'Enter' && !mayRepeat(event)) drop(event);
  };
  const stops = [
    on(root, 'click', onclick, { capture: true }),
    on(root, 'keydown', onkeydown, { capture: true }),
  ];
  return () => stops.forEach((stop) => stop());
};

/** If a press takes away the control that has the focus, the next thing to do gets it. */
export async function keepFocus(stage: HTMLElement): Promise<void> {
  const used = stage.querySelector(':focus');
  await tick();
  if (!used || (used.isConnected && !used.matches(':disabled'))) return;
  if (stage.querySelector(':focus:not(:disabled)')) return;
  const next = stage.querySelector<HTMLElement>(
    '[data-takes-focus] :is(input:enabled, .primary, .choice)',
  );
  (next ?? stage).focus({ preventScroll: true });
}
