<!-- What each of a vertex's values is, in their order, and how much of the whole is in view. -->
<script lang="ts">
  import { shortened } from '../../base/text';

  interface Props {
    width: number;
    names: string[];
    /** What stands in a vertex's name, if that is more than its index. */
    vertexName: string;
    note: string;
  }
  const { width, names, vertexName, note }: Props = $props();

  const LETTER_WIDTH = 6.9;
  const PADDING = 12;
  const GAP = 3;

  const all = $derived(vertexName ? [vertexName, ...names] : names);
  const room = $derived(Math.floor((width / all.length - PADDING - GAP) / LETTER_WIDTH));
  const chips = $derived.by(() => {
    let used = 1;
    return all.map((name) => {
      // Names of one table differ at their ends.
      const isTooLong = name.length > room && name.includes('[');
      const text = shortened(isTooLong ? name.slice(name.lastIndexOf('[')) : name, room);
      const chip = { text, x: used, width: text.length * LETTER_WIDTH + PADDING };
      used += chip.width + GAP;
      return chip;
    });
  });
  const taken = $derived(chips.reduce((total, chip) => total + chip.width + GAP, 0));
</script>

<g aria-hidden="true">
  {#each chips as chip, index (index)}
    {const isVertex = $derived(index === 0 && !!vertexName)}
    <rect
      class={{ vertex: isVertex }}
      x={chip.x}
      y="2"
      width={chip.width}
      height="20"
      rx={isVertex ? 10 : 5}
    />
    <text class="name middle" x={chip.x + chip.width / 2} y="12">{chip.text}</text>
  {/each}
  {#if taken + 6.2 * note.length < width}
    <text class="label end" x={width - 2} y="12">{note}</text>
  {/if}
</g>

<style>
  rect {
    fill: color-mix(in srgb, var(--heat) 14%, var(--surface));
  }
  .vertex {
    fill: var(--surface);
    stroke: var(--edge);
  }
  .name {
    font: 12px var(--mono);
    letter-spacing: -0.4px;
  }
</style>
