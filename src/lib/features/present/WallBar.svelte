<!-- The bar above the wall: the page's title and the teacher's tools. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Panel } from '../../stage/link';
  import type { IconName } from '../../ui/Icon.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import type { Ink } from './ink.svelte';
  import type { Presenter } from './presenter.svelte';

  interface Props {
    presenter: Presenter;
    ink: Ink;
    title?: string;
    place?: string;
    /** A title that is more than plain text. */
    heading?: Snippet;
    tools?: Snippet;
    onkeys(): void;
    onclose(): void;
  }
  const { presenter, ink, title, place, heading, tools, onkeys, onclose }: Props = $props();

  const { session } = $derived(presenter);
  const panelButtons = $derived.by(() => {
    const buttons: { panel: Panel; icon: IconName; label: string }[] = [];
    if (!session) return buttons;
    buttons.push({ panel: 'input', icon: 'sliders', label: 'Input (I)' });
    if (session.narration.formula ?? session.narration.working)
      buttons.push({ panel: 'formula', icon: 'formula', label: 'Formula (M)' });
    if (session.scene.listings) buttons.push({ panel: 'code', icon: 'embed', label: 'Code (C)' });
    return buttons;
  });
</script>

<header data-wall>
  <p>
    {#if place}<span>{place}</span>{/if}
    {title}{@render heading?.()}
  </p>
  {#if ink.tool === 'pen' || ink.canUndo}
    <IconButton
      data-repeats
      icon="undo"
      label="Undo ink (Z)"
      idle={!ink.canUndo}
      onclick={() => ink.undo()}
    />
    <IconButton
      icon="trash"
      label="Clear ink (X)"
      idle={ink.strokes.length === 0}
      onclick={() => ink.clear()}
    />
  {/if}
  <IconButton
    icon="pencil"
    label="Pen (P)"
    aria-pressed={ink.tool === 'pen'}
    onclick={() => ink.toggleTool('pen')}
  />
  <IconButton
    icon="pointer"
    label="Pointer (L)"
    aria-pressed={ink.tool === 'pointer'}
    onclick={() => ink.toggleTool('pointer')}
  />
  {#each panelButtons as { panel, icon, label } (panel)}
    <IconButton
      {icon}
      {label}
      aria-pressed={presenter.panels.includes(panel)}
      onclick={() => presenter.toggle(panel)}
    />
  {/each}
  {#if session}
    <button
      class="button quiet"
      aria-label="Ask the room"
      aria-pressed={presenter.isAsking}
      onclick={() => presenter.toggleAsking()}
    >
      Ask
    </button>
  {/if}
  {@render tools?.()}
  <button class="button quiet keys" onclick={onkeys}>Keys</button>
  <IconButton icon="close" label="Stop presenting" onclick={onclose} />
</header>

<style>
  header {
    display: flex;
    gap: 1px;
    align-items: center;
    height: var(--header-height);
    padding: 0 2px 0 12px;
    background: var(--paper);
  }
  p {
    flex: 1;
    overflow: hidden;
    color: var(--ink);
    font: 600 17px var(--serif);
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  p:has(> :global([data-unfitted])) {
    text-overflow: clip;
  }
  span {
    margin-right: 4px;
    color: var(--muted);
    font: 13px var(--sans);
  }
  header :global(.button.button) {
    flex: none;
    height: 26px;
    min-height: 0;
    padding: 0 6px;
    font-size: 13px;
  }
  header :global(.button.icon.icon) {
    width: 27px;
    padding: 0;
  }
  header :global(.quiet:not([aria-pressed='true'])) {
    color: var(--muted);
  }
  header :global(.button svg) {
    width: 16px;
    height: 16px;
  }
  @media (width < 560px) {
    .keys {
      display: none;
    }
  }
</style>
