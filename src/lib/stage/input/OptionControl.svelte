<!-- One of a scene's options: a list of its choices, or an on/off switch. -->
<script lang="ts">
  import type { Options } from '../../trace/tracer';
  import type { OptionControl } from '../scene';
  import type { Session } from '../session/session.svelte';

  const { session, control }: { session: Session; control: OptionControl } = $props();

  const { options } = $derived(session.source.job);
  const { key, label, choices, isInMenu, others = [] } = $derived(control);

  function choose(value: string | number) {
    // An entry of `others` goes by its position.
    if (typeof value === 'number') return session.setOptions(others[value].options as Options, 0);
    const { restart, restartsAt, playsOn = true, opensAt } = control;
    if (!restart) return session.setOptions({ [key]: value }, opensAt?.[value]);
    const restartOptions = restart({ ...options, [key]: value }) as Options;
    session.setOptions({ ...restartOptions, [key]: value }, restartsAt ?? 0, playsOn);
  }
</script>

{#if choices}
  <label>
    <span class={{ 'visually-hidden': !isInMenu }}>{label}</span>
    <select title={label} bind:value={() => options[key], choose}>
      {#each Object.entries(choices) as [value, name] (value)}<option {value}>{name}</option>{/each}
      {#each others as { name }, position (name)}<option value={position}>{name}</option>{/each}
    </select>
  </label>
{:else}
  {const isOn = $derived(options[key] === 'on')}
  <button class="button small" aria-pressed={isOn} onclick={() => choose(isOn ? 'off' : 'on')}>
    {label}
  </button>
{/if}

<style>
  label {
    display: flex;
    gap: 12px;
    align-items: center;
    justify-content: space-between;
    min-width: 0;
  }
</style>
