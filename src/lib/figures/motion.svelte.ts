import { getContext, setContext, untrack } from 'svelte';
import { cubicInOut } from 'svelte/easing';
import { prefersReducedMotion, Tween } from 'svelte/motion';
import type { Point } from './geometry';
import { getLeaping } from './recycled.svelte';

/** The same as `--motion`, for what CSS cannot ease. */
export const MOTION_MS = 420;

const duration = () => (prefersReducedMotion.current ? 0 : MOTION_MS);

/** An `out:` transition for something taken away by a move. */
export const vanish = (_: Element, isOn = true) => ({
  duration: isOn ? duration() : 0,
  css: (left: number) => `opacity: ${left}`,
});

/** A film is shot frame by frame, so it tells the figures how far a step's motion has got, from 0 to 1. */
export interface Filming {
  readonly share: number;
}
const FILMING = Symbol('filming');
export const setFilming = (filming: Filming) => setContext(FILMING, filming);
export const getFilming = () => getContext<Filming | undefined>(FILMING);

type Interpolate<Value> = (from: Value, to: Value) => (share: number) => Value;

function filmed<Value>(filming: Filming, target: () => Value, interpolate?: Interpolate<Value>) {
  let rested = untrack(target);
  const between: Interpolate<Value> =
    interpolate ??
    ((from, to) => (share) => (Number(from) + (Number(to) - Number(from)) * share) as Value);
  const current = $derived.by(() => {
    if (filming.share >= 1) rested = target();
    return filming.share >= 1 ? rested : between(rested, target())(cubicInOut(filming.share));
  });
  return {
    get current() {
      return current;
    },
  };
}

/** Follows a value, easing to each new one. */
export function eased<Value>(
  target: () => Value,
  interpolate?: Interpolate<Value>,
): { readonly current: Value } {
  const filming = getFilming();
  if (filming) return filmed(filming, target, interpolate);
  const isLeaping = getLeaping();
  const tween = new Tween(untrack(target), { easing: cubicInOut, interpolate });
  $effect.pre(() => {
    const value = target();
    untrack(() => {
      if (value === tween.target) return;
      tween.set(value, { duration: isLeaping?.() ? 0 : duration() });
    });
  });
  // An easing in flight would otherwise keep its clock running after the figure has gone.
  $effect(() => () => void tween.set(tween.target, { duration: 0 }));
  return tween;
}

/**
 * Eases keyed points, for lines whose ends must stay on things that travel.
 * Returns where a key is now; a new key is at its place at once.
 */
export function gliding<Key>(targets: () => Map<Key, Point>): (key: Key) => Point {
  const points = eased(targets, (from, to) => (share) => {
    const mix = (start: number, end: number) => start + (end - start) * share;
    return new Map(
      [...to].map(([key, end]) => {
        const start = from.get(key) ?? end;
        return [key, { x: mix(start.x, end.x), y: mix(start.y, end.y) }];
      }),
    );
  });
  return (key) => points.current.get(key) ?? targets().get(key) ?? { x: 0, y: 0 };
}
