<!-- The calls that are waiting: a pile in a tall box, a row in a flat one. -->
<script lang="ts">
  import { at, type Box } from '$lib/figures/geometry';
  import Pane from '$lib/figures/Pane.svelte';
  import { grouped } from '$lib/base/numbers';
  import { counted, plural } from '$lib/trace/numbers';
  import { keyOf, nameOf, type Branch, type State } from '../model/recurrence';

  interface Props {
    box: Box;
    stack: State[];
    depth: number;
    /** The call that would be next, had a guard or a crash not stopped it. */
    unmade?: { text: string; branch: Branch; isCrash: boolean };
  }
  const { box, stack, depth, unmade }: Props = $props();

  const isRow = $derived(box.height < 120);
  const size = $derived(isRow ? 13 : 16);
  const longest = $derived(
    Math.max(unmade?.text.length ?? 0, ...stack.map((state) => nameOf(state).length)),
  );
  const wide = $derived(isRow ? longest * 6.6 + 10 : box.width - 30);
  const pitch = $derived(isRow ? wide + 3 : 38);
  const places = $derived(Math.floor((isRow ? box.width - 4 : box.height - 42) / pitch));
  const shown = $derived(stack.slice(0, places - (unmade ? 1 : 0)).reverse());
  const placeAt = (place: number) =>
    isRow ? at(3 + place * pitch, 30) : at(15, box.height - 38 - (place + 1) * pitch);
  const hidden = $derived(depth - shown.length);
</script>

<Pane {box} label="Call stack, newest first: {shown.toReversed().map(nameOf).join(', ')}">
  <text
    class={['strong', { middle: !isRow }]}
    x={isRow ? 4 : box.width / 2}
    y={isRow ? 14 : box.height - 28}
  >
    Call stack: {grouped(depth)} deep
  </text>
  <text
    class={['label', isRow ? 'end' : 'middle']}
    x={isRow ? box.width - 4 : box.width / 2}
    y={isRow ? 14 : box.height - 10}
  >
    {hidden > 0
      ? `${counted(hidden, 'older call')} ${plural(hidden, 'waits', 'wait')}`
      : isRow
        ? 'newest on the right'
        : 'newest on top'}
  </text>
  {#each shown as state, place (keyOf(state))}
    <g
      class={['moves appears', { top: place === shown.length - 1 }]}
      style:transform={placeAt(place)}
    >
      <rect width={wide} height="34" rx="7" />
      <text class="middle" x={wide / 2} y="17" font-size={size}>{nameOf(state)}</text>
    </g>
  {/each}
  {#if unmade}
    <g
      class={['appears', `tone-${unmade.branch}`, unmade.isCrash ? 'crash' : 'guard']}
      style:transform={placeAt(shown.length)}
    >
      <rect width={wide} height="34" rx="17" />
      <text class="middle strong" x={wide / 2} y="17" font-size={size}>{unmade.text}</text>
    </g>
  {/if}
</Pane>

<style>
  rect {
    fill: var(--highlight-wash);
    stroke: var(--gold-side);
    stroke-dasharray: 5 3;
    stroke-width: 1.5;
  }
  .top rect {
    fill: var(--highlight);
    stroke: var(--ink);
    stroke-dasharray: none;
  }
  .guard rect {
    fill: var(--surface);
    stroke: var(--tone);
  }
  .guard text {
    fill: var(--tone);
  }
  .crash rect {
    fill: var(--bad);
    stroke: none;
  }
  .crash text {
    fill: var(--surface);
  }
</style>
