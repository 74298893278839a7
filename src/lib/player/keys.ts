import type { Player } from './player.svelte';

/** Whether a key press belongs to a field or dialog inside the listener, or to the browser. */
export function isSpokenFor(event: KeyboardEvent): boolean {
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return true;
  const path = event.composedPath();
  const inner = path.slice(0, event.currentTarget ? path.indexOf(event.currentTarget) : undefined);
  const takers = 'input:not([type=range]), textarea, select, dialog';
  return inner.some((node) => node instanceof Element && node.matches(takers));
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
