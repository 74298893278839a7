<!-- One slide: words alone, or a stage under a line or two of them. -->
<script lang="ts">
  import { ON_THE_WALL } from '../course/presenter.svelte';
  import type { Panel } from '../stage/link';
  import type { Session } from '../stage/session.svelte';
  import Stage from '../stage/Stage.svelte';
  import Html from '../ui/Html.svelte';
  import type { Problem, Slide } from './format';
  import { render } from './render';

  interface Props {
    slide: Slide;
    /** Without it, the stage's place is left empty. */
    session?: Session;
    panels?: readonly Panel[];
    problems?: Problem[];
    /** The strip above the wall has the title of a slide with a stage. */
    isTitled?: boolean;
    isOnShow?: boolean;
  }
  const {
    slide,
    session,
    panels = ON_THE_WALL,
    problems = [],
    isTitled = false,
    isOnShow,
  }: Props = $props();

  const title = $derived(
    slide.title && (isTitled || !slide.stage) ? render(`## ${slide.title}`, slide.line).html : '',
  );
  const { html } = $derived(render(slide.body, slide.line));
</script>

<div
  class={[
    'slide-view',
    slide.stage ? 'staged' : 'worded',
    { cover: !slide.stage && slide.body.trim().length < 160 && !/<(li|pre|table)/.test(html) },
  ]}
>
  {#if title || html}<div class="words"><Html html={title + html} /></div>{/if}
  {#if slide.stage}
    <div class="place">
      {#if session}
        {#key session}<Stage
            {session}
            label="{slide.title || 'Slide'}: stage"
            wall={panels}
            {isOnShow}
          />{/key}
      {:else}
        {#each problems as { line, message } (message)}<p role="alert">
            Line {line}: {message}
          </p>{/each}
      {/if}
    </div>
  {/if}
</div>

<style>
  .slide-view {
    display: flex;
    flex-direction: column;
    height: 100%;
    overflow: clip;
    background: var(--surface);
    color: var(--ink);
    text-align: left;
  }
  .words {
    overflow: auto;
    font: 22px/1.35 var(--serif);
    overflow-wrap: anywhere;
  }
  .worded .words {
    margin-block: auto;
    padding: 12px 7%;
  }
  .cover {
    text-align: center;
  }
  .staged .words {
    flex: none;
    max-height: 30%;
    padding: 3px 14px 0;
    font-size: 16px;
  }
  .words :global {
    :is(h1, h2, h3) {
      font-size: 1.5em;
      font-weight: 600;
      line-height: 1.15;
    }
    :is(ul, ol) {
      text-align: left;
    }
    pre {
      padding: 8px 12px;
      border-radius: 8px;
      background: var(--wash);
      font-size: 0.68em;
      text-align: left;
      white-space: pre-wrap;
    }
    img {
      max-width: 100%;
      max-height: 280px;
    }
    :is(th, td) {
      padding: 2px 12px;
      border-bottom: 1px solid var(--line);
    }
    .katex-display {
      margin: 0;
    }
  }
  .worded .words > :global(* + *) {
    margin-top: 0.6em;
  }
  .staged .words :global(h2) {
    font-size: 17px;
  }
  .place {
    flex: 1;
    min-height: 0;
    container: place / size;
    --stage-height: 100cqh;
  }
  .place > p {
    padding: 15% 7%;
    color: var(--bad);
    font-size: 18px;
    text-align: center;
  }
</style>
