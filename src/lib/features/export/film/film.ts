/** Shoots a stage's steps, with the motion between them, one frame at a time. */
import { flushSync } from 'svelte';
import { MOTION_MS } from '../../../figures/motion.svelte';
import type { Session } from '../../../stage/session/session.svelte';
import { FRAME_MS, gifEncoder, videoEncoder } from './encoders';
import { imageOf } from '../picture/picture';

export interface Shoot {
  kind: 'gif' | 'video';
  session: Session;
  /** What is filmed, and how far its figures are told that their motion has got. */
  reel: HTMLElement;
  filming: { share: number };
  steps: number[];
  holdMs: number;
  signal: AbortSignal;
  onprogress(fraction: number): void;
}

const WIDTHS = { gif: 960, video: 1280 };
const MOVING_FRAMES = Math.floor(MOTION_MS / FRAME_MS);

/** The size of a film of a picture. A video's sides must be even. */
export function frameSizeOf(kind: Shoot['kind'], picture: { width: number; height: number }) {
  const width = WIDTHS[kind];
  return { width, height: 2 * Math.round((width * picture.height) / picture.width / 2) };
}

const pause = (ms = 0) => new Promise((resume) => setTimeout(resume, ms));

/** Until the step is on the reel, with its formula and its fonts. */
export async function untilSet(session: Session, reel: HTMLElement, signal: AbortSignal) {
  while (!signal.aborted && (session.source.isRecording || reel.querySelector('[aria-busy=true]')))
    await pause(10);
  await document.fonts.ready;
  signal.throwIfAborted();
}

export async function shoot({
  kind,
  session,
  reel,
  filming,
  steps,
  holdMs,
  signal,
  onprogress,
}: Shoot) {
  /** Goes to a step, and holds all that starts to move at its beginning. */
  async function cutTo(step: number) {
    flushSync(() => {
      filming.share = 0;
      session.player.seek(step);
    });
    const held = new Set<Animation>();
    // Svelte starts a transition only once an animation of no length has finished.
    for (let turn = 0; turn < 2; turn += 1) {
      for (const one of reel.getAnimations({ subtree: true })) {
        const { endTime } = one.effect?.getComputedTiming() ?? {};
        if (endTime && endTime !== Infinity) held.add(one);
      }
      for (const one of held) one.pause();
      await pause(20);
    }
    await untilSet(session, reel, signal);
    return (share: number) => {
      flushSync(() => (filming.share = share));
      for (const one of held) {
        if (share < 1) one.currentTime = share * Number(one.effect?.getComputedTiming().endTime);
        else one.finish();
      }
    };
  }

  (await cutTo(steps[0]))(1);
  const { width, height } = frameSizeOf(kind, await imageOf(reel));
  const canvas = new OffscreenCanvas(width, height);
  const context = canvas.getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error('This browser has no canvas to draw on.');
  const encoder = await (kind === 'gif' ? gifEncoder : videoEncoder)(context);
  let moveTo: (share: number) => void = () => {};
  try {
    for (const [at, step] of steps.entries()) {
      moveTo = await cutTo(step);
      for (let frame = at === 0 ? MOVING_FRAMES : 1; frame <= MOVING_FRAMES; frame += 1) {
        moveTo(frame / MOVING_FRAMES);
        await pause();
        context.drawImage(await imageOf(reel), 0, 0, canvas.width, canvas.height);
        signal.throwIfAborted();
        await encoder.add(
          frame < MOVING_FRAMES ? FRAME_MS : holdMs * (at === steps.length - 1 ? 2 : 1),
        );
        onprogress((at + frame / MOVING_FRAMES) / steps.length);
      }
    }
    return { extension: encoder.extension, file: await encoder.finish() };
  } catch (error) {
    encoder.cancel();
    throw error;
  } finally {
    moveTo(1);
  }
}
