/**
 * The wall and the speaker's window. The window calls its opener every second, so either may be
 * reloaded or started again, and they find each other.
 */
import { on } from 'svelte/events';
import * as v from 'valibot';
import { PicturesSchema } from '../../drafts/drafts';
import { PANELS } from '../../../stage/link';
import type { LectureSource } from '../file';

const ViewSchema = v.object({
  /** The slide, from 0. */
  index: v.number(),
  keys: v.optional(v.string()),
  panels: v.array(v.picklist(PANELS)),
  asked: v.optional(
    v.object({
      isHiding: v.boolean(),
      isVeiled: v.boolean(),
      question: v.optional(v.string()),
      isAnswered: v.boolean(),
    }),
  ),
  words: v.object({ unfolded: v.number(), scrolled: v.number() }),
});
/** A slide in one state. */
export type View = v.InferOutput<typeof ViewSchema>;

const BriefingSchema = v.object({
  now: ViewSchema,
  next: ViewSchema,
  isBlank: v.boolean(),
  /** What the room is being asked for. */
  answer: v.optional(v.string()),
});
export type Briefing = v.InferOutput<typeof BriefingSchema>;

const FromSpeaker = v.object({
  chalktrace: v.literal('speaker'),
  /** The showing that it follows. Each start of the wall is another. */
  showing: v.string(),
  key: v.optional(v.string()),
});
const FromWall = v.object({
  chalktrace: v.literal('wall'),
  showing: v.string(),
  source: v.optional(v.object({ markdown: v.string(), pictures: PicturesSchema })),
  /** Left out when the wall stops. */
  briefing: v.optional(BriefingSchema),
});

const CALL_EVERY_MS = 1000;
/** After this many calls with no answer, the wall is taken to be gone. */
const MOST_UNANSWERED = 3;

/** A file's origin has no name to give. */
const ownOrigin = () => (/^https?:/.test(origin) ? origin : '*');
const isOwnOrigin = (event: MessageEvent) => ownOrigin() === '*' || event.origin === origin;

/** For the wall. */
export function serveSpeaker(
  source: LectureSource,
  briefing: () => Briefing,
  onkey: (key: string) => void,
) {
  const showing = `${Math.random()}`;
  let speaker: Window | undefined;
  const send = (parts: Partial<v.InferOutput<typeof FromWall>>) =>
    speaker?.postMessage({ chalktrace: 'wall', showing, ...parts }, ownOrigin());

  const stopHearing = on(window, 'message', (event) => {
    const { data } = event;
    const sender = event.source as Window | null;
    if (!isOwnOrigin(event) || !v.is(FromSpeaker, data) || sender?.opener !== window) return;
    speaker = sender;
    if (data.key) onkey(data.key);
    else send({ briefing: briefing(), source: data.showing === showing ? undefined : source });
  });
  return {
    tell: (latest: Briefing) => send({ briefing: latest }),
    isOpen: () => !!speaker && !speaker.closed,
    open(address: string) {
      if (speaker && !speaker.closed) return speaker.focus();
      speaker = open(address, 'chalktrace-speaker', 'width=1100,height=700') ?? undefined;
    },
    stop() {
      send({});
      stopHearing();
    },
  };
}

/** For the speaker's window. `onbriefing` is given nothing while no lecture is on the wall. */
export function followWall(
  onsource: (source: LectureSource) => void,
  onbriefing: (briefing?: Briefing) => void,
) {
  let showing = '';
  let unanswered = 0;
  const send = (key?: string) =>
    window.opener?.postMessage({ chalktrace: 'speaker', showing, key }, ownOrigin());
  function call() {
    unanswered += 1;
    if (unanswered > MOST_UNANSWERED) onbriefing();
    send();
  }

  const stopHearing = on(window, 'message', (event) => {
    const { data } = event;
    if (event.source !== window.opener || !isOwnOrigin(event) || !v.is(FromWall, data)) return;
    unanswered = 0;
    if (data.source) {
      showing = data.showing;
      onsource(data.source);
    }
    if (data.showing === showing) onbriefing(data.briefing);
  });
  const timer = setInterval(call, CALL_EVERY_MS);
  call();
  return {
    press: send,
    stop() {
      clearInterval(timer);
      stopHearing();
    },
  };
}
