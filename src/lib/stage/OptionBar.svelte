<!-- How the input was read, and the scene's own settings. -->
<script lang="ts">
  import Icon from '../ui/Icon.svelte';
  import Cases from './Cases.svelte';
  import SeedField from './SeedField.svelte';
  import type { Session } from './session.svelte';

  const { session }: { session: Session } = $props();

  const { scene, source } = $derived(session);
  const { options, seed } = $derived(source.job);
</script>

<div class="options">
  {#if source.recording.caseCount > 1}<Cases {session} />{/if}
  <p class="reading" data-reading title={source.recording.reading}>{source.recording.reading}</p>
  {#if scene.seedLabel}
    <SeedField label={scene.seedLabel} {seed} onchange={(seed) => session.change({ seed })} />
  {/if}
  {#each scene.controls ?? [] as { key, label, choices } (key)}
    {#if choices}
      <select
        aria-label={label}
        title={label}
        bind:value={() => options[key], (value) => session.setOptions({ [key]: value })}
      >
        {#each Object.entries(choices) as [value, name] (value)}<option {value}>
            {name}
          </option>{/each}
      </select>
    {:else}
      {const isOn = $derived(options[key] === 'on')}
      <button
        class="button small"
        aria-pressed={isOn}
        onclick={() => session.setOptions({ [key]: isOn ? 'off' : 'on' })}
      >
        {label}
      </button>
    {/if}
  {/each}
  {#if scene.questions}
    {const { right, tried } = $derived(session.prediction.tally)}
    <button
      class="button small"
      aria-pressed={session.isPredicting}
      title="Stop before each key step and ask for it"
      onclick={() => (session.setup = { ...session.setup, predict: !session.isPredicting })}
    >
      Predict
      {#if session.isPredicting && tried > 0}
        <Icon name="check" /><span data-tally>{right} of {tried}</span>
      {/if}
    </button>
  {/if}
</div>

<style>
  .options {
    position: relative;
    display: flex;
    flex-wrap: wrap;
    gap: 4px 6px;
    align-items: center;
    min-height: 30px;
    padding: 0 10px 0 14px;
    font-size: 14px;
  }
  .reading {
    flex: 1 1 0;
    min-width: 100px;
    color: var(--muted);
    line-height: 1.1;
  }
  @container stage (width < 620px) {
    .options {
      padding-inline: 10px 6px;
    }
    .reading {
      font-size: 13px;
    }
  }
</style>
