import type { Player } from './player.svelte';

/** Whether a key press belongs to the field that has focus, or to the browser. */
export function isSpokenFor(event: KeyboardEvent): boolean {
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return true;
  const [target] = event.composedPath();
  const fields = 'input:not([type=range]), textarea, select, dialog, dialog *';
  return target instanceof Element && target.matches(fields);
}

/** Carries out a transport key, if the event is one. */
export function pressKey(player: Player, event: KeyboardEvent): void {
  const actions: Record<string, (() => void) | undefined> = {
    ArrowRight: () => (event.shiftKey ? player.jump(1) : player.next()),
    ArrowLeft: () => (event.shiftKey ? player.jump(-1) : player.previous()),
    Home: () => player.seek(player.track.first),
    End: () => player.seek(player.track.last),
    ' ': () => player.toggle(),
  };
  const [target] = event.composedPath();
  const pressesButton = target instanceof Element && target.matches('button, a, summary');
  const action = actions[event.key];
  if (!action || (event.key === ' ' && pressesButton)) return;
  event.preventDefault();
  // A slide deck around the stage listens for the same keys.
  event.stopPropagation();
  action();
}
