<!-- The texts that can be opened: a file, a new one, a lesson's plan, or a draft. -->
<script lang="ts">
  import { getCourse } from '../course/course.svelte';
  import { counted } from '../../trace/numbers';
  import Icon from '../../ui/Icon.svelte';
  import Menu from '../../ui/Menu.svelte';
  import { summaryOf } from '../lecture/lecture-drafts';
  import { PICTURE_ENDINGS } from '../markdown/pictures';
  import { isEditorial } from '../editorial/text/is-editorial';
  import type { DocumentSource } from '../markdown/source';
  import { NEW_EDITORIAL, NEW_LECTURE } from './starters';
  import type { OpenDocument } from './open-document.svelte';

  interface Props {
    openDocument: OpenDocument;
    onfiles(files: File[]): Promise<void>;
    /** Without a text, the page's usual one is started. */
    onnew(starter?: DocumentSource): void;
  }
  const { openDocument, onfiles, onnew }: Props = $props();

  const { lessons, router } = getCourse();
  let fileInput: HTMLInputElement;

  function chooseFiles(endings: string[] = []) {
    fileInput.accept = endings.join();
    fileInput.click();
  }
  async function onchange() {
    await onfiles([...(fileInput.files ?? [])]);
    fileInput.value = '';
  }
  function discard() {
    if (!confirm('Delete this draft?')) return;
    openDocument.discard();
    onnew();
  }
</script>

<Menu label="Open">
  {#snippet face()}Open<Icon name="down" />{/snippet}
  <button onclick={() => chooseFiles()}>Open a file… <small>with its pictures</small></button>
  <button onclick={() => chooseFiles(PICTURE_ENDINGS)}>Add pictures…</button>
  <button onclick={() => onnew(NEW_EDITORIAL)}>A new editorial</button>
  <button onclick={() => onnew(NEW_LECTURE)}>A new lecture</button>
  {#each lessons.filter(({ isGraded }) => isGraded) as { id, title } (id)}
    <a href={router.href('lecture', `plan=${id}`)}>{title} <small>45 minutes</small></a>
  {/each}
  {#each openDocument.drafts.all() as draft (draft.id)}
    {const { title, slideCount } = $derived(summaryOf(draft))}
    <button
      aria-current={draft.id === openDocument.draft?.id}
      onclick={() => openDocument.resume(draft)}
    >
      {title}
      <small>
        {isEditorial(draft.program)
          ? 'draft of an editorial'
          : `draft, ${counted(slideCount, 'slide')}`}
      </small>
    </button>
  {/each}
  {#if openDocument.draft}<button onclick={discard}>Delete this draft</button>{/if}
</Menu>
<input type="file" multiple hidden bind:this={fileInput} {onchange} />
