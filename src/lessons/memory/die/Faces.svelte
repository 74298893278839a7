<!-- Faces in lines, as large as fit, under a title. Three dots stand for any that do not fit. -->
<script lang="ts">
  import type { Box } from '$lib/figures/geometry';
  import Pane from '$lib/figures/Pane.svelte';
  import Face, { type FaceLook } from './Face.svelte';
  import { capacityOf, layOut, shorten, sideOf, TITLE_HEIGHT } from './face-layout';

  interface Props {
    box: Box;
    title: string;
    faces: number;
    shown: ({ face: number } & FaceLook)[];
    /** The most room for one face, in px. */
    largest?: number;
    tone?: 2 | 3;
    /** Which faces stay, if not all fit. */
    keep?: 'ends' | 'last';
  }
  const { box, title, faces, shown, largest = 84, tone, keep = 'ends' }: Props = $props();

  const drawn = $derived(shorten(shown, capacityOf(box, faces), keep));
  const { pitch, lines, abreast } = $derived(layOut(box, faces, drawn.length, largest));
  const top = $derived((box.height - TITLE_HEIGHT - lines * pitch) / 2);
</script>

<Pane
  {box}
  label="{title}: {shown
    .map(({ face, isMissing }) => `${face}${isMissing ? ' missing' : ''}`)
    .join(', ') || 'none'}"
>
  <text
    class={['middle strong', tone && `toned tone-${tone}`]}
    x={box.width / 2}
    y={top + 9}
    font-size={box.height > 100 && box.width > 250 ? 17 : 14}
  >
    {title}
  </text>
  {#each drawn as look, index (index)}
    <g
      class="appears"
      transform="translate({box.width / 2 + ((index % abreast) - (abreast - 1) / 2) * pitch} {top +
        TITLE_HEIGHT +
        1 +
        (Math.floor(index / abreast) + 0.5) * pitch})"
    >
      {#if look}
        <Face {...look} {faces} size={sideOf(pitch)} />
      {:else}
        <text class="middle strong">…</text>
      {/if}
    </g>
  {/each}
</Pane>
