<!-- The button that opens the checker's editor. A dropped program opens it too, as does a reload while it is open. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { on } from 'svelte/events';
  import { askBeforeLeaving, tabStorage } from '../../base/storage';
  import { fingerprint } from '../../base/text';
  import { keysOf } from '../../stage/link';
  import type { Session } from '../../stage/session/session.svelte';
  import Icon from '../../ui/Icon.svelte';
  import { catchDroppedFiles } from '../editor/dropped-files';
  import { EditorState, isProgramFile } from '../editor/editor-state.svelte';
  import CheckDialog from './CheckDialog.svelte';

  const { session }: { session: Session } = $props();

  const editorState = untrack(() => new EditorState(session, {}));
  let isOpen = $state(false);

  /** A reload in the middle of writing comes back to the editor, and a link with `new` opens it. */
  onMount(() => {
    if (session.host.isGuest) return askBeforeLeaving(() => editorState.storage.hasUnsavedWork);
    isOpen = keysOf(location.hash.slice(1)).has('new');
    const key = `chalktrace:editing:${session.scene.id}`;
    const editedId = tabStorage.read(key);
    tabStorage.remove(key);
    editorState.drafts.load().then(() => {
      const draft = editorState.drafts.all().find(({ id }) => id === editedId);
      if (!draft || isOpen) return;
      editorState.show(draft);
      isOpen = true;
    });
    return on(window, 'pagehide', () => {
      if (isOpen && editorState.draft) tabStorage.write(key, editorState.draft.id);
    });
  });

  /** Opens the reader's draft of the program on stage, or their latest if no program is on stage. */
  async function open() {
    session.player.pause();
    await editorState.drafts.load();
    const { program } = editorState.staged;
    const drafts = editorState.drafts.all();
    editorState.show(
      program ? drafts.find(({ over }) => over === fingerprint(program)) : drafts[0],
    );
    isOpen = true;
  }
  async function openDropped(file: File) {
    if (!isOpen) await open();
    await editorState.openFile(file, true);
  }
</script>

<button
  class="button primary"
  aria-label="Check my Python or C++"
  onclick={open}
  {@attach catchDroppedFiles((file) => isOpen || isProgramFile(file), openDropped)}
>
  <Icon name="pencil" /><span><span class="word">Check my&nbsp;</span>Python or C++</span>
</button>
{#if isOpen}<CheckDialog {session} {editorState} onclose={() => (isOpen = false)} />{/if}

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
    .word {
      display: none;
    }
  }
  @container stage (width < 340px) {
    button {
      margin-right: 2px;
    }
    button :global(svg) {
      display: none;
    }
  }
</style>
