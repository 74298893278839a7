<!-- One node of a tree, centred on the origin. -->
<script lang="ts">
  import { grouped } from '../../base/numbers';
  import { counted } from '../../trace/numbers';
  import type { TreeItem } from './item';

  interface Props {
    item: TreeItem;
    radius: number;
    noun: string;
    glyph?: string;
    isLit: boolean;
    /** Whether the node's neighbours leave no room beside it, so that its tag goes on top. */
    isTight: boolean;
    depth: number;
  }
  const { item, radius, noun, glyph, isLit, isTight, depth }: Props = $props();

  const { id, fold, look, note, vertex } = $derived(item);
  const badge = $derived(item.badge ?? (radius >= 8 ? vertex?.toString() : undefined));
  const isOutcomeOnTop = $derived(item.outcome !== undefined && isTight);
  const fontSize = $derived(Math.max(12, radius * (badge && badge.length > 2 ? 0.7 : 1)));
  const foldRadius = $derived(Math.max(radius, 9));
  const halfWidth = $derived(Math.max(radius, (badge?.length ?? 0) * fontSize * 0.27 + 3));
  const outcomeSize = $derived(Math.max(15, radius * 0.95));
  const outcomePlace = $derived.by(() => {
    if (isTight) return undefined;
    // Small nodes are in close rows, so their tags go right and left in turn.
    if (radius < 8) return `translate(${(depth % 2 ? 1 : -1) * (radius + outcomeSize / 2)})`;
    return `translate(${radius * 0.6 + outcomeSize / 2} ${-radius * 0.6})`;
  });
</script>

<g class={['middle', look, { lit: isLit }]}>
  {#if fold?.kind === 'outside'}
    <text class="label halo">⋯ {counted(fold.count, `more ${noun}`)} ⋯</text>
  {:else if fold?.kind === 'run'}
    <path class="body" d="M0 {-foldRadius}L{foldRadius + 7} {foldRadius}H{-foldRadius - 7}z" />
    <text class="halo small" y={foldRadius * 0.4}>{grouped(fold.count)}</text>
  {:else if fold}
    {const foldWidth = $derived(Math.max(34, grouped(fold.count).length * 6.2 + 8))}
    <rect
      class="body"
      x={-foldWidth / 2}
      y={-foldRadius}
      width={foldWidth}
      height={2 * foldRadius}
      rx="4"
    />
    <text class="small on">{grouped(fold.count)}</text>
  {:else if id === undefined && !badge}
    <rect x={-radius - 4} y="-2.5" width={2 * radius + 8} height="5" rx="2.5" />
  {:else}
    <rect
      class="body"
      x={-halfWidth}
      y={-radius}
      width={2 * halfWidth}
      height={2 * radius}
      rx={id === undefined ? 4 : radius}
    />
    {#if badge && !isOutcomeOnTop}
      <text class="strong on" font-size={fontSize}>{badge}</text>
    {:else if badge === undefined && radius >= 10 && !isOutcomeOnTop}
      <text class="glyph on" font-size={fontSize} y="-1">{glyph}</text>
    {/if}
  {/if}
  {#if vertex && item.badge && (radius >= 11 || item.isFocus)}
    <text class="label end halo" x={-halfWidth * 0.7 - 4} y={-radius * 0.85}>{vertex}</text>
  {/if}
  {#if note}
    {const tagHeight = $derived(Math.max(17, radius))}
    {const tagWidth = $derived((note.length * 0.42 + 0.6) * tagHeight)}
    <g
      class="appears"
      transform={isTight
        ? `translate(0 ${-radius - 5})`
        : `translate(${halfWidth * 0.7 + tagWidth / 2 - 2} ${-radius * 0.85})`}
    >
      <rect
        class="tag"
        x={-tagWidth / 2}
        y={-tagHeight / 2}
        width={tagWidth}
        height={tagHeight}
        rx={tagHeight / 2}
      />
      <text class="strong tagged" font-size={tagHeight * 0.71}>{note}</text>
    </g>
  {/if}
  {#if item.outcome !== undefined}
    <g class="appears" transform={outcomePlace}>
      <rect
        class="outcome"
        x={-outcomeSize / 2}
        y={-outcomeSize / 2}
        width={outcomeSize}
        height={outcomeSize}
        rx="2"
      />
      <text class="strong on-outcome" font-size={outcomeSize * 0.8}>{item.outcome}</text>
    </g>
  {/if}
</g>

<style>
  .body {
    fill: var(--wash);
    stroke: var(--accent);
    stroke-width: 1.5;
    stroke-linejoin: round;
    transition-duration: var(--motion);
    transition-property: fill;
  }
  .small {
    font-size: 12px;
  }
  .glyph {
    font-family: var(--mono);
    letter-spacing: -1px;
  }
  .gold .body {
    fill: var(--gold);
    stroke: var(--gold-edge);
  }
  .gold .on {
    fill: var(--dark-ink);
  }
  .hollow .body {
    fill: var(--surface);
    stroke: var(--gold-side);
    stroke-dasharray: 4 3;
    stroke-width: 2.5;
  }
  .won .body {
    fill: var(--good);
    stroke: var(--good);
  }
  .won .on,
  .tagged {
    fill: var(--surface);
  }
  .outcome {
    fill: var(--accent);
    stroke: var(--surface);
  }
  .on-outcome {
    fill: var(--on-accent);
  }
  .faint .body {
    fill: var(--surface);
    stroke: var(--edge);
    stroke-width: 1;
  }
  .gone {
    opacity: 0.45;
  }
  :is(.doomed, .gone) .body {
    fill: var(--bad-wash);
    stroke: var(--bad);
    stroke-dasharray: 3 3;
  }
  .lit .body {
    stroke: var(--tone-1);
    stroke-width: 3.5;
  }
  .tag {
    fill: var(--tone-4);
    stroke: var(--surface);
  }
</style>
