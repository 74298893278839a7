import type { Player } from './player.svelte';

const SELECT_KEYS = /^(Arrow\w+|Home|End|Enter| )$/;

/** Whether an element has its own use for a key. */
function usesKey(element: Element, key: string): boolean {
  if (element.matches('dialog')) return true;
  // A clicker must work wherever the focus is.
  if (/^(Page\w+|Tab)$/.test(key)) return false;
  if (element.matches('select')) return SELECT_KEYS.test(key);
  if (element.matches('input[type=number]')) return !/^[^\d]$/.test(key);
  if (element.matches('input[type=range]')) return /^Arrow(Up|Down)$/.test(key);
  if (element.matches('input, textarea, [contenteditable]')) return key !== 'Escape';
  return element.matches('button, a, summary') && (key === ' ' || key === 'Enter');
}

/**
 * Whether a key press has been handled, or belongs to a control or dialog inside the listening
 * element.
 */
export function isKeyHandled(event: KeyboardEvent): boolean {
  const path = event.composedPath();
  const innerNodes = event.currentTarget ? path.slice(0, path.indexOf(event.currentTarget)) : path;
  return (
    event.defaultPrevented ||
    innerNodes.some((node) => node instanceof Element && usesKey(node, event.key))
  );
}

/** Whether a key press is not free for a shortcut: it is handled elsewhere, or is the browser's. */
export const isKeyReserved = (event: KeyboardEvent) =>
  event.ctrlKey || event.metaKey || event.altKey || isKeyHandled(event);

/** Moves the player, if the key is one of its shortcuts. */
export function handlePlayerKey(player: Player, event: KeyboardEvent): void {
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

/** Lets the arrow keys move the player while the focus is on the page itself, or on a phrase. */
export function handlePageKey(player: Player, event: KeyboardEvent): void {
  const isOnPage = event.target instanceof Element && event.target.matches('body, .moment');
  if (isOnPage && !isKeyReserved(event) && event.key.startsWith('Arrow'))
    handlePlayerKey(player, event);
}
