<script lang="ts">
  import { grouped } from '../../base/numbers';
  import { labelOfStep } from '../../trace/timeline';
  import type { Player } from './player.svelte';

  const { player, isStepHidden }: { player: Player; isStepHidden: boolean } = $props();

  const { first, last, timeline } = $derived(player.track);
  const fractionAt = (step: number) => (last > first ? (step - first) / (last - first) : 0);
  const landmarks = $derived(
    timeline.landmarks.filter(({ step }) => step >= first && step <= last),
  );
  const shownStep = $derived(isStepHidden ? player.step - 1 : player.step);
  const label = $derived(labelOfStep(timeline, shownStep));
  const position = $derived(`${grouped(player.step)} / ${grouped(timeline.last)}`);
</script>

<div class="scrubber">
  <div class="labels" aria-hidden="true">
    <span class="landmark">{label}</span>
    <span>{position}</span>
  </div>
  <div class="rail">
    <div class="done" style:scale="{fractionAt(player.step)} 1"></div>
    {#each landmarks as { step } (step)}
      <div class="mark" style:left="{100 * fractionAt(step)}%"></div>
    {/each}
  </div>
  <input
    type="range"
    aria-label="Step"
    aria-valuetext="{position.replace('/', 'of')}{label ? `, ${label}` : ''}"
    min={first}
    max={last}
    {@attach (slider) => {
      // The value is set after `min` and `max`, whose old values would otherwise clamp it.
      if (slider.min !== String(first)) slider.min = String(first);
      if (slider.max !== String(last)) slider.max = String(last);
      slider.value = String(player.step);
    }}
    value={first}
    oninput={(event) => player.seek(event.currentTarget.valueAsNumber)}
  />
</div>

<style>
  .scrubber {
    position: relative;
    flex: 1;
    min-width: 0;
    height: 40px;
    contain: size layout;
  }
  .labels {
    display: flex;
    gap: 8px;
    justify-content: space-between;
    padding: 1px 8px 0;
    color: var(--muted);
    font-size: 12px;
    line-height: 16px;
    white-space: nowrap;
  }
  .landmark {
    overflow: hidden;
    text-overflow: ellipsis;
  }
  .rail {
    position: absolute;
    inset: 25px 8px auto;
    height: 4px;
    border-radius: 2px;
    background: var(--line);
    forced-color-adjust: none;
  }
  .done {
    height: 100%;
    background: var(--accent);
    transform-origin: left;
  }
  .mark {
    position: absolute;
    top: -3px;
    width: 2px;
    height: 10px;
    margin-left: -1px;
    border-radius: 1px;
    background: var(--edge);
  }
  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    padding: 14px 0 0;
    border: 0;
    background: none;
    cursor: pointer;
    appearance: none;
    touch-action: pan-y;
  }
  input::-webkit-slider-thumb {
    width: 16px;
    height: 16px;
    border-radius: 50%;
    background: var(--accent);
    box-shadow: 0 0 0 2px var(--surface);
    appearance: none;
    forced-color-adjust: none;
  }
  input::-moz-range-thumb {
    width: 16px;
    height: 16px;
    border: 0;
    border-radius: 50%;
    background: var(--accent);
  }
</style>
