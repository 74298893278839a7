<!-- Sets up a stage for another page, with a live preview, and gives it as a snippet or a file. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { tooLongMessage, writeLink } from '../../../stage/link';
  import type { Session } from '../../../stage/session/session.svelte';
  import { packRuns } from '../../../program';
  import Stage from '../../../stage/Stage.svelte';
  import { preparationOf } from '../../../trace/recording';
  import { InputError } from '../../../base/input-error';
  import CopyNotice from '../../../ui/CopyNotice.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import { saveFile } from '../../../ui/save-file';
  import OptionsWithPreview from '../dialog/OptionsWithPreview.svelte';
  import EmbedOptions from './EmbedOptions.svelte';
  import { previewOf } from '../dialog/preview.svelte';
  import * as snippets from './snippets';

  const { session, onclose }: { session: Session; onclose: () => void } = $props();

  const { scene, host } = untrack(() => session);
  const { copies } = host;
  const preview = previewOf(untrack(() => session));

  const kinds = [
    { name: 'Iframe', address: copies.page?.(), write: snippets.iframeSnippet },
    { name: 'Element', address: copies.script?.(), write: snippets.elementSnippet },
  ].filter((option): option is typeof option & { address: string } => !!option.address);
  let kindIndex = $state(0);
  const kind = $derived(kinds.at(kindIndex));
  let failure = $state<string>();
  let notice: CopyNotice;

  /**
   * The state to embed. With autoplay it has no step, or the snippet would change at every step.
   */
  const embeddedState = $derived({
    ...preview.state,
    ...(preview.setup.autoplay && { step: undefined }),
  });
  const link = $derived(writeLink(scene, embeddedState));
  const snippet = $derived(link && kind?.write(kind.address, scene.id, link));
  const warning = $derived.by(() => {
    if (failure !== undefined) return failure;
    if (!kind) return undefined;
    if (link) return snippets.warningFor(kind.address);
    return `${tooLongMessage('snippet', embeddedState.job)} Download the file, which has no such limit.`;
  });

  /** The file can run nothing, so it carries the run of the reader's own program. */
  async function packedRun(): Promise<string> {
    const { job, recording } = preview.source;
    if (!recording.lastRun || !preparationOf(scene.tracer, job)) return '';
    const { loggedRuns } = recording.lastRun;
    if (!loggedRuns)
      throw new InputError('This run is over the limit of 5 MB that a file can carry.');
    return packRuns(loggedRuns);
  }

  async function download() {
    failure = undefined;
    try {
      const start = snippets.sceneKeys(
        scene.id,
        writeLink(scene, embeddedState, Infinity) ?? new URLSearchParams(),
      );
      const htmlWithStart = snippets.withSetting(await copies.singleFile(), 'start', start);
      const html = snippets.withSetting(htmlWithStart, 'run', await packedRun());
      saveFile(`${scene.id.replace('/', '-')}.html`, new Blob([html], { type: 'text/html' }));
    } catch (error) {
      failure =
        error instanceof InputError
          ? error.message
          : 'The file could not be fetched. Check the connection, and try again.';
    }
  }
</script>

<Dialog title="Embed this scene" width={1180} {onclose}>
  <OptionsWithPreview>
    <EmbedOptions {preview} />
    {#if kinds.length > 0}
      <fieldset>
        <legend>Snippet</legend>
        {#each kinds as { name }, index (name)}
          <label><input type="radio" value={index} bind:group={kindIndex} /> {name}</label>
        {/each}
      </fieldset>
    {/if}
    {#if snippet}
      <textarea readonly aria-label="Snippet" value={snippet}></textarea>
    {/if}
    {#if warning}<p class="warning" role="status">{warning}</p>{/if}
    <div class="actions">
      {#if snippet}
        <button class="button primary" onclick={() => notice.copy(snippet, 'Snippet')}>
          Copy snippet
        </button>
      {/if}
      <button class="button" onclick={download}>Download the file</button>
      <CopyNotice bind:this={notice} isAbove />
    </div>
    {#snippet picture()}<Stage session={preview} label="Preview of the embed" />{/snippet}
  </OptionsWithPreview>
</Dialog>

<style>
  textarea {
    height: 92px;
    padding: 6px 8px;
    font: 12.5px/1.35 var(--mono);
    word-break: break-all;
    resize: none;
  }
  .warning {
    padding: 6px 10px;
    border-radius: 8px;
    background: var(--highlight-wash);
    font-size: 14px;
    line-height: 1.3;
    overflow-wrap: anywhere;
  }
  .actions {
    position: relative;
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
  }
</style>
