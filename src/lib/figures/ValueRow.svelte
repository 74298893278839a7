<!-- A row of numbered boxes, wrapped to fit. If the row is too long, only the part around the focus shows. -->
<script lang="ts" module>
  export interface ValueBox {
    /** An empty box has no text. */
    text?: string;
    look?: 'plain' | 'read' | 'focus';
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
    boxOf(index: number): ValueBox;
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
    /** The overlay is given the middle of each box's lower edge, and the distance between boxes. */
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

  const TITLE_HEIGHT = 18;
  const NUMBER_HEIGHT = 16;
  const LEAST_LINE_HEIGHT = 36;
  const room = $derived(box.height - TITLE_HEIGHT - (below ?? 0));
  const mostLines = $derived(
    below === undefined ? Math.max(1, Math.floor(room / LEAST_LINE_HEIGHT)) : 1,
  );
  const mostColumns = $derived(
    Math.floor((box.width - 4) / Math.max(narrowest, 8 * String(length - 1).length + 4)),
  );
  const columns = $derived.by(() => {
    const sizeWith = (count: number) =>
      Math.min(box.width / count, room / Math.ceil(length / count) - NUMBER_HEIGHT);
    const all = range(1, Math.min(length, mostColumns));
    const aligned = all.filter((count) => count % period === 0);
    const counts = aligned.length > 0 ? aligned : all;
    const countsThatFit = counts.filter((count) => count * mostLines >= length);
    return countsThatFit.reduce(
      (best, count) => (sizeWith(count) > sizeWith(best) ? count : best),
      counts[counts.length - 1],
    );
  });
  const lineCount = $derived(Math.min(mostLines, Math.ceil(length / columns)));
  /**
   * The index of the first box shown. The focus stays near the end, as a value reads those before
   * it.
   */
  const firstIndex = $derived.by(() => {
    if (lineCount === 1) return clamp(focus + 2 - columns, 0, length - columns);
    const firstLine = clamp(
      Math.floor(focus / columns) + 1 - lineCount,
      0,
      Math.ceil(length / columns) - lineCount,
    );
    return firstLine * columns;
  });
  const visibleIndexes = $derived(
    range(firstIndex, Math.min(length, firstIndex + lineCount * columns) - 1),
  );
  const pitchX = $derived(Math.min(110, (box.width - 4) / columns));
  const pitchY = $derived(Math.min(110, room / lineCount));
  const boxHeight = $derived(Math.min(pitchY - NUMBER_HEIGHT - 3, pitchX));
  const top = $derived((room - lineCount * pitchY) / 2);
  const topMiddleOf = (index: number): Point => ({
    x: box.width / 2 + (((index - firstIndex) % columns) - (columns - 1) / 2) * pitchX,
    y: top + TITLE_HEIGHT + Math.floor((index - firstIndex) / columns) * pitchY,
  });
  function placeOf(index: number): Point | undefined {
    const { x, y } = topMiddleOf(index);
    return visibleIndexes.includes(index) ? { x, y: y + NUMBER_HEIGHT + boxHeight } : undefined;
  }
  const description = $derived(
    visibleIndexes.map((index) => `${index}: ${boxOf(index).text ?? 'empty'}`).join('; '),
  );
</script>

<Pane {box} label="{title}. {description}">
  <text class="label middle" x={box.width / 2} y={top + 8}>{title}</text>
  {#each visibleIndexes as index (index)}
    {const { x, y } = $derived(topMiddleOf(index))}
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
      <rect x={2 - pitchX / 2} y={NUMBER_HEIGHT} width={pitchX - 4} height={boxHeight} rx="6" />
      <text
        class="strong"
        y={NUMBER_HEIGHT + boxHeight / 2}
        font-size={clamp(
          Math.min(boxHeight * 0.5, (1.7 * pitchX) / Math.max(3, text?.length ?? 0)),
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
  .plain rect {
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
