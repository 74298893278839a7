import type { RevealApi, RevealPlugin } from 'reveal.js';

/**
 * The wall handles keys, touches and the address itself, so reveal.js only turns the slides and
 * gives the overview.
 */
const SETTINGS = {
  embedded: true,
  margin: 0,
  minScale: 1,
  maxScale: 1,
  center: false,
  keyboard: false,
  touch: false,
  hash: false,
  respondToHashChanges: false,
  postMessage: false,
  controls: false,
  progress: false,
  transition: 'none',
  scrollActivationWidth: 0,
  hideInactiveCursor: false,
} as const;

/**
 * As it starts, reveal.js lays the address's query over its settings, and has no way to turn that off.
 * A link could then name a picture or a script for it to fetch. So it is shown an address with no query.
 */
function withoutQuery<Result>(start: () => Result): Result {
  if (!location.search) return start();
  const { href, pathname, hash } = location;
  history.replaceState(history.state, '', pathname + hash);
  try {
    return start();
  } finally {
    history.replaceState(history.state, '', href);
  }
}

export async function openReveal(root: HTMLElement, plugin: RevealPlugin): Promise<RevealApi> {
  // reveal.js is imported only here, as it needs a window as soon as it is loaded.
  const { default: Reveal } = await import('reveal.js');
  const size = { width: root.offsetWidth, height: root.offsetHeight };
  const deck = new Reveal(root, { ...SETTINGS, ...size, plugins: [plugin] });
  await withoutQuery(() => deck.initialize());
  return deck;
}
