<!-- Chooses a range of steps, and shows each end on a stage as it is moved. -->
<script lang="ts">
  import type { Session } from '../../../stage/session/session.svelte';
  import { clamp } from '../../../base/numbers';
  import type { StepRange } from './step-range';

  let { preview, range = $bindable() }: { preview: Session; range: StepRange } = $props();

  const { last, grains } = $derived(preview.track.timeline);
  const END_LABELS = { from: 'First step', to: 'Last step' };

  function move(end: 'from' | 'to', value: number | null) {
    if (value === null) return;
    const step = clamp(Math.round(value), 0, last);
    if (end === 'from') range = { ...range, from: step, to: Math.max(step, range.to) };
    else range = { ...range, from: Math.min(step, range.from), to: step };
    preview.player.startAt(step);
  }
</script>

<div class="span">
  {#each ['from', 'to'] as const as end (end)}
    <span aria-hidden="true">{END_LABELS[end]}</span>
    <input
      type="range"
      aria-label="{END_LABELS[end]}, roughly"
      min="0"
      max={last}
      bind:value={() => range[end], (value) => move(end, value)}
    />
    <input
      type="number"
      aria-label={END_LABELS[end]}
      min="0"
      max={last}
      value={range[end]}
      onchange={({ currentTarget }) =>
        move(end, currentTarget.value ? currentTarget.valueAsNumber : null)}
    />
  {/each}
  {#if grains.length > 0}
    <span aria-hidden="true">Go by</span>
    <select
      aria-label="Go by"
      bind:value={() => range.grain, (grain) => (range = { ...range, grain })}
    >
      <option value="">step</option>
      {#each grains.map(({ name }) => name) as name (name)}<option value={name}>
          {name}
        </option>{/each}
    </select>
  {/if}
</div>

<style>
  .span {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) 84px;
    gap: 6px 8px;
    align-items: center;
    accent-color: var(--accent);
  }
  [type='range'] {
    min-height: 24px;
  }
</style>
