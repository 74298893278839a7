/**
 * The messages between the wall and the speaker's window. That window calls its opener every
 * second, so the two find each other again after either is reloaded.
 */
import { on } from 'svelte/events';
import * as v from 'valibot';
import { PicturesSchema } from '../../drafts/drafts';
import { PANELS } from '../../../stage/link';

const SlideStateSchema = v.object({
  /** The slide's index, from 0. */
  index: v.number(),
  keys: v.optional(v.string()),
  panels: v.array(v.picklist(PANELS)),
  /** A `RoomQuestion`: what the room is being asked. */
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
export type SlideState = v.InferOutput<typeof SlideStateSchema>;

const BriefingSchema = v.object({
  now: SlideStateSchema,
  next: SlideStateSchema,
  isBlank: v.boolean(),
  /** The answer that the room is being asked for. */
  answer: v.optional(v.string()),
});
/** What the speaker is shown: the slide as it is now, and as the next click leaves it. */
export type Briefing = v.InferOutput<typeof BriefingSchema>;

const FromSpeakerSchema = v.object({
  chalktrace: v.literal('speaker'),
  /** The id of the presentation that the window follows. Each start of the wall has a new id. */
  showing: v.string(),
  key: v.optional(v.string()),
});
const WallSourceSchema = v.object({
  markdown: v.string(),
  pictures: PicturesSchema,
  files: v.optional(v.record(v.string(), v.string())),
  /** For an editorial: the id of its scene. */
  sceneId: v.optional(v.string()),
});
/** The text that is on the wall. */
export type WallSource = v.InferOutput<typeof WallSourceSchema>;

const FromWallSchema = v.object({
  chalktrace: v.literal('wall'),
  showing: v.string(),
  source: v.optional(WallSourceSchema),
  /** The briefing is left out when the wall stops. */
  briefing: v.optional(BriefingSchema),
});

const CALL_EVERY_MS = 1000;
/** After this many calls with no answer, the wall is taken to be gone. */
const MOST_UNANSWERED = 3;

/** The origin to post to. A local file's origin has no name, so any origin is allowed there. */
const ownOrigin = () => (/^https?:/.test(origin) ? origin : '*');
const isOwnOrigin = (event: MessageEvent) => ownOrigin() === '*' || event.origin === origin;

/** The wall's end: answers the calls of the speaker's window, and passes its keys to `onkey`. */
export function serveSpeaker(
  source: WallSource,
  briefing: () => Briefing,
  onkey: (key: string) => void,
) {
  const showing = `${Math.random()}`;
  let speaker: Window | undefined;
  const send = (parts: Partial<v.InferOutput<typeof FromWallSchema>>) =>
    speaker?.postMessage({ chalktrace: 'wall', showing, ...parts }, ownOrigin());

  const stopListening = on(window, 'message', (event) => {
    const { data } = event;
    const sender = event.source as Window | null;
    if (!isOwnOrigin(event) || !v.is(FromSpeakerSchema, data) || sender?.opener !== window) return;
    speaker = sender;
    if (data.key) onkey(data.key);
    else send({ briefing: briefing(), source: data.showing === showing ? undefined : source });
  });
  return {
    sendBriefing: (latest: Briefing) => send({ briefing: latest }),
    isOpen: () => !!speaker && !speaker.closed,
    open(address: string) {
      if (speaker && !speaker.closed) return speaker.focus();
      speaker = open(address, 'chalktrace-speaker', 'width=1100,height=700') ?? undefined;
    },
    stop() {
      send({});
      stopListening();
    },
  };
}

/** The speaker's end. `onbriefing` is called with undefined while no lecture is on the wall. */
export function followWall(
  onsource: (source: WallSource) => void,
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

  const stopListening = on(window, 'message', (event) => {
    const { data } = event;
    if (event.source !== window.opener || !isOwnOrigin(event) || !v.is(FromWallSchema, data))
      return;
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
      stopListening();
    },
  };
}
