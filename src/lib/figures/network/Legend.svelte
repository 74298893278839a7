<!-- What each of a vertex's values is, in their order, and how much of the whole is in view. -->
<script lang="ts">
  import { shortened } from '../../base/text';

  interface Props {
    width: number;
    names: string[];
    note: string;
  }
  const { width, names, note }: Props = $props();

  const LETTER_WIDTH = 6.9;
  const PADDING = 12;
  const GAP = 3;

  const room = $derived(Math.floor((width / names.length - PADDING - GAP) / LETTER_WIDTH));
  const chips = $derived.by(() => {
    let used = 1;
    return names.map((name) => {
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
    <rect x={chip.x} y="2" width={chip.width} height="20" rx="5" />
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
  .name {
    font: 12px var(--mono);
    letter-spacing: -0.4px;
  }
</style>
