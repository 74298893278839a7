<!--
  What a still or a film shows: the figure, and under it any caption and formula. It has the same
  size on every screen, and is scaled to fit the dialog.
-->
<script lang="ts">
  import { untrack } from 'svelte';
  import { MOTION_MS, setFilming, type FilmProgress } from '../../../figures/motion.svelte';
  import FigureBox from '../../../stage/figure/FigureBox.svelte';
  import Panels from '../../../stage/panels/Panels.svelte';
  import type { Session } from '../../../stage/session/session.svelte';

  interface Props {
    session: Session;
    filming: FilmProgress;
    hasCaption: boolean;
    hasFormula: boolean;
    /** The element that is saved. */
    frameElement?: HTMLElement;
  }
  let { session, filming, hasCaption, hasFormula, frameElement = $bindable() }: Props = $props();

  const WIDTH = 736;
  /** The borders on two opposite sides together, in px. */
  const BORDERS = 2;
  setFilming(untrack(() => filming));
  let availableWidth = $state(WIDTH);
  let height = $state(0);
  const scale = $derived(Math.min(1, (availableWidth - BORDERS) / WIDTH));
</script>

<div
  class="room"
  inert
  style:height="{height * scale + BORDERS}px"
  bind:clientWidth={availableWidth}
>
  <div class="stage" style:width="{WIDTH + BORDERS}px" style:scale style:--motion="{MOTION_MS}ms">
    <div bind:this={frameElement} bind:offsetHeight={height}>
      <div class="figure"><FigureBox {session} /></div>
      {#if hasCaption}<p>{session.narration.caption}</p>{/if}
      {#if hasFormula}<div class="formula"><Panels {session} hasFormula tab="Formula" /></div>{/if}
    </div>
  </div>
</div>

<style>
  .room {
    overflow: clip;
    contain: inline-size;
  }
  .stage {
    transform-origin: 0 0;
  }
  .figure {
    height: 350px;
  }
  p {
    height: 68px;
    padding: 8px 10px 0;
    font: 16px/1.25 var(--serif);
  }
  .formula {
    height: 136px;
  }
</style>
