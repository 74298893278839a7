/** Records a stage's steps as a film, with the motion between them, one frame at a time. */
import { flushSync } from 'svelte';
import { MOTION_MS } from '../../../figures/motion.svelte';
import type { Session } from '../../../stage/session/session.svelte';
import { FRAME_MS, gifEncoder, videoEncoder } from './encoders';
import { imageOf } from '../picture/picture';

export interface FilmOptions {
  kind: 'gif' | 'video';
  session: Session;
  /** The element that is filmed. */
  frameElement: HTMLElement;
  /** Tells the figures how far their motion has got, from 0 to 1. */
  filming: { share: number };
  steps: number[];
  holdMs: number;
  signal: AbortSignal;
  onprogress(fraction: number): void;
}

const WIDTHS = { gif: 960, video: 1280 };
const MOVING_FRAMES = Math.floor(MOTION_MS / FRAME_MS);
const POLL_MS = 10;
const ANIMATION_START_MS = 20;

/** The size of a film of a picture. A video's sides must be even. */
export function frameSizeOf(kind: FilmOptions['kind'], picture: { width: number; height: number }) {
  const width = WIDTHS[kind];
  return { width, height: 2 * Math.round((width * picture.height) / picture.width / 2) };
}

const sleep = (ms = 0) => new Promise((resolve) => setTimeout(resolve, ms));

/** Waits until the step is drawn in `frameElement`, with its formula and its fonts. */
export async function untilDrawn(session: Session, frameElement: HTMLElement, signal: AbortSignal) {
  while (
    !signal.aborted &&
    (session.source.isRecording || frameElement.querySelector('[aria-busy=true]'))
  )
    await sleep(POLL_MS);
  await document.fonts.ready;
  signal.throwIfAborted();
}

export async function recordFilm({
  kind,
  session,
  frameElement,
  filming,
  steps,
  holdMs,
  signal,
  onprogress,
}: FilmOptions) {
  /**
   * Goes to a step, and pauses every animation that this starts. Returns a function that sets how
   * far they have got, from 0 to 1.
   */
  async function goToStep(step: number) {
    flushSync(() => {
      filming.share = 0;
      session.player.seek(step);
    });
    const animations = new Set<Animation>();
    // This takes two turns, as Svelte starts a transition only once an animation of no length has
    // finished.
    for (let turn = 0; turn < 2; turn += 1) {
      for (const animation of frameElement.getAnimations({ subtree: true })) {
        const { endTime } = animation.effect?.getComputedTiming() ?? {};
        if (endTime && endTime !== Infinity) animations.add(animation);
      }
      for (const animation of animations) animation.pause();
      await sleep(ANIMATION_START_MS);
    }
    await untilDrawn(session, frameElement, signal);
    return (share: number) => {
      flushSync(() => (filming.share = share));
      for (const animation of animations) {
        if (share < 1)
          animation.currentTime = share * Number(animation.effect?.getComputedTiming().endTime);
        else animation.finish();
      }
    };
  }

  const setFirstProgress = await goToStep(steps[0]);
  setFirstProgress(1);
  const { width, height } = frameSizeOf(kind, await imageOf(frameElement));
  const canvas = new OffscreenCanvas(width, height);
  const context = canvas.getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error('This browser has no canvas to draw on.');
  const encoder = kind === 'gif' ? await gifEncoder(context) : await videoEncoder(context);
  let setProgress: (share: number) => void = () => {};
  try {
    for (const [at, step] of steps.entries()) {
      setProgress = await goToStep(step);
      // No motion leads to the first step, and the last is held twice as long.
      const firstFrame = at === 0 ? MOVING_FRAMES : 1;
      const stepHoldMs = at === steps.length - 1 ? 2 * holdMs : holdMs;
      for (let frame = firstFrame; frame <= MOVING_FRAMES; frame += 1) {
        setProgress(frame / MOVING_FRAMES);
        await sleep();
        context.drawImage(await imageOf(frameElement), 0, 0, canvas.width, canvas.height);
        signal.throwIfAborted();
        await encoder.add(frame < MOVING_FRAMES ? FRAME_MS : stepHoldMs);
        onprogress((at + frame / MOVING_FRAMES) / steps.length);
      }
    }
    return { extension: encoder.extension, file: await encoder.finish() };
  } catch (error) {
    encoder.cancel();
    throw error;
  } finally {
    setProgress(1);
  }
}
