<!-- The toolbar of a lab that has no editor, as on a wall or in an embed: the input, and perhaps the examples. -->
<script lang="ts">
  import InputField from '../../stage/input/InputField.svelte';
  import type { Session } from '../../stage/session/session.svelte';
  import ExamplesMenu from '../../stage/input/ExamplesMenu.svelte';

  const { session, examples }: { session: Session; examples: Record<string, { title: string }> } =
    $props();

  const { field } = $derived(session.scene);
</script>

{#if field}<InputField {session} {field} />{/if}
<ExamplesMenu {session}>
  {#each Object.entries(examples) as [example, { title }] (example)}
    <button onclick={() => session.applyLinkChanges(new URLSearchParams({ example }))}>
      {title}
    </button>
  {/each}
</ExamplesMenu>
