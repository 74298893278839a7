<!-- The ways to give a scene its input: typing, examples, dice and files. -->
<script lang="ts">
  import { freshSeed, seeded } from '../trace/random';
  import Dialog from '../ui/Dialog.svelte';
  import Icon from '../ui/Icon.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import Menu from '../ui/Menu.svelte';
  import InputField from './InputField.svelte';
  import { openFile } from './open-file';
  import type { InputField as Field } from './scene';
  import type { Session } from './session.svelte';

  const { session, field }: { session: Session; field: Field } = $props();

  let picker: HTMLInputElement;
  let isBuilding = $state(false);

  async function onchange() {
    const file = picker.files?.[0];
    if (file) await openFile(session, file);
    picker.value = '';
  }
</script>

<InputField {session} {field} />
<div class="examples">
  <Menu label="Examples">
    {#snippet face()}<span class="word">Examples</span><Icon name="down" />{/snippet}
    {#each field.presets as { label, text } (label)}
      <button onclick={() => session.setInput(text)}>
        {label}
        {#if text.length <= 20 && !text.includes('\n')}<small><code>{text}</code></small>{/if}
      </button>
    {/each}
    {#if field.builder}<button onclick={() => (isBuilding = true)}>Build a tree…</button>{/if}
    <button onclick={() => picker.click()}>Open a file…</button>
  </Menu>
</div>
<IconButton
  icon="dice"
  label="Random input"
  onclick={() => session.setInput(field.random(seeded(freshSeed())))}
/>
{#if field.builder}
  <span class="wide">
    <IconButton icon="tree" label="Build a tree" onclick={() => (isBuilding = true)} />
  </span>
{/if}
{#if isBuilding}
  {#await field.builder?.() then Builder}
    <Dialog title="Build a tree" width={640} onclose={() => (isBuilding = false)}>
      <Builder job={session.source.job} onchange={(text) => session.setInput(text)} />
    </Dialog>
  {/await}
{/if}
<input type="file" hidden bind:this={picker} {onchange} />

<style>
  .examples {
    flex: none;
  }
  @container stage (width < 460px) {
    .word,
    .wide {
      display: none;
    }
  }
</style>
