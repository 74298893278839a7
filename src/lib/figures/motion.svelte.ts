import { getContext, setContext, untrack } from 'svelte';
import { cubicInOut } from 'svelte/easing';
import { prefersReducedMotion, Tween } from 'svelte/motion';
import type { TransitionConfig } from 'svelte/transition';
import type { Point } from './geometry';
import { getLeaping } from './recycled.svelte';

/** The same duration as `--motion` in CSS, for values that CSS cannot ease. */
export const MOTION_MS = 420;

const duration = () => (prefersReducedMotion.current ? 0 : MOTION_MS);

/** An `out:` transition for something taken away by a move. */
export function vanish(_: Element, isOn = true): TransitionConfig {
  // Given any `css`, Svelte would start an animation, even one that takes no time.
  if (!isOn) return {};
  return { duration: duration(), css: (opacity) => `opacity: ${opacity}` };
}

/** A film is shot frame by frame, so it tells the figures how far a step's motion has got, from 0 to 1. */
export interface FilmProgress {
  readonly share: number;
}
const FILMING = Symbol('filming');
export const setFilming = (filming: FilmProgress) => setContext(FILMING, filming);
export const getFilming = () => getContext<FilmProgress | undefined>(FILMING);

type Interpolate<Value> = (from: Value, to: Value) => (share: number) => Value;

/** Eases a value by the film's progress through a step, and not by the clock. */
function easedByFilm<Value>(
  filming: FilmProgress,
  target: () => Value,
  interpolate?: Interpolate<Value>,
) {
  let restingValue = untrack(target);
  const between: Interpolate<Value> =
    interpolate ??
    ((from, to) => (share) => (Number(from) + (Number(to) - Number(from)) * share) as Value);
  const current = $derived.by(() => {
    if (filming.share >= 1) {
      restingValue = target();
      return restingValue;
    }
    return between(restingValue, target())(cubicInOut(filming.share));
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
  if (filming) return easedByFilm(filming, target, interpolate);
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
  $effect(() => {
    return () => {
      tween.set(tween.target, { duration: 0 });
    };
  });
  return tween;
}

/**
 * Eases keyed points, so that the ends of lines stay on things that move. Returns a function that
 * gives a key's current point. A new key starts at its target.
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
