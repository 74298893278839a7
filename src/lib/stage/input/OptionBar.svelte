<!-- How the input was read, and the scene's own settings. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Icon from '../../ui/Icon.svelte';
  import Menu from '../../ui/Menu.svelte';
  import type { Session } from '../session/session.svelte';
  import Cases from './Cases.svelte';
  import OptionControl from './OptionControl.svelte';
  import SeedField from './SeedField.svelte';

  /** The children are further buttons, which stand after the scene's options. */
  const { session, children }: { session: Session; children: Snippet } = $props();

  const { scene, source } = $derived(session);
  const { options, seed } = $derived(source.job);
  const { drawnText } = $derived(source.recording);
  const controls = $derived([
    ...(scene.controls ?? []),
    ...(scene.controlsFor?.(session.trace, options) ?? []),
  ]);
  const menuControls = $derived(controls.filter(({ isInMenu }) => isInMenu));
  const barControls = $derived(controls.filter(({ isInMenu }) => !isInMenu));

  function reseed(seed: number) {
    session.change(drawnText ? { seed, text: drawnText, caseIndex: 0 } : { seed });
  }
</script>

{#snippet seedField()}
  {#if scene.seedLabel}
    <SeedField label={scene.seedLabel} seed={drawnText ? undefined : seed} onchange={reseed} />
  {/if}
{/snippet}

<div class="options">
  {#if !source.isRunMissing}
    {#if source.recording.caseCount > 1}<Cases {session} />{/if}
    <p class="reading" data-reading title={source.recording.reading}>{source.recording.reading}</p>
    {#if menuControls.length > 0 || scene.isSeedInMenu}
      <div class="options-menu">
        <Menu label="Options" isForm>
          {#snippet face()}Options<Icon name="down" />{/snippet}
          {@render seedField()}
          {#each menuControls as control (control.key)}<OptionControl {session} {control} />{/each}
        </Menu>
      </div>
    {:else}
      {@render seedField()}
    {/if}
    {#each barControls as control (control.key)}<OptionControl {session} {control} />{/each}
    {@render children()}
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
  .options-menu {
    margin: -3px -4px;
  }
  .reading {
    flex: 1 1 0;
    min-width: 70px;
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
