<script lang="ts">
  import type { Tone } from './scene';

  interface Props {
    text: string;
    tone?: Tone;
    /** While playing, a screen reader is spared the captions until the one where it stops. */
    isPlaying: boolean;
  }
  const { text, tone, isPlaying }: Props = $props();
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
<div class={['caption', tone && `tone-${tone}`]} role="group" aria-label="Caption" tabindex="0">
  <p data-caption>{text}</p>
</div>
<p class="visually-hidden" aria-live="polite" aria-atomic="true" data-spoken>
  {isPlaying ? '' : text}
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
