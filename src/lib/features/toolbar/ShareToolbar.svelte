<!-- What can be taken from a stage: its link, an embed and its picture. -->
<script lang="ts">
  import type { Component } from 'svelte';
  import { InputError } from '../../base/input-error';
  import CopyNotice from '../../ui/CopyNotice.svelte';
  import Icon from '../../ui/Icon.svelte';
  import IconButton from '../../ui/IconButton.svelte';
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
  type Sharing = Component<{ session: Session; onclose: () => void }>;
  let Shown = $state<Sharing>();

  function copyLink() {
    const { link, host, scene } = session;
    if (link) return notice.copy(host.address(scene.id, link), 'Link');
    session.notices.report(
      `${tooLongMessage('link', session.source.stagedJob)} Share it as a file.`,
    );
  }
  async function fetching(what: string, use: () => Promise<void>) {
    session.player.pause();
    await use().catch((error: unknown) => {
      const advice =
        error instanceof InputError ? error.message : 'Check the connection, and reload the page.';
      session.notices.report(`${what} ${advice}`);
    });
  }
  const opener = (load: () => Promise<{ default: Sharing }>) => () =>
    fetching('That could not be opened.', async () => void (Shown = (await load()).default));
  const embed = opener(() => import('../export/embed/EmbedDialog.svelte'));
  const addSlide = opener(() => import('../lecture/AddSlideDialog.svelte'));
  const film = opener(() => import('../export/film/FilmDialog.svelte'));
  const save = (kind: 'svg' | 'png') =>
    fetching('The figure could not be saved.', async () => {
      const { pictureOf } = await import('../export/picture/picture');
      const name = `${session.scene.id.replace('/', '-')}-${session.player.step}.${kind}`;
      saveFile(name, await pictureOf(await showFigure(), kind, session.narration.caption));
    });
</script>

<IconButton icon="link" label="Copy link" onclick={copyLink} />
<span class="wide">
  <IconButton icon="embed" label="Embed" onclick={embed} />
  {#if onpresent}<IconButton icon="present" label="Present (F)" onclick={onpresent} />{/if}
</span>
<div class="more">
  <Menu label="More">
    {#snippet face()}<Icon name="more" />{/snippet}
    <button onclick={embed}>Embed…</button>
    {#if onpresent}<button onclick={onpresent}>Present</button>{/if}
    <button onclick={addSlide}>Add to my lecture…</button>
    {#if !session.questions.showsResults && !session.source.isRunMissing}
      <button onclick={() => save('svg')}>Save figure as SVG</button>
      <button onclick={() => save('png')}>Save figure as PNG</button>
      <button onclick={film}>Save a film or a still…</button>
    {/if}
  </Menu>
</div>
<CopyNotice bind:this={notice} />
{#if Shown}<Shown {session} onclose={() => (Shown = undefined)} />{/if}

<style>
  .wide,
  .more {
    display: flex;
    flex: none;
  }
  @container stage (width < 620px) {
    .wide {
      display: none;
    }
  }
</style>
