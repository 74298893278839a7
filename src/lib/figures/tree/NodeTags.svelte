<!-- What stands beside a node of a tree: its vertex's number, its note and its outcome. -->
<script lang="ts">
  import type { TreeItem } from './item';

  interface Props {
    item: TreeItem;
    radius: number;
    halfWidth: number;
    /** Whether the node's neighbours leave no room beside it, so that its tag goes on top. */
    isTight: boolean;
    depth: number;
  }
  const { item, radius, halfWidth, isTight, depth }: Props = $props();

  const { note, vertex } = $derived(item);
  const outcomeSize = $derived(Math.max(15, radius * 0.95));
  const outcomePlace = $derived.by(() => {
    if (isTight) return undefined;
    // Small nodes are in close rows, so their tags go right and left in turn.
    if (radius < 8) return `translate(${(depth % 2 ? 1 : -1) * (radius + outcomeSize / 2)})`;
    return `translate(${radius * 0.6 + outcomeSize / 2} ${-radius * 0.6})`;
  });
</script>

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

<style>
  .tag {
    fill: var(--tone-4);
    stroke: var(--surface);
  }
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
</style>
