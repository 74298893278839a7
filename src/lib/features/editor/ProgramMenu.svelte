<!-- The ways to another program: a new one, a file, an example or a draft. -->
<script lang="ts">
  import type { Example } from '../../program';
  import Icon from '../../ui/Icon.svelte';
  import Menu from '../../ui/Menu.svelte';
  import { titleOf } from '../drafts/drafts';
  import type { Workbench } from './workbench.svelte';

  interface Props {
    workbench: Workbench;
    examples: Record<string, Example>;
    /** Called when the editor has been given something that is not on stage. */
    onwriting(): void;
  }
  const { workbench, examples, onwriting }: Props = $props();

  const { editor } = $derived(workbench);
  let picker: HTMLInputElement;

  function write(change: () => void) {
    change();
    onwriting();
  }
  async function onchange() {
    const file = picker.files?.[0];
    if (file) await editor.openFile(file, !/\.(in|txt)$/i.test(file.name));
    picker.value = '';
    onwriting();
  }
</script>

<div class="programs">
  <Menu label="Examples and drafts">
    {#snippet face()}
      <span class="word">Examples<span class="more">&nbsp;and drafts</span></span><Icon
        name="down"
      />
    {/snippet}
    <button onclick={() => write(() => workbench.startBlank())}>A new program</button>
    <button onclick={() => picker.click()}>Open a file…</button>
    {#if editor.isChanged}
      <button onclick={() => workbench.showStaged()}>Back to the program that ran</button>
    {/if}
    {#if editor.draft}<button onclick={() => editor.discard()}>Delete this draft…</button>{/if}
    <hr />
    {#each Object.entries(examples) as [example, { title }] (example)}
      <button onclick={() => workbench.openExample(example)}>{title}</button>
    {/each}
    {#each editor.drafts.all() as draft, index (draft.id)}
      {#if index === 0}<hr />{/if}
      <button
        aria-current={draft.id === editor.draft?.id}
        data-draft
        onclick={() => write(() => editor.show(draft))}
      >
        {titleOf(draft)} <small>Draft</small>
      </button>
    {/each}
  </Menu>
</div>
<input type="file" hidden bind:this={picker} {onchange} />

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
