<!-- What a still or a film shows: the figure, and under it any caption and formula. It has one size everywhere. -->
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
    reel?: HTMLElement;
  }
  let { session, filming, hasCaption, hasFormula, reel = $bindable() }: Props = $props();

  const WIDTH = 736;
  setFilming(untrack(() => filming));
  let [room, height] = $state([WIDTH, 0]);
  const scale = $derived(Math.min(1, (room - 2) / WIDTH));
</script>

<div class="room" inert style:height="{height * scale + 2}px" bind:clientWidth={room}>
  <div class="stage" style:width="{WIDTH + 2}px" style:scale style:--motion="{MOTION_MS}ms">
    <div bind:this={reel} bind:offsetHeight={height}>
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
