<!-- The frame around a scene. It lays itself out by its own width; `--stage-height` is its host's. -->
<script lang="ts">
  import { isSpokenFor, pressKey } from '../player/keys';
  import Transport from '../player/Transport.svelte';
  import Asking from './Asking.svelte';
  import Caption from './Caption.svelte';
  import FigureBox from './FigureBox.svelte';
  import InputBar from './InputBar.svelte';
  import type { Panel } from './link';
  import { openFile } from './open-file';
  import OptionBar from './OptionBar.svelte';
  import Panels from './Panels.svelte';
  import { pauseWhenUnseen } from './pause-when-unseen';
  import Scorecard from './Scorecard.svelte';
  import type { Session } from './session.svelte';
  import './stage.css';
  import Tools from './Tools.svelte';
  import Trouble from './Trouble.svelte';

  interface Props {
    session: Session;
    label: string;
    /** Leaves out the tools for sharing. */
    isBare?: boolean;
    /** Keeps the caption and the panels back, so that a room can be asked. */
    isVeiled?: boolean;
    onpresent?: () => void;
  }
  const { session, label, isBare = false, isVeiled = false, onpresent }: Props = $props();

  const { scene, source, player, setup, narration, practice, isAsking } = $derived(session);
  let figure: HTMLElement;
  const shows = (panel: Panel) => setup.panels.includes(panel);
  const formula = $derived(shows('formula') ? narration.formula : undefined);
  const listings = $derived(shows('code') ? scene.listings?.(source.job.options) : undefined);

  let isMeasured = $state(false);
  const isBusy = $derived(!isMeasured || source.progress !== undefined);
  const isAtEnd = $derived(player.step === session.timeline.last);

  function ondrop(event: DragEvent) {
    const file = event.dataTransfer?.files[0];
    if (!file || !scene.field) return;
    event.preventDefault();
    openFile(session, file);
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions -->
<section
  class={['stage', setup.theme !== 'auto' && 'chalk']}
  aria-label={label}
  tabindex="0"
  data-theme={setup.theme}
  data-scene={scene.id}
  data-status={isBusy ? 'busy' : source.complaint ? 'error' : 'ready'}
  data-step={player.step}
  data-steps={session.timeline.last}
  data-result={isAtEnd ? scene.tracer.result?.(session.trace) : undefined}
  onkeydown={(event) => isSpokenFor(event) || pressKey(player, event)}
  ondragover={(event) => event.dataTransfer?.types.includes('Files') && event.preventDefault()}
  {ondrop}
  {@attach pauseWhenUnseen(player)}
>
  <div
    class={[
      'stage-grid',
      { 'has-code': listings, 'has-formula': formula, asking: isAsking, veiled: isVeiled },
    ]}
  >
    <div class="stage-main">
      {#if shows('input')}
        <div class="stage-top">
          <div class="stage-bar">
            {#if scene.field}<InputBar {session} field={scene.field} />{/if}
            {#if practice}<Scorecard {practice} {player} />{/if}
            {#if !isBare}<Tools
                {session}
                figure={() => figure.querySelector('[data-figure]') ?? figure}
                {onpresent}
              />{/if}
          </div>
          <OptionBar {session} />
        </div>
      {/if}
      <div class="stage-figure" bind:this={figure}>
        <FigureBox {session} onmeasured={() => (isMeasured = true)} />
        <Trouble {session} />
        {#if source.progress !== undefined}
          <label class="stage-progress">
            Working it out <progress value={source.progress}></progress>
          </label>
        {/if}
      </div>
      {#if shows('caption') || isAsking}
        <div class="stage-caption">
          <Caption
            text={isVeiled ? 'What has just happened, and why?' : narration.caption}
            tone={narration.tone}
            isPlaying={player.isPlaying}
          />
        </div>
      {/if}
      {#if isAsking}
        <div class="stage-question"><Asking {session} /></div>
      {/if}
      {#if shows('controls')}
        <div class="stage-controls"><Transport {player} /></div>
      {/if}
    </div>
    {#if (formula || listings) && !isAsking}
      <div class="stage-panels"><Panels {session} {formula} {listings} /></div>
    {/if}
  </div>
</section>
