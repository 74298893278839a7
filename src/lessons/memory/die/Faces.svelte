<!-- Faces in lines, as large as fit, under a title. -->
<script lang="ts">
  import type { Box } from '$lib/figures/geometry';
  import Pane from '$lib/figures/Pane.svelte';
  import { range } from '$lib/base/numbers';
  import Face, { type FaceLook } from './Face.svelte';

  interface Props {
    box: Box;
    title: string;
    faces: number;
    shown: ({ face: number } & FaceLook)[];
    /** The most room for one face, in px. */
    largest?: number;
    tone?: 2 | 3;
  }
  const { box, title, faces, shown, largest = 84, tone }: Props = $props();

  const TITLE = 20;
  const linesAt = (pitch: number) =>
    Math.ceil(shown.length / Math.max(1, Math.floor((box.width - 4) / pitch)));
  const pitch = $derived(
    range(5, Math.min(largest, box.width)).findLast(
      (one) => linesAt(one) * one <= box.height - TITLE - 2,
    ) ?? 5,
  );
  const lines = $derived(Math.max(1, linesAt(pitch)));
  const abreast = $derived(Math.ceil(shown.length / lines));
  const top = $derived((box.height - TITLE - lines * pitch) / 2);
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
  {#each shown as look, index (index)}
    <g
      class="appears"
      transform="translate({box.width / 2 + ((index % abreast) - (abreast - 1) / 2) * pitch} {top +
        TITLE +
        1 +
        (Math.floor(index / abreast) + 0.5) * pitch})"
    >
      <Face {...look} {faces} size={pitch * 0.84} />
    </g>
  {/each}
</Pane>
