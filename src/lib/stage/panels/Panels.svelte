<!-- The formula and the code: side by side, or as tabs in a narrow or cramped stage. -->
<script lang="ts" module>
  export type Tab = 'Figure' | 'Formula' | 'Code';
</script>

<script lang="ts">
  import Code, { functionHeight } from './Code.svelte';
  import Formula from './Formula.svelte';
  import OwnCode, { ownCodeHeight } from './OwnCode.svelte';
  import type { Listing } from '../scene';
  import type { Session } from '../session/session.svelte';
  import Working from './Working.svelte';

  interface Props {
    session: Session;
    hasFormula?: boolean;
    listings?: Listing[];
    /** Whether the panels lie over the figure, which is then one of the tabs. */
    isCramped?: boolean;
    /** Whether the panels stand one above the other, whatever the stage's width. */
    isStacked?: boolean;
    tab: Tab;
  }
  let { session, hasFormula, listings, isCramped, isStacked, tab = $bindable() }: Props = $props();

  const tabs = $derived.by(() => {
    const names: Tab[] = [];
    if (isCramped) names.push('Figure');
    if (hasFormula) names.push('Formula');
    if (listings) names.push('Code');
    return names;
  });
  const heightOf = (listing: Listing) =>
    listing.isOwn ? ownCodeHeight(listing) : functionHeight(listing);
  const codeHeight = $derived(Math.max(0, ...(listings ?? []).map(heightOf)));
  const formulaHeight = $derived.by(() => {
    if (!listings?.[0].isOwn) return undefined;
    return session.narration.formula ? '68%' : '42%';
  });
  const hasTabs = $derived(tabs.length > 1 && !isStacked);
</script>

<div
  class={['panels', isCramped ? 'cramped' : { both: hasTabs }]}
  style:--formula-height={formulaHeight}
  style:--code-height="{codeHeight}px"
>
  {#if hasTabs}
    <div class="tabs">
      {#each tabs as name (name)}
        <button aria-pressed={tab === name} onclick={() => (tab = name)}>{name}</button>
      {/each}
    </div>
  {/if}
  {#if hasFormula}
    {const { formula, working } = $derived(session.narration)}
    <div class={['panel shared', { behind: hasTabs && tab !== 'Formula' }]}>
      {#if working}<Working lines={working} />{/if}{#if formula}<Formula
          lines={formula}
          shrinksToFit={isStacked}
        />{/if}
    </div>
  {/if}
  {#if listings}
    <div class={['panel', { behind: hasTabs && tab !== 'Code' }]}>
      {#if listings[0].isOwn}<OwnCode listing={listings[0]} line={session.narration.line} />{:else}
        <Code
          {listings}
          host={session.host}
          line={session.narration.line}
          tone={session.narration.tone}
        />{/if}
    </div>
  {/if}
</div>

<style>
  .panels {
    display: grid;
    grid-auto-rows: minmax(0, 1fr);
    height: 100%;
    --formula-size: 17px;
  }
  .both {
    grid-template-columns: 3fr 2fr;
    --formula-size: 14.5px;
  }
  :where(.shared) {
    display: grid;
    grid-auto-rows: minmax(0, 1fr);
  }
  .shared:has(> :global(:nth-child(2))) {
    grid-template-rows: minmax(0, 3fr) minmax(0, 2fr);
    --working-size: 13px;
  }
  .shared > :global(:nth-child(2)) {
    border-top: 1px solid var(--line);
  }
  .panel {
    min-width: 0;
    min-height: 0;
  }
  .tabs {
    display: none;
    pointer-events: auto;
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
  .cramped {
    grid-template: var(--tabs-height) minmax(0, 1fr) / 1fr;
  }
  .cramped .tabs {
    display: flex;
  }
  .cramped .panel {
    pointer-events: auto;
  }
  .cramped .behind {
    display: none;
  }
  @container stage (width >= 860px) {
    .both {
      grid-template: minmax(var(--formula-height, 150px), 1fr) minmax(0, var(--code-height)) / 1fr;
    }
  }
  @container stage (width >= 1120px) {
    .both {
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
  }
</style>
