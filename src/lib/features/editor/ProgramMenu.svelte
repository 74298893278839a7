<!-- The ways to another program: a new one, a file, an example or a draft. -->
<script lang="ts">
  import type { Example } from '../../program';
  import DraftsMenu from './DraftsMenu.svelte';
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

<DraftsMenu
  {examples}
  drafts={editor.drafts.all()}
  current={editor.draft}
  onexample={(example) => workbench.openExample(example)}
  ondraft={(draft) => write(() => editor.show(draft))}
>
  <button onclick={() => write(() => workbench.startBlank())}>A new program</button>
  <button onclick={() => picker.click()}>Open a file…</button>
  {#if editor.isChanged}
    <button onclick={() => workbench.showStaged()}>Back to the program that ran</button>
  {/if}
  {#if editor.draft}<button onclick={() => editor.discard()}>Delete this draft…</button>{/if}
</DraftsMenu>
<input type="file" hidden bind:this={picker} {onchange} />
