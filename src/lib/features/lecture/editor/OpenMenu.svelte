<!-- The lectures that can be opened: a file, a new one, a lesson's plan, or a draft. -->
<script lang="ts">
  import { getCourse } from '../../course/course.svelte';
  import { counted } from '../../../trace/numbers';
  import Icon from '../../../ui/Icon.svelte';
  import Menu from '../../../ui/Menu.svelte';
  import { summaryOf } from '../lecture-drafts';
  import { PICTURE_ENDINGS } from '../markdown/pictures';
  import type { OpenLecture } from '../open-lecture.svelte';

  interface Props {
    openLecture: OpenLecture;
    onfiles(files: File[]): Promise<void>;
    onnew(): void;
  }
  const { openLecture, onfiles, onnew }: Props = $props();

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
    openLecture.discard();
    onnew();
  }
</script>

<Menu label="Open">
  {#snippet face()}Open<Icon name="down" />{/snippet}
  <button onclick={() => chooseFiles()}>Open a file… <small>with its pictures</small></button>
  <button onclick={() => chooseFiles(PICTURE_ENDINGS)}>Add pictures…</button>
  <button onclick={onnew}>A new lecture</button>
  {#each lessons.filter(({ isGraded }) => isGraded) as { id, title } (id)}
    <a href={router.href('lecture', `plan=${id}`)}>{title} <small>45 minutes</small></a>
  {/each}
  {#each openLecture.drafts.all() as draft (draft.id)}
    {const { title, slideCount } = $derived(summaryOf(draft))}
    <button
      aria-current={draft.id === openLecture.draft?.id}
      onclick={() => openLecture.resume(draft)}
    >
      {title} <small>draft, {counted(slideCount, 'slide')}</small>
    </button>
  {/each}
  {#if openLecture.draft}<button onclick={discard}>Delete this draft</button>{/if}
</Menu>
<input type="file" multiple hidden bind:this={fileInput} {onchange} />
