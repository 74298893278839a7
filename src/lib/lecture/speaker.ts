/**
 * reveal.js's speaker view shows the deck's own address in two frames. Ours are mirrors: the deck
 * tells them what to show, and they pass the speaker's keys back.
 */
import * as v from 'valibot';

const Shown = v.object({
  source: v.string(),
  keys: v.optional(v.string()),
  panels: v.array(v.string()),
});
/** A slide's Markdown, and its stage's state. */
export type Shown = v.InferOutput<typeof Shown>;

const FromMirror = v.object({
  chalktrace: v.picklist(['now', 'next']),
  key: v.optional(v.string()),
});
const FromDeck = v.object({ chalktrace: Shown });
const FromSpeaker = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ method: v.literal('triggerKey'), args: v.tuple([v.number()]) }),
);

const NAMED: Record<number, string> = {
  32: ' ',
  33: 'pageup',
  34: 'pagedown',
  37: 'arrowleft',
  39: 'arrowright',
  190: '.',
};

export const isMirror = () =>
  new URLSearchParams(location.search).has('receiver') && !!parent.opener;

/** For the deck. Gives a function that tells the mirrors, and one that stops listening. */
export function serveMirrors(
  shown: () => Record<'now' | 'next', Shown>,
  onkey: (key: string) => void,
) {
  const mirrors = new Map<'now' | 'next', Window>();
  function tell() {
    for (const [role, mirror] of mirrors) mirror.postMessage({ chalktrace: shown()[role] }, '*');
  }
  function onmessage({ data, source }: MessageEvent) {
    const mirror = source as Window | null;
    if (!v.is(FromMirror, data) || mirror?.parent.opener !== window) return;
    mirrors.set(data.chalktrace, mirror);
    if (data.key) onkey(data.key);
    else tell();
  }
  addEventListener('message', onmessage);
  return { tell, stop: () => removeEventListener('message', onmessage) };
}

/** For a mirror. Gives a function that stops listening. */
export function joinDeck(onshow: (shown: Shown) => void): () => void {
  const deck: Window = parent.opener;
  const role = new URLSearchParams(location.search).has('postMessageEvents') ? 'now' : 'next';
  const say = (key?: string) => deck.postMessage({ chalktrace: role, key }, '*');
  function onmessage({ data, source }: MessageEvent) {
    if (source === deck && v.is(FromDeck, data)) onshow(data.chalktrace);
    const { success, output } = v.safeParse(FromSpeaker, data);
    if (source === parent && success)
      say(NAMED[output.args[0]] ?? String.fromCharCode(output.args[0]).toLowerCase());
  }
  const onkeydown = ({ key }: KeyboardEvent) => say(key.toLowerCase());
  addEventListener('message', onmessage);
  addEventListener('keydown', onkeydown);
  parent.postMessage(JSON.stringify({ namespace: 'reveal', eventName: 'ready' }), '*');
  say();
  return () => {
    removeEventListener('message', onmessage);
    removeEventListener('keydown', onkeydown);
  };
}
