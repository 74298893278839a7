<!-- A cell's equation as two bars of one length. What they share can be taken from both. -->
<script lang="ts">
  import type { Box } from '$lib/figures/geometry';
  import Pane from '$lib/figures/Pane.svelte';
  import { about, clamp, decimal, range, type Quantity } from '$lib/base/numbers';
  import type { Equation } from './tracer';

  interface Props {
    box: Box;
    faces: number;
    equation: Equation;
    isGathered: boolean;
    value?: Quantity;
  }
  const { box, faces, equation, isGathered, value }: Props = $props();

  const isGone = $derived(isGathered && !value);
  const { missing, fixed } = $derived(equation);
  const seen = $derived(faces - missing);
  const name = $derived(`E[${missing}]`);
  const left = $derived(24);
  const length = $derived(Math.min(box.width - 30, 760));
  const thick = $derived(clamp((box.height - 42) / 2, 16, 46));
  const size = $derived(clamp(Math.min(thick * 0.5, box.width / 24), 13, 19));
  const piece = $derived(length / faces);
  const cut = $derived(seen * piece);
  const known = $derived(decimal(fixed.value, 2));
  const whole = $derived(
    value
      ? `${name} is ${about({ value: value.value })}, in ${faces} equal parts`
      : `${name}, in ${faces} equal parts`,
  );
  const working = $derived(`1 + (${missing}/${faces} of E[${missing - 1}])`);
  const isRoomy = $derived(length - cut > size * 0.6 * known.length + 6);
</script>

{#snippet pieces(from: number, to: number)}
  {#each piece > 6 ? range(from, to - 1) : [] as part (part)}<rect
      x={part * piece}
      width={piece}
      height={thick}
    />
  {:else}<rect x={from * piece} width={(to - from) * piece} height={thick} />{/each}
{/snippet}

<Pane {box} label="{whole}, equals {seen} of those parts and {known} more">
  <g
    transform="translate({left + (box.width - left - length) / 2} {box.height / 2 - thick - 2})"
    font-size={size}
  >
    <text class="strong" y={-size * 0.65}>{whole}</text>
    <g class={['tone-3', { gone: isGone }]}>{@render pieces(0, seen)}</g>
    <g class="tone-2">{@render pieces(seen, faces)}</g>
    {#if value && piece > 34}
      {#each range(0, faces - 1) as part (part)}<text
          class="middle appears"
          x={(part + 0.5) * piece}
          y={thick / 2}
        >
          {decimal(value.value / faces, 2)}
        </text>{/each}
    {/if}
    <g transform="translate(0 {thick + 4})">
      <text class="strong end" x="-6" y={thick / 2}>=</text>
      <g class={['tone-3', { gone: isGone }]}>{@render pieces(0, seen)}</g>
      <rect class="tone-2 known" x={cut} width={length - cut} height={thick} />
      {#if isRoomy}<text class="middle strong" x={(cut + length) / 2} y={thick / 2}>
          {known}
        </text>{/if}
      {#if seen > 0}<text class="tone-3 toned" y={thick + size * 0.65}>
          {seen}/{faces} of {name}{isGone ? ', removed' : ''}
        </text>{/if}
      <text class="tone-2 toned strong end" x={length} y={thick + size * 0.65}>
        {working}
      </text>
    </g>
  </g>
</Pane>

<style>
  rect {
    fill: var(--tone);
    fill-opacity: 0.25;
    stroke: var(--tone);
    transition: fill-opacity var(--motion);
  }
  .gone rect {
    fill-opacity: 0;
    stroke-dasharray: 4 4;
  }
  .known {
    stroke-width: 2.5;
  }
</style>
