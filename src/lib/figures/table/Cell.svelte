<!-- One readable cell, centred on the origin. -->
<script lang="ts">
  import { clamp, decimal, spell } from '../../trace/numbers';
  import { EMPTY, type CellLook } from './look';

  interface Props {
    look: CellLook;
    warmth: number;
    width: number;
    height: number;
    isFocus: boolean;
  }
  const { look, warmth, width, height, isFocus }: Props = $props();

  const size = $derived(clamp(Math.min(height * 0.36, width * 0.24), 12.5, 24));
  const canStack = $derived(height >= 40);
  const text = $derived.by(() => {
    if (!look.value) return look.sign ?? '';
    const room = Math.floor((width - 4) / (size * 0.51));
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

<g class={['value middle', { strong: isFocus, lands: isFocus && look.value }]} font-size={size}>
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
    /* Not the shorthand, which with a variable in it is parsed again for each of its parts. */
    transition-duration: var(--motion);
    transition-property: fill, stroke;
  }
  .empty {
    fill: var(--surface);
    stroke: var(--line);
    stroke-width: 1.25;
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
  .read {
    stroke: var(--tone);
    stroke-width: 2;
  }
  .picked {
    stroke: var(--accent);
    stroke-width: 4;
  }
  .focus {
    fill: var(--highlight);
    stroke: var(--ink);
    stroke-width: 2;
  }
  .focus.wrong {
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
