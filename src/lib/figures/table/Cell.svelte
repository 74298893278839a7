<!-- One readable cell, centred on the origin. -->
<script lang="ts">
  import type { CellFace, CellState } from './cell-face';
  import { EMPTY } from './look';

  interface Props {
    cell: CellState;
    face: CellFace;
    /** The cell is under the pointer or the keyboard's cursor. */
    isMarked: boolean;
  }
  const { cell, face, isMarked }: Props = $props();
</script>

<rect
  class={[
    'box',
    cell.look.tone && `read tone-${cell.look.tone}`,
    {
      empty: cell.warmth === EMPTY,
      wrong: cell.look.isWrong,
      waiting: cell.look.isWaiting,
      faded: cell.look.isFaded,
      unstored: cell.look.isUnstored,
      picked: cell.look.isPicked,
      focus: cell.isFocus,
    },
  ]}
  style:--warmth={face.shade}
  x={-cell.width / 2}
  y={-cell.height / 2}
  width={cell.width}
  height={cell.height}
  rx={face.cornerRadius}
/>

{#if cell.look.mapSign && cell.width >= 30 + 0.56 * face.fontSize * face.top.length}
  <text class="strong" x={4 - cell.width / 2} font-size={Math.max(15, face.fontSize)}>
    {cell.look.mapSign}
  </text>
{/if}
{#if face.hasLabel}
  <text class="index" x={4 - cell.width / 2} y={9 - cell.height / 2}>{cell.look.label}</text>
{/if}
<g
  class={[
    'value middle',
    {
      strong: cell.isFocus,
      lands: cell.isFocus && (cell.look.value ?? cell.look.text),
      faint: face.isFaint,
    },
  ]}
  font-size={face.fontSize}
  transform={face.hasLabel ? 'translate(0 5)' : undefined}
>
  <text y={face.bottom ? -face.fontSize * 0.58 : 0}>{face.top}</text>
  {#if face.isFraction}
    <rect
      x={-face.top.length * face.fontSize * 0.27 - 2}
      y="-0.5"
      width={face.top.length * face.fontSize * 0.54 + 4}
      height="1.2"
    />
  {/if}
  {#if face.bottom}<text y={face.fontSize * 0.6}>{face.bottom}</text>{/if}
</g>
{#if isMarked}
  <rect
    class="cursor"
    x={-cell.width / 2 - 2}
    y={-cell.height / 2 - 2}
    width={cell.width + 4}
    height={cell.height + 4}
    rx="8"
  />
{/if}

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
  .cursor {
    fill: none;
    stroke: var(--accent);
    stroke-dasharray: 5 3;
    stroke-width: 2.5;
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
