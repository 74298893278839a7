import type { Player } from './player.svelte';

const MOVES_A_LIST = /^(Arrow\w+|Home|End|Enter| )$/;

/** Whether an element has its own use for a key. */
function takes(element: Element, key: string): boolean {
  if (element.matches('dialog')) return true;
  // A clicker must work wherever the focus is.
  if (/^(Page\w+|Tab)$/.test(key)) return false;
  if (element.matches('select')) return MOVES_A_LIST.test(key);
  if (element.matches('input[type=number]')) return !/^[^\d]$/.test(key);
  if (element.matches('input[type=range]')) return /^Arrow(Up|Down)$/.test(key);
  if (element.matches('input, textarea')) return key !== 'Escape';
  return element.matches('button, a, summary') && (key === ' ' || key === 'Enter');
}

/** Whether a key press has been used, or belongs to a control or dialog inside the listener. */
export function isTaken(event: KeyboardEvent): boolean {
  const path = event.composedPath();
  const inner = path.slice(0, event.currentTarget ? path.indexOf(event.currentTarget) : undefined);
  return (
    event.defaultPrevented ||
    inner.some((node) => node instanceof Element && takes(node, event.key))
  );
}

/** Whether a key press is taken, or belongs to the browser. */
export const isSpokenFor = (event: KeyboardEvent) =>
  event.ctrlKey || event.metaKey || event.altKey || isTaken(event);

/** Carries out a transport key, if the event is one. */
export function pressKey(player: Player, event: KeyboardEvent): void {
  const actions: Record<string, (() => void) | undefined> = {
    ArrowRight: () => (event.shiftKey ? player.jump(1) : player.next()),
    ArrowLeft: () => (event.shiftKey ? player.jump(-1) : player.previous()),
    Home: () => player.seek(player.track.first),
    End: () => player.seek(player.track.last),
    ' ': () => player.toggle(),
  };
  const action = actions[event.key];
  if (!action) return;
  event.preventDefault();
  action();
}

/** The arrows also step from the page itself, where they have no other use. */
export function pressIdleKey(player: Player, event: KeyboardEvent): void {
  const isIdle = event.target instanceof Element && event.target.matches('body, .moment');
  if (isIdle && !isSpokenFor(event) && event.key.startsWith('Arrow')) pressKey(player, event);
}
