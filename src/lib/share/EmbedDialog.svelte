<!-- Dresses a stage for another page, over a live preview, and hands over the result. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { Progress } from '../progress/progress.svelte';
  import type { Host } from '../stage/host';
  import { LONGEST_LINK_INPUT, writeLink } from '../stage/link';
  import { Session } from '../stage/session.svelte';
  import Stage from '../stage/Stage.svelte';
  import CopyNotice from '../ui/CopyNotice.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { saveFile } from '../ui/save-file';
  import EmbedOptions from './EmbedOptions.svelte';
  import * as snippets from './snippets';

  const { session, onclose }: { session: Session; onclose: () => void } = $props();

  const { scene, host, state: opening } = untrack(() => session);
  const { copies } = host;
  // The preview is a guest too: answers given in it are no one's work.
  const guest: Host & { language: Host['language'] } = $state({
    address: (id, params) => host.address(id, params),
    spawnWorker: host.spawnWorker,
    copies,
    progress: new Progress(),
    language: host.language,
    setLanguage: (language) => (guest.language = language),
    isGuest: true,
  });
  const preview = new Session(scene, guest);
  const whole = (state = opening) => writeLink(scene, state, Infinity) ?? new URLSearchParams();
  preview.open(whole());
  $effect(() => () => preview.close());

  const kinds = [
    { name: 'Iframe', address: copies.page?.(), write: snippets.iframeSnippet },
    { name: 'Element', address: copies.script?.(), write: snippets.elementSnippet },
  ].flatMap(({ address, ...rest }) => (address ? { address, ...rest } : []));
  let chosen = $state(0);
  const kind = $derived(kinds.at(chosen));
  let failure = $state<string>();
  let notice: CopyNotice;

  /** A preview that plays by itself would otherwise rewrite the snippet at every step. */
  const shown = $derived({
    ...preview.state,
    ...(preview.setup.autoplay && { step: undefined }),
  });
  const link = $derived(writeLink(scene, shown));
  const snippet = $derived(link && kind?.write(kind.address, scene.id, link));
  const warning = $derived(
    failure ??
      (kind &&
        (link ? snippets.warningFor(kind.address) : snippets.tooLongFor(LONGEST_LINK_INPUT))),
  );

  async function download() {
    failure = undefined;
    try {
      const start = snippets.sceneKeys(scene.id, whole(shown));
      const html = snippets.withStart(await copies.singleFile(), start);
      saveFile(`${scene.id.replace('/', '-')}.html`, new Blob([html], { type: 'text/html' }));
    } catch {
      failure = 'The file could not be fetched. Check the connection, and try again.';
    }
  }
</script>

<Dialog title="Embed this scene" width={1180} {onclose}>
  <div class="embed">
    <div class="choices">
      <EmbedOptions {preview} />
      {#if kinds.length > 0}
        <fieldset>
          <legend>Snippet</legend>
          {#each kinds as { name }, index (name)}
            <label><input type="radio" value={index} bind:group={chosen} /> {name}</label>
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
    </div>
    <div class="preview"><Stage session={preview} label="Preview of the embed" isBare /></div>
  </div>
</Dialog>

<style>
  .embed {
    display: flex;
    flex-wrap: wrap;
    gap: 16px;
  }
  .choices {
    display: grid;
    flex: 1 1 290px;
    gap: 8px;
    align-content: start;
    min-width: 0;
  }
  .choices :global(fieldset) {
    display: flex;
    flex-wrap: wrap;
    gap: 2px 12px;
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }
  .choices :global(legend) {
    padding: 0;
    font-weight: 650;
  }
  .choices :global(fieldset label) {
    display: flex;
    gap: 4px;
    align-items: center;
  }
  .preview {
    flex: 100 1 500px;
    min-width: 0;
    --stage-height: 580px;
  }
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
