<!-- How the input was read, and the scene's own settings. -->
<script lang="ts">
  import type { Options } from '../../trace/tracer';
  import Icon from '../../ui/Icon.svelte';
  import Cases from './Cases.svelte';
  import type { OptionControl } from '../scene';
  import SeedField from './SeedField.svelte';
  import type { Session } from '../session/session.svelte';

  const { session }: { session: Session } = $props();

  const { scene, source } = $derived(session);
  const { options, seed } = $derived(source.job);
  const { drawnText } = $derived(source.recording);
  const controls = $derived([
    ...(scene.controls ?? []),
    ...(scene.controlsFor?.(session.trace, options) ?? []),
  ]);

  function reseed(seed: number) {
    session.change(drawnText ? { seed, text: drawnText, caseIndex: 0 } : { seed });
  }
  function choose(
    { key, restart, restartsAt, playsOn = true, opensAt }: OptionControl,
    value: string,
  ) {
    if (!restart) return session.setOptions({ [key]: value }, opensAt?.[value]);
    const restartOptions = restart({ ...options, [key]: value }) as Options;
    session.setOptions({ ...restartOptions, [key]: value }, restartsAt ?? 0, playsOn);
  }
</script>

<div class="options">
  {#if !source.isRunMissing}
    {#if source.recording.caseCount > 1}<Cases {session} />{/if}
    <p class="reading" data-reading title={source.recording.reading}>{source.recording.reading}</p>
    {#if scene.seedLabel}
      <SeedField label={scene.seedLabel} seed={drawnText ? undefined : seed} onchange={reseed} />
    {/if}
    {#each controls as control (control.key)}
      {const { key, label, choices } = $derived(control)}
      {#if choices}
        <select
          aria-label={label}
          title={label}
          bind:value={() => options[key], (value) => choose(control, value)}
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
          onclick={() => choose(control, isOn ? 'off' : 'on')}
        >
          {label}
        </button>
      {/if}
    {/each}
    {#if scene.questions}
      {const { isPredicting } = $derived(session.questions)}
      <button
        class="button small"
        aria-pressed={isPredicting}
        title="Stop before each key step and ask for it"
        onclick={() => session.changeSetup({ predict: !isPredicting })}
      >
        Predict
        {#if isPredicting && !session.questions.isForRoom}
          {const { right, asked } = $derived(session.questions.prediction.tally)}
          {#if asked > 0}<Icon name="check" /><span data-tally>{right} of {asked}</span>{/if}
        {/if}
      </button>
    {/if}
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
