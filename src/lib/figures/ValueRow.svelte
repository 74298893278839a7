<!-- A row of numbered boxes, wrapped to fit. Of a row too long for that, the part around the focus. -->
<script lang="ts" module>
  export interface Boxed {
    /** Nothing while it is still empty. */
    text?: string;
    look?: 'lost' | 'read' | 'focus';
  }
</script>

<script lang="ts">
  import type { Snippet } from 'svelte';
  import { clamp, range } from '../base/numbers';
  import { at, type Box, type Point } from './geometry';
  import Pane from './Pane.svelte';
  import { pointable } from './pointable';

  interface Props {
    box: Box;
    title: string;
    length: number;
    boxOf(index: number): Boxed;
    focus: number;
    /** Lines hold a multiple of this where they can, so that a pattern lines up. */
    period?: number;
    /** The least width of a box, in px. */
    narrowest?: number;
    /** Keeps to one line, with this much room under it for the overlay, in px. */
    below?: number;
    /** The box under the pointer, or last tapped. */
    pointed?: number;
    onpoint?(index?: number): void;
    onactivate?(index: number): void;
    /** Is given the middle of each box's lower edge, and the distance between boxes. */
    overlay?: Snippet<[placeOf: (index: number) => Point | undefined, pitch: number]>;
  }
  const {
    box,
    title,
    length,
    boxOf,
    focus,
    period = 1,
    narrowest = 24,
    below,
    pointed,
    onpoint,
    onactivate,
    overlay,
  }: Props = $props();

  const TITLE = 18;
  const NUMBER = 16;
  const LOWEST = 36;
  const room = $derived(box.height - TITLE - (below ?? 0));
  const mostLines = $derived(below === undefined ? Math.max(1, Math.floor(room / LOWEST)) : 1);
  const mostColumns = $derived(
    Math.floor((box.width - 4) / Math.max(narrowest, 8 * String(length - 1).length + 4)),
  );
  const columns = $derived.by(() => {
    const sizeWith = (count: number) =>
      Math.min(box.width / count, room / Math.ceil(length / count) - NUMBER);
    const all = range(1, Math.min(length, mostColumns));
    const aligned = all.filter((count) => count % period === 0);
    const counts = aligned.length > 0 ? aligned : all;
    const whole = counts.filter((count) => count * mostLines >= length);
    return whole.reduce(
      (best, count) => (sizeWith(count) > sizeWith(best) ? count : best),
      counts[counts.length - 1],
    );
  });
  const lines = $derived(Math.min(mostLines, Math.ceil(length / columns)));
  /** The focus stays late in what is shown, since a value reads those before it. */
  const first = $derived(
    lines === 1
      ? clamp(focus + 2 - columns, 0, length - columns)
      : columns *
          clamp(Math.floor(focus / columns) + 1 - lines, 0, Math.ceil(length / columns) - lines),
  );
  const shown = $derived(range(first, Math.min(length, first + lines * columns) - 1));
  const pitchX = $derived(Math.min(110, (box.width - 4) / columns));
  const pitchY = $derived(Math.min(110, room / lines));
  const tall = $derived(Math.min(pitchY - NUMBER - 3, pitchX));
  const top = $derived((room - lines * pitchY) / 2);
  const cornerOf = (index: number): Point => ({
    x: box.width / 2 + (((index - first) % columns) - (columns - 1) / 2) * pitchX,
    y: top + TITLE + Math.floor((index - first) / columns) * pitchY,
  });
  function placeOf(index: number): Point | undefined {
    const { x, y } = cornerOf(index);
    return shown.includes(index) ? { x, y: y + NUMBER + tall } : undefined;
  }
  const spoken = $derived(
    shown.map((index) => `${index}: ${boxOf(index).text ?? 'empty'}`).join('; '),
  );
</script>

<Pane {box} label="{title}. {spoken}">
  <text class="label middle" x={box.width / 2} y={top + 8}>{title}</text>
  {#each shown as index (index)}
    {const { x, y } = $derived(cornerOf(index))}
    {const { text, look } = $derived(boxOf(index))}
    <g
      class={[
        'moves middle',
        look,
        { filled: text && text !== '?', pointed: index === pointed, active: onpoint },
      ]}
      style:transform={at(x, y)}
      data-box={index}
      {...onpoint &&
        pointable({
          isPointed: () => pointed === index,
          point: (isOn) => onpoint(isOn ? index : undefined),
          activate: () => onactivate?.(index),
        })}
    >
      <text class="number" y="8">{index}</text>
      <rect x={2 - pitchX / 2} y={NUMBER} width={pitchX - 4} height={tall} rx="6" />
      <text
        class="strong"
        y={NUMBER + tall / 2}
        font-size={clamp(
          Math.min(tall * 0.5, (1.7 * pitchX) / Math.max(3, text?.length ?? 0)),
          12,
          26,
        )}
      >
        {text}
      </text>
    </g>
  {/each}
  {@render overlay?.(placeOf, pitchX)}
</Pane>

<style>
  .active {
    cursor: pointer;
  }
  .number {
    fill: var(--muted);
    font-size: 12px;
  }
  rect {
    fill: var(--surface);
    stroke: var(--line);
    transition: fill var(--motion);
  }
  .filled rect {
    fill: color-mix(in srgb, var(--heat) 28%, var(--surface));
  }
  .lost rect {
    fill: var(--wash);
  }
  .read rect {
    stroke: var(--accent);
    stroke-width: 3;
  }
  .focus rect {
    fill: var(--highlight);
    stroke: var(--ink);
    stroke-width: 2;
  }
  .pointed rect {
    stroke: var(--accent);
    stroke-dasharray: 5 3;
    stroke-width: 2.5;
  }
</style>
