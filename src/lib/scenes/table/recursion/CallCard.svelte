<!-- One call of a tree, centred on the origin. Its result stands on the edge that leads up from it. -->
<script lang="ts">
  import { CARD_PADDING, LETTER_SHARE, type CallItem } from './picture';

  interface Props {
    item: CallItem;
    fontSize: number;
    height: number;
    /** The call that is pointed at has the same arguments. */
    isAlike?: boolean;
  }
  const { item, fontSize, height, isAlike = false }: Props = $props();

  const width = $derived(
    Math.max(height, item.text.length * fontSize * LETTER_SHARE + CARD_PADDING),
  );
</script>

<g class={['middle', item.state, item.kind, { focus: item.isFocus, alike: isAlike }]}>
  {#if item.kind === 'outside'}
    <!-- Its edges start at the origin, so it stands above that. -->
    <text class="label halo" y={-fontSize}>{item.text}</text>
  {:else}
    <rect
      x={-width / 2}
      y={-height / 2}
      {width}
      {height}
      rx={item.kind === 'hit' ? height / 2 : 5}
    />
    <text class="name" font-size={fontSize}>{item.text}</text>
    <!-- These two stay when they are empty, as making them anew would slow a seek. -->
    <text class="value halo strong" y={-height / 2 - 8} font-size={fontSize + 1}>{item.value}</text>
    <text class="hidden halo" y={height / 2 + 8}>{item.hidden}</text>
  {/if}
</g>

<style>
  g {
    --tone: var(--accent);
  }
  :is(.repeat, .unrun) {
    --tone: var(--tone-3);
  }
  .hit {
    --tone: var(--tone-2);
  }
  rect {
    fill: color-mix(in srgb, var(--tone) 14%, var(--surface));
    stroke: var(--tone);
    stroke-width: 1.5;
  }
  .name {
    font-family: var(--mono);
    letter-spacing: -0.02em;
  }
  .value {
    fill: var(--tone);
  }
  .hidden {
    fill: var(--muted);
    font-size: 12px;
  }
  :is(.ahead, .run) rect {
    fill: var(--surface);
    stroke-width: 1;
  }
  :is(.first.ahead, .run) rect {
    stroke: var(--edge);
  }
  :is(.ahead, .run) .name {
    fill: var(--muted);
  }
  :is(.unrun, .run) rect {
    stroke-dasharray: 3 2;
  }
  .open:not(.run) rect {
    fill: var(--highlight-wash);
  }
  .focus:not(.run) rect {
    fill: var(--highlight);
    stroke: var(--ink);
    stroke-width: 2;
  }
  .alike.middle rect {
    stroke: var(--tone-1);
    stroke-width: 3;
  }
</style>
