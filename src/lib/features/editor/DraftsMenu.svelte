<!-- A menu of examples and drafts, under an editor's own entries. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Icon from '../../ui/Icon.svelte';
  import Menu from '../../ui/Menu.svelte';
  import { titleOf, type Draft } from '../drafts/drafts';

  interface Props {
    examples: Record<string, { title: string }>;
    drafts: Draft[];
    current?: Draft;
    onexample(name: string): void;
    ondraft(draft: Draft): void;
    children: Snippet;
  }
  const { examples, drafts, current, onexample, ondraft, children }: Props = $props();
</script>

<div class="programs">
  <Menu label="Examples and drafts">
    {#snippet face()}
      <span class="word">Examples<span class="more">&nbsp;and drafts</span></span><Icon
        name="down"
      />
    {/snippet}
    {@render children()}
    <hr />
    {#each Object.entries(examples) as [example, { title }] (example)}
      <button onclick={() => onexample(example)}>{title}</button>
    {/each}
    {#each drafts as draft, index (draft.id)}
      {#if index === 0}<hr />{/if}
      <button aria-current={draft.id === current?.id} data-draft onclick={() => ondraft(draft)}>
        {titleOf(draft)} <small>Draft</small>
      </button>
    {/each}
  </Menu>
</div>

<style>
  .programs {
    flex: none;
    --menu-height: min(560px, 75svh);
  }
  hr {
    margin: 4px;
    border: solid var(--line);
    border-width: 1px 0 0;
  }
  @container bar (width < 460px) {
    .more {
      display: none;
    }
  }
  @container bar (width < 340px) {
    .word {
      display: none;
    }
  }
</style>
