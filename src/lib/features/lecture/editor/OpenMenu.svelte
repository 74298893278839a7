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
    opened: OpenLecture;
    onfiles(files: File[]): Promise<void>;
    onnew(): void;
  }
  const { opened, onfiles, onnew }: Props = $props();

  const { lessons, router } = getCourse();
  let picker: HTMLInputElement;

  function choose(endings: string[] = []) {
    picker.accept = endings.join();
    picker.click();
  }
  async function onchange() {
    await onfiles([...(picker.files ?? [])]);
    picker.value = '';
  }
  function discard() {
    if (!confirm('Delete this draft?')) return;
    opened.discard();
    onnew();
  }
</script>

<Menu label="Open">
  {#snippet face()}Open<Icon name="down" />{/snippet}
  <button onclick={() => choose()}>Open a file… <small>with its pictures</small></button>
  <button onclick={() => choose(PICTURE_ENDINGS)}>Add pictures…</button>
  <button onclick={onnew}>A new lecture</button>
  {#each lessons.filter(({ isGraded }) => isGraded) as { id, title } (id)}
    <a href={router.href('lecture', `plan=${id}`)}>{title} <small>45 minutes</small></a>
  {/each}
  {#each opened.drafts.all() as draft (draft.id)}
    {const { title, slideCount } = $derived(summaryOf(draft))}
    <button aria-current={draft.id === opened.draft?.id} onclick={() => opened.resume(draft)}>
      {title} <small>draft, {counted(slideCount, 'slide')}</small>
    </button>
  {/each}
  {#if opened.draft}<button onclick={discard}>Delete this draft</button>{/if}
</Menu>
<input type="file" multiple hidden bind:this={picker} {onchange} />
