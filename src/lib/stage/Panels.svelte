<!-- The formula and the code: side by side, or as tabs in a narrow stage. -->
<script lang="ts">
  import Code from './Code.svelte';
  import Formula from './Formula.svelte';
  import type { Listing } from './scene';
  import type { Session } from './session.svelte';

  interface Props {
    session: Session;
    formula?: string[];
    listings?: Listing[];
  }
  const { session, formula, listings }: Props = $props();

  let tab = $state('Formula');
  const hasTabs = $derived(!!formula && !!listings);
</script>

<div class={['panels', { both: hasTabs }]}>
  {#if hasTabs}
    <div class="tabs">
      {#each ['Formula', 'Code'] as name (name)}
        <button aria-pressed={tab === name} onclick={() => (tab = name)}>{name}</button>
      {/each}
    </div>
  {/if}
  {#if formula}
    <div class={['panel', { behind: hasTabs && tab !== 'Formula' }]}>
      <Formula lines={formula} />
    </div>
  {/if}
  {#if listings}
    <div class={['panel', { behind: hasTabs && tab !== 'Code' }]}>
      <Code
        {listings}
        host={session.host}
        line={session.narration.line}
        tone={session.narration.tone}
      />
    </div>
  {/if}
</div>

<style>
  .panels {
    display: grid;
    height: 100%;
    --formula-size: 17px;
  }
  .both {
    grid-template-columns: 3fr 2fr;
    --formula-size: 14.5px;
  }
  .panel {
    min-width: 0;
    min-height: 0;
  }
  .tabs {
    display: none;
  }
  @container stage (width >= 1120px) {
    .both {
      grid-template: minmax(0, 2fr) minmax(0, 3fr) / 1fr;
      --formula-size: 16px;
    }
  }
  @container stage (width < 620px) {
    .panels {
      --formula-size: 14.5px;
    }
    .both {
      grid-template: 34px minmax(0, 1fr) / 1fr;
    }
    .behind {
      display: none;
    }
    .tabs {
      display: flex;
    }
    button {
      flex: 1;
      border: 0;
      border-bottom: 1px solid var(--line);
      background: none;
      color: var(--muted);
    }
    [aria-pressed='true'] {
      border-bottom: 3px solid var(--accent);
      color: var(--ink);
      font-weight: 600;
    }
  }
</style>
