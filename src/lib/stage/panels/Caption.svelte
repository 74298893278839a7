<script lang="ts">
  import type { Tone } from '../../figures/tone';
  import { debounced, SPOKEN_REST_MS } from './debounced.svelte';

  interface Props {
    text: string;
    tone?: Tone;
    /** Whether the text asks about a step that the picture does not show yet. */
    isAboutNextStep: boolean;
    /**
     * While the player runs, a screen reader is not given the captions. It reads the one where it
     * stops.
     */
    isPlaying: boolean;
  }
  const { text, tone, isAboutNextStep, isPlaying }: Props = $props();

  /** The captions that rush by in a drag are not spoken. */
  const spoken = debounced(() => (isPlaying ? '' : text), SPOKEN_REST_MS);
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
<div class={['caption', tone && `tone-${tone}`]} role="group" aria-label="Caption" tabindex="0">
  <p data-caption>
    {#if isAboutNextStep}<strong>Next step</strong>{/if}
    {text}
  </p>
</div>
<p class="visually-hidden" aria-live="polite" aria-atomic="true" data-spoken>
  {spoken.current}
</p>

<style>
  .caption {
    display: grid;
    align-content: safe center;
    height: 100%;
    padding: 2px 14px 2px 10px;
    overflow: auto;
    border-left: 4px solid var(--tone, transparent);
    contain: strict;
    font: 16.5px/1.32 var(--serif);
  }
  strong {
    margin-right: 4px;
    padding: 1px 7px;
    border-radius: 5px;
    background: var(--highlight);
    font: 650 0.9em var(--sans);
  }
  @container stage (width < 800px) {
    .caption {
      font-size: 15.5px;
    }
  }
  @container stage (width < 620px) {
    .caption {
      padding-inline: 7px 8px;
      font-size: 14px;
      line-height: 1.28;
    }
  }
</style>
