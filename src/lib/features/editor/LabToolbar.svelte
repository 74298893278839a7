<!-- The lab's toolbar: the Edit button, the program's input and the examples. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Example } from '../../program';
  import InputField from '../../stage/input/InputField.svelte';
  import type { Session } from '../../stage/session/session.svelte';
  import Icon from '../../ui/Icon.svelte';
  import Menu from '../../ui/Menu.svelte';
  import { EditorState } from './editor-state.svelte';
  import { titleOf, type Draft } from '../drafts/drafts';
  import EditButton from './EditButton.svelte';
  import type { EditorWords } from '../../scenes/program/field';

  interface Props {
    session: Session;
    examples: Record<string, Example>;
    words: EditorWords;
  }
  const { session, examples, words }: Props = $props();

  const MOST_DRAFTS_IN_MENU = 3;
  const editorState = untrack(() => new EditorState(session, examples));
  const { field } = $derived(session.scene);
  let drafts = $state.raw<Draft[]>([]);
</script>

{#if session.offersEditing}
  <EditButton {session} {editorState} {words} label="Edit program">
    Edit<span class="word">&nbsp;program</span>
  </EditButton>
{/if}
{#if field}<InputField {session} {field} />{/if}
{#if session.offersEditing}
  <div class="examples">
    <Menu
      label="Examples"
      onopen={() => (drafts = editorState.drafts.all().slice(0, MOST_DRAFTS_IN_MENU))}
    >
      {#snippet face()}<span class="word">Examples</span><Icon name="down" />{/snippet}
      {#each Object.entries(examples) as [example, { title }] (example)}
        <button onclick={() => session.applyLinkChanges(new URLSearchParams({ example }))}>
          {title}
        </button>
      {/each}
      {#each drafts as draft (draft.id)}
        <button onclick={() => editorState.show(draft)}>
          Your draft… <small>{titleOf(draft)}</small>
        </button>
      {/each}
      <button onclick={() => editorState.startBlank()}>A new program…</button>
    </Menu>
  </div>
{/if}

<style>
  .examples {
    flex: none;
  }
  @container stage (width < 620px) {
    .word {
      display: none;
    }
  }
</style>
