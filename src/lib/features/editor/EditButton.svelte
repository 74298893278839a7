<!-- The button that opens the editor. A dropped program opens it too, as does a reload while it is open. -->
<script lang="ts">
  import { onMount, type Snippet } from 'svelte';
  import { on } from 'svelte/events';
  import { keysOf } from '../../stage/link';
  import type { Session } from '../../stage/session/session.svelte';
  import { askBeforeLeaving, tabStorage } from '../../base/storage';
  import Icon from '../../ui/Icon.svelte';
  import type { EditorState } from './editor-state.svelte';
  import EditorDialog from './EditorDialog.svelte';
  import type { EditorWords } from '../../scenes/program/field';

  interface Props {
    session: Session;
    editorState: EditorState;
    words: EditorWords;
    label: string;
    children: Snippet;
  }
  const { session, editorState, words, label, children }: Props = $props();

  /** A reload in the middle of writing comes back to the editor, and a link with `new` opens it. */
  onMount(() => {
    if (session.host.isGuest) return askBeforeLeaving(() => editorState.storage.hasUnsavedWork);
    if (keysOf(location.hash.slice(1)).has('new')) editorState.startBlank();
    const key = `chalktrace:editing:${session.scene.id}`;
    const editedId = tabStorage.read(key);
    tabStorage.remove(key);
    editorState.drafts.load().then(() => {
      const draft = editorState.drafts.all().find(({ id }) => id === editedId);
      if (draft && !editorState.isOpen) editorState.show(draft);
    });
    return on(window, 'pagehide', () => {
      if (editorState.isOpen && editorState.draft) tabStorage.write(key, editorState.draft.id);
    });
  });

  /**
   * Drops are captured so that the editor sees them before the stage, which takes any file for an
   * input.
   */
  const listenForDrops = (button: HTMLElement) =>
    on(
      button.closest<HTMLElement>('.stage') ?? button,
      'drop',
      (event) => {
        const file = event.dataTransfer?.files[0];
        if (!file || !editorState.acceptsDrop(file)) return;
        event.preventDefault();
        event.stopPropagation();
        editorState.openFile(file);
      },
      { capture: true },
    );
  function edit() {
    session.player.pause();
    editorState.open();
  }
</script>

<button class="button primary" aria-label={label} onclick={edit} {@attach listenForDrops}>
  <Icon name="pencil" /><span>{@render children()}</span>
</button>
{#if editorState.isOpen}<EditorDialog {session} {editorState} {words} />{/if}

<style>
  button {
    gap: 4px;
    margin: 0 12px 0 -4px;
    padding-inline: 8px 12px;
  }
  @container stage (width < 620px) {
    button {
      margin-right: 6px;
      padding-inline: 6px 8px;
    }
  }
</style>
