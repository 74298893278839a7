<!-- One node of a tree, centred on the origin. -->
<script lang="ts">
  import type { TreeItem } from './item';
  import { faceOf, type NodeStyle } from './node-face';
  import NodeTags from './NodeTags.svelte';

  interface Props {
    item: TreeItem;
    style: NodeStyle;
    isLit: boolean;
    /** Whether the node's neighbours leave no room beside it, so that its tag goes on top. */
    isTight: boolean;
    depth: number;
  }
  const { item, style, isLit, isTight, depth }: Props = $props();

  const face = $derived(faceOf(item, style, isTight && item.outcome !== undefined));
</script>

<g class={['middle', item.look, isLit && 'lit']}>
  {#if face.box}
    <rect
      class={{ body: !face.box.isBar }}
      x={-face.box.width / 2}
      y={-face.box.height / 2}
      width={face.box.width}
      height={face.box.height}
      rx={face.box.corner}
    />
  {:else if face.triangle}
    <path class="body" d={face.triangle} />
  {/if}
  {#if face.words}
    <text class={face.words.classes} font-size={face.words.fontSize} y={face.words.y}>
      {face.words.text}
    </text>
  {/if}
  {#if item.note || item.outcome !== undefined || (item.vertex && item.badge)}
    <NodeTags {item} radius={style.radius} halfWidth={face.halfWidth} {isTight} {depth} />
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
  .won .on {
    fill: var(--surface);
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
</style>
