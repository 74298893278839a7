<!-- The ways to another comparison: a new one, a file, an example or a draft. -->
<script lang="ts">
  import type { CompareExample } from '../../compare/tracer';
  import DraftsMenu from '../editor/DraftsMenu.svelte';
  import type { CompareEditor } from './compare-editor.svelte';

  interface Props {
    editor: CompareEditor;
    examples: Record<string, CompareExample>;
    /** Called when the editor has been given something that is not on stage. */
    onwriting(): void;
  }
  const { editor, examples, onwriting }: Props = $props();

  let picker: HTMLInputElement;

  function write(change: () => void) {
    change();
    onwriting();
  }
  async function onchange() {
    const file = picker.files?.[0];
    if (file) await editor.openFile(file);
    picker.value = '';
    onwriting();
  }
</script>

<DraftsMenu
  {examples}
  drafts={editor.drafts.all()}
  current={editor.draft}
  onexample={(example) => editor.openExample(example)}
  ondraft={(draft) => write(() => editor.show(draft))}
>
  <button onclick={() => write(() => editor.startBlank())}>A new comparison</button>
  <button onclick={() => picker.click()}>Open a file in this tab…</button>
  {#if editor.texts.checker}
    <button onclick={() => editor.removeChecker()}>Remove the checking function</button>
  {:else}
    <button onclick={() => write(() => editor.addChecker())}>Add a checking function</button>
  {/if}
  {#if editor.isChanged}<button onclick={() => editor.show()}>
      Back to the texts of the figure
    </button>{/if}
  {#if editor.draft}<button onclick={() => editor.discard()}>Delete this draft…</button>{/if}
</DraftsMenu>
<input type="file" hidden bind:this={picker} {onchange} />
