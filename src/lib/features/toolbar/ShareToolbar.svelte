<!-- The Share menu. It gives a stage as a link, an embed, a slide, a picture or a film. -->
<script lang="ts">
  import type { Component } from 'svelte';
  import { InputError } from '../../base/input-error';
  import CopyNotice from '../../ui/CopyNotice.svelte';
  import Icon from '../../ui/Icon.svelte';
  import Menu from '../../ui/Menu.svelte';
  import { saveFile } from '../../ui/save-file';
  import { tooLongMessage } from '../../stage/link';
  import type { Session } from '../../stage/session/session.svelte';

  interface Props {
    session: Session;
    /** Brings the figure out from behind any tab: only what shows is saved. */
    showFigure: () => Promise<HTMLElement>;
    onpresent?: () => void;
  }
  const { session, showFigure, onpresent }: Props = $props();

  let notice: CopyNotice;
  type DialogComponent = Component<{ session: Session; onclose: () => void }>;
  let OpenDialog = $state<DialogComponent>();

  function copyLink() {
    const { link, host, scene } = session;
    if (link) notice.copy(host.address(scene.id, link), 'Link');
    else
      session.notices.report(
        `${tooLongMessage('link', session.source.stagedJob)} Share it as a file.`,
      );
  }
  /** Pauses the player and runs an action that loads code. A failure is reported on the stage. */
  async function runOrReport(failureMessage: string, action: () => Promise<void>) {
    session.player.pause();
    await action().catch((error: unknown) => {
      const advice =
        error instanceof InputError ? error.message : 'Check the connection, and reload the page.';
      session.notices.report(`${failureMessage} ${advice}`);
    });
  }
  const dialogOpener = (load: () => Promise<{ default: DialogComponent }>) => () =>
    runOrReport('That could not be opened.', async () => {
      const module = await load();
      OpenDialog = module.default;
    });
  const openEmbedDialog = dialogOpener(() => import('../export/embed/EmbedDialog.svelte'));
  const openAddSlideDialog = dialogOpener(() => import('../lecture/AddSlideDialog.svelte'));
  const openFilmDialog = dialogOpener(() => import('../export/film/FilmDialog.svelte'));
  /** The lab's scenes are those that run one program. */
  const canWriteUp = $derived.by(() => {
    const { host, scene, source } = session;
    return (
      host.offersWriting &&
      scene.id.startsWith('lab/') &&
      'program' in source.job.options &&
      !source.isRunMissing
    );
  });
  const writeUp = () =>
    runOrReport('That could not be opened.', async () => {
      const { writeUpKeysOf } = await import('./write-up');
      location.assign(session.host.address('write', writeUpKeysOf(session)));
    });
  const saveFigure = (format: 'svg' | 'png') =>
    runOrReport('The figure could not be saved.', async () => {
      const { pictureOf } = await import('../export/picture/picture');
      const name = `${session.scene.id.replace('/', '-')}-${session.player.step}.${format}`;
      saveFile(name, await pictureOf(await showFigure(), format, session.narration.caption));
    });
</script>

<div class="share">
  <Menu label="Share">
    {#snippet face()}<Icon name="share" /><span class="word">Share</span>{/snippet}
    <button onclick={copyLink}>Copy link</button>
    <button onclick={openEmbedDialog}>Embed…</button>
    {#if onpresent}<button aria-keyshortcuts="F" onclick={onpresent}>
        Present<small aria-hidden="true">F</small>
      </button>{/if}
    {#if !session.host.isEditorialSite}<button onclick={openAddSlideDialog}>
        Add to my lecture…
      </button>{/if}
    {#if canWriteUp}<button onclick={writeUp}>
        Write this up <small>as an editorial</small>
      </button>{/if}
    {#if !session.questions.showsResults && !session.source.isRunMissing}
      <button onclick={() => saveFigure('svg')}>Save figure as SVG</button>
      <button onclick={() => saveFigure('png')}>Save figure as PNG</button>
      <button onclick={openFilmDialog}>Save a film or a still…</button>
    {/if}
  </Menu>
</div>
<CopyNotice bind:this={notice} />
{#if OpenDialog}<OpenDialog {session} onclose={() => (OpenDialog = undefined)} />{/if}

<style>
  .share {
    flex: none;
  }
  .word {
    margin-left: 2px;
  }
  @container stage (width < 620px) {
    .word {
      display: none;
    }
  }
</style>
