<!--
  The frame around a scene. Its layout follows its own width, and the host sets its height in
  `--stage-height`.
-->
<script lang="ts">
  import { tick, type Snippet } from 'svelte';
  import { isKeyReserved, handlePlayerKey } from './player/keys';
  import PlayerControls from './player/PlayerControls.svelte';
  import QuestionPanel from './questions/QuestionPanel.svelte';
  import Caption from './panels/Caption.svelte';
  import FigureBox from './figure/FigureBox.svelte';
  import UnfoldButtons, { type Fold } from './panels/UnfoldButtons.svelte';
  import InputBar from './input/InputBar.svelte';
  import { PANELS, type Panel } from './link';
  import Messages from './input/Messages.svelte';
  import { openFile } from './input/open-file';
  import OptionBar from './input/OptionBar.svelte';
  import Panels, { type Tab } from './panels/Panels.svelte';
  import { pauseWhenUnseen } from './player/pause-when-unseen.svelte';
  import { keepFocus, pressOnce } from '../ui/presses';
  import Bench from './bench/Bench.svelte';
  import { briefWorking } from './bench/brief-working';
  import Working from './panels/Working.svelte';
  import Scorecard from './questions/Scorecard.svelte';
  import type { Side } from './scene';
  import type { Session } from './session/session.svelte';
  import './stage.css';
  import './panels/folding.css';
  import './wall.css';
  import ActivityBar from '../ui/ActivityBar.svelte';

  interface Props {
    session: Session;
    label: string;
    /** Buttons to stand beside the input. `showFigure` brings the figure out from behind any tab. */
    tools?: Snippet<[showFigure: () => Promise<HTMLElement>]>;
    /** Set while the stage is projected: the panels to show on the wall. */
    wall?: readonly Panel[];
    /** Whether the stage is too low for all its panels, which then take the figure's place. */
    isCramped?: boolean;
    /** False where the host keeps the stage in view but unseen, as on a faded slide. */
    isVisible?: boolean;
    /**
     * Whether the stage is beside a text. A small screen then folds away all but the figure, the
     * caption and the player.
     */
    isBesideText?: boolean;
    /** How many px at the top of the stage may be scrolled out of sight. */
    hideableHeight?: number;
    /** The side that a narrow workbench shows. */
    side?: Side;
  }
  let {
    session,
    label,
    tools,
    wall,
    isCramped = false,
    isVisible = true,
    isBesideText = false,
    hideableHeight = $bindable(),
    side = $bindable('figure'),
  }: Props = $props();

  const { scene, source, player, setup, narration } = $derived(session);
  const { practice, isAsking, isStepHidden, isForRoom } = $derived(session.questions);
  let figure: HTMLElement;
  const shows = (panel: Panel) => (wall ?? setup.panels).includes(panel);
  const options = $derived(source.job.options);
  const isBench = $derived(session.isWorkbench && !wall);
  const isCodeFolded = $derived(setup.isCodeFolded && !wall);
  /** The working is lines of the code, and is folded with it. */
  const hasWorking = $derived(!!narration.working && (!isCodeFolded || isCramped));
  const hasFormula = $derived(shows('formula') && (!!narration.formula || hasWorking));
  /** A link that leaves out any panel has decided for itself whether the code shows. */
  const hasCodeButton = $derived(
    scene.foldsCode && setup.panels.length === PANELS.length && !wall && !isCramped && !isAsking,
  );
  const listings = $derived.by(() => {
    // A cramped stage keeps its code behind a tab in any case.
    if (isBench || !shows('code') || (isCodeFolded && !isCramped)) return undefined;
    if (!source.isRunMissing) return scene.listings?.(options, session.trace);
    return scene.listingsBeforeRun?.(source.requestedJob.options);
  });

  const hasPanels = $derived((hasFormula || !!listings) && !isAsking && !isBench);
  let tab = $derived<Tab>(isCramped && hasPanels ? 'Figure' : 'Formula');
  const isFigureCovered = $derived(isCramped && hasPanels && tab !== 'Figure');

  let unfolded = $state<Fold>();
  let topHeight = $state<number>();
  $effect(() => {
    const { refusal, problems } = session.notices;
    const isTopNeeded = unfolded === 'controls' || !!refusal || problems.length > 0;
    hideableHeight = isTopNeeded ? 0 : topHeight;
  });

  const isGame = $derived(
    !source.isRunMissing && Object.values(scene.tracer.options ?? {}).some((rule) => rule.perInput),
  );
  let isMeasured = $state(false);
  const isBusy = $derived(!isMeasured || source.isRecording);
  const status = $derived.by(() => {
    if (isBusy) return 'busy';
    return session.notices.refusal ? 'error' : 'ready';
  });
  const isAtEnd = $derived(!source.isRunMissing && player.step === session.track.timeline.last);

  function toggleCode() {
    const isOpening = isCodeFolded;
    session.changeSetup({ isCodeFolded: !isOpening });
    unfolded = isOpening ? 'panels' : undefined;
    tab = isOpening ? 'Code' : 'Formula';
  }
  async function showFigure(): Promise<HTMLElement> {
    if (isFigureCovered) tab = 'Figure';
    side = 'figure';
    await tick();
    return figure.querySelector('[data-figure]') ?? figure;
  }
  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLElement }) {
    if (!isKeyReserved(event)) handlePlayerKey(player, event);
    keepFocus(event.currentTarget);
  }
  function ondragover(event: DragEvent) {
    if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
  }
  function ondrop(event: DragEvent) {
    const file = event.dataTransfer?.files[0];
    if (!file || !scene.field) return;
    event.preventDefault();
    openFile(session, file);
  }
</script>

<!-- This is a div, because reveal.js would take a section for a slide. -->
<!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions -->
<div
  role="region"
  class={[
    'stage',
    { wall, workbench: isBench, prerendered: !isMeasured },
    setup.theme !== 'auto' && 'chalk',
  ]}
  aria-label={label}
  tabindex="0"
  data-theme={setup.theme}
  data-scene={scene.shownAs?.(source.stagedJob.options) ?? scene.id}
  data-status={status}
  data-step={player.step}
  data-steps={session.track.timeline.last}
  data-result={isAtEnd ? scene.tracer.result?.(session.trace) : undefined}
  {onkeydown}
  onclick={(event) => keepFocus(event.currentTarget)}
  {ondragover}
  {ondrop}
  {@attach pauseWhenUnseen(player, () => isVisible)}
  {@attach pressOnce}
>
  {#if scene.Editor}
    <Bench {session} Editor={scene.Editor} isOn={isBench} bind:side>
      {#snippet editorTools()}{#if isBench}{@render tools?.(showFigure)}{/if}{/snippet}
      {@render grid()}
    </Bench>
  {:else}
    {@render grid()}
  {/if}
</div>

{#snippet grid()}
  <div
    class={[
      'stage-grid',
      !isBench && {
        'has-code': (listings && !isCodeFolded) || (hasFormula && narration.working),
        'has-formula': hasFormula,
      },
      {
        'tall-formula': scene.hasTallFormula,
        asking: isAsking,
        veiled: isStepHidden,
        cramped: isCramped,
        folding: isBesideText,
      },
      isBesideText && unfolded && `shows-${unfolded}`,
    ]}
  >
    <div class="stage-main">
      <div class="stage-top" bind:offsetHeight={topHeight}>
        {#if shows('input') && !isBench}
          <div class="stage-bar">
            {#if scene.Bar}
              <scene.Bar {session} />
            {:else if scene.field}
              <InputBar {session} field={scene.field} />
            {/if}
            {#if practice && !isForRoom}<Scorecard {practice} {player} />{/if}
            {#if !wall}{@render tools?.(showFigure)}{/if}
          </div>
        {/if}
        {#if shows('input')}
          <OptionBar {session}>
            {#if hasCodeButton}
              <button class="button small" aria-pressed={!isCodeFolded} onclick={toggleCode}>
                Code
              </button>
            {/if}
          </OptionBar>
        {/if}
        <Messages {session} />
      </div>
      <div class="stage-figure" inert={isFigureCovered} bind:this={figure}>
        <FigureBox {session} onmeasured={() => (isMeasured = true)} />
        {#if source.activity}
          <div class="stage-progress">
            <ActivityBar
              activity={source.activity}
              onstop={scene.tracer.prepare && (() => session.stop())}
            />
          </div>
        {/if}
      </div>
      {#if shows('caption') || isAsking}
        <div class="stage-caption">
          <Caption
            text={narration.caption}
            tone={narration.tone}
            isAboutNextStep={isStepHidden}
            isPlaying={player.isPlaying}
          />
        </div>
      {/if}
      {#if isAsking}
        <div class="stage-question"><QuestionPanel {session} /></div>
      {:else if isBench && shows('formula')}
        <div class="stage-working">
          <Working lines={briefWorking(narration.working)} isRunOn />
        </div>
      {/if}
      {#if shows('controls')}
        <div class="stage-controls">
          {#if session.track.timeline.last > 0}
            <PlayerControls {player} {isStepHidden} />
          {:else}
            <p class="stage-idle">{isGame ? 'Once you move, you can replay the game here.' : ''}</p>
          {/if}
          {#if isBesideText}<UnfoldButtons {hasPanels} hasCode={!!listings} bind:unfolded />{/if}
        </div>
      {/if}
    </div>
    {#if hasPanels && wall}
      <div class={listings ? 'wall-code' : 'wall-formula'}>
        <Panels {session} {hasFormula} {listings} isStacked tab="Formula" />
      </div>
    {:else if hasPanels}
      <div class="stage-panels">
        <Panels {session} {hasFormula} {listings} {isCramped} bind:tab />
      </div>
    {/if}
  </div>
{/snippet}
