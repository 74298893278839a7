<!-- One readable cell, centred on the origin. -->
<script lang="ts">
  import { clamp, decimal, spell } from '../../base/numbers';
  import { EMPTY, type CellLook } from './look';

  interface Props {
    look: CellLook;
    /** From 0 to 1, or `EMPTY`. */
    warmth: number;
    width: number;
    height: number;
    isFocus: boolean;
  }
  const { look, warmth, width, height, isFocus }: Props = $props();

  const hasLabel = $derived(look.label !== undefined && height >= 34);
  /** The largest font size at which a usual value fits across the cell. */
  const largestFont = $derived(
    look.text ? (width - 6) / (0.56 * Math.max(3, look.text.usual)) : width * 0.24,
  );
  /** The value only stands in until the cell is worked out. */
  const isInitial = $derived(!!look.text && warmth === EMPTY && !isFocus && !look.tone);
  const size = $derived(clamp(Math.min(height * 0.36, largestFont), 12.5, isInitial ? 13 : 24));
  /** There is room to write a fraction's top over its bottom. */
  const canStack = $derived(height >= (hasLabel ? 56 : 40) && !look.text);
  const text = $derived.by(() => {
    const room = Math.floor((width - 4) / (size * 0.51));
    if (!look.value) return look.text?.fit(room) ?? look.sign ?? '';
    const places = clamp(room - decimal(look.value.value, 0).length - 1, 0, 3);
    return spell(look.value, canStack ? 2 * Math.min(room, 7) : room, places);
  });
  const [top, bottom] = $derived(canStack ? text.split('/') : [text]);
  const { tone } = $derived(look);
</script>

<rect
  class={[
    'box',
    tone && `tone-${tone}`,
    {
      empty: warmth === EMPTY,
      wrong: look.isWrong,
      waiting: look.isWaiting,
      faded: look.isFaded,
      unstored: look.isUnstored,
      read: tone,
      picked: look.isPicked,
      focus: isFocus,
    },
  ]}
  style:--warmth={Math.max(warmth, 0).toFixed(1)}
  x={-width / 2}
  y={-height / 2}
  {width}
  {height}
  rx={Math.min(7, height / 5)}
/>

{#if hasLabel}<text class="index" x={4 - width / 2} y={9 - height / 2}>{look.label}</text>{/if}
<g
  class={[
    'value middle',
    {
      strong: isFocus,
      lands: isFocus && (look.value ?? look.text),
      faint: isInitial || (look.isFaded && !isFocus && !tone),
    },
  ]}
  font-size={size}
  transform={hasLabel ? 'translate(0 5)' : undefined}
>
  <text y={bottom ? -size * 0.58 : 0}>{top}</text>
  {#if bottom}
    <rect
      x={-top.length * size * 0.27 - 2}
      y="-0.5"
      width={top.length * size * 0.54 + 4}
      height="1.2"
    />
    <text y={size * 0.6}>{bottom}</text>
  {/if}
</g>

<style>
  .box {
    fill: color-mix(in srgb, var(--heat) calc(10% + 32% * var(--warmth)), var(--surface));
    stroke: transparent;
    stroke-width: 2;
    transition-duration: var(--motion);
    transition-property: fill, stroke;
  }
  .empty {
    fill: var(--surface);
    stroke: var(--line);
    stroke-width: 1.25;
  }
  .faded:not(.empty) {
    fill: color-mix(in srgb, var(--heat) calc(4% + 14% * var(--warmth)), var(--surface));
  }
  .unstored {
    fill: var(--surface);
    stroke: var(--muted);
    stroke-dasharray: 2 3;
    stroke-width: 1.25;
  }
  .faint,
  .index {
    fill: var(--muted);
  }
  .index {
    font-size: 12px;
  }
  .wrong {
    fill: color-mix(in srgb, var(--bad) calc(14% + 22% * var(--warmth)), var(--surface));
    stroke: var(--bad);
    stroke-dasharray: 4 3;
    stroke-width: 1.25;
  }
  .waiting {
    fill: var(--highlight-wash);
    stroke: var(--gold-side);
    stroke-dasharray: 5 3;
    stroke-width: 1.5;
  }
  .box.read {
    stroke: var(--tone);
    stroke-width: 2;
  }
  .box.picked {
    stroke: var(--accent);
    stroke-width: 4;
  }
  .box.box.focus {
    fill: var(--highlight);
    stroke: var(--ink);
    stroke-width: 2;
  }
  .box.box.focus.wrong {
    fill: color-mix(in srgb, var(--bad) 40%, var(--surface));
  }
  .lands {
    animation: land var(--motion) var(--ease);
  }
  @keyframes land {
    from {
      opacity: 0;
      transform: scale(1.8);
    }
  }
</style>
