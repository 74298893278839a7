<!-- Makes a slide of this moment, or of a range, and adds it to the reader's lecture. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { slideFor } from '../lecture/format';
  import { addSlide } from '../lecture/notebook.svelte';
  import { PANELS, writeLink } from '../stage/link';
  import type { Session } from '../stage/session.svelte';
  import { spellStep } from '../trace/timeline';
  import CopyNotice from '../ui/CopyNotice.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Beside from './Beside.svelte';
  import { PLAIN, previewOf } from './preview.svelte';
  import Reel from './Reel.svelte';
  import { spanAround } from './span';
  import SpanFields from './SpanFields.svelte';

  const { session, onclose }: { session: Session; onclose: () => void } = $props();

  const LONGEST_INPUT = 20_000;
  const { scene, host, player, track, state: opening, source } = untrack(() => session);
  const preview = previewOf(
    untrack(() => session),
    PLAIN,
  );
  let title = $state(source.recording.reading);
  let isRange = $state(false);
  let span = $state.raw(spanAround(player.step, track.timeline.last));
  let added = $state<number>();
  let trouble = $state<string>();
  let notice = $state<CopyNotice>();

  const slide = $derived.by(() => {
    const [from, to] = [span.from, span.to].map((step) => spellStep(track.timeline, step));
    const setup = {
      ...opening.setup,
      ...PLAIN,
      predict: opening.setup.predict,
      panels: PANELS,
      ...(isRange && { from, to }),
    };
    const state = {
      job: opening.job,
      step: isRange ? undefined : opening.step,
      setup,
      habits: { jump: isRange ? span.grain : '' },
    };
    const keys = writeLink(scene, state, LONGEST_INPUT);
    return keys && slideFor(title, scene.id, keys);
  });
  $effect(() => void (isRange || preview.player.place(player.step)));
  $effect(() => {
    void slide;
    added = undefined;
  });

  function add(text: string) {
    added = addSlide(text);
    trouble = added
      ? undefined
      : 'This browser cannot keep a lecture. Copy the slide, and paste it into your own file.';
  }
</script>

<Dialog title="Add to my lecture" width={1100} {onclose}>
  <Beside>
    <label class="title">The slide’s title <input type="text" bind:value={title} /></label>
    <fieldset>
      <legend>Show</legend>
      <label><input type="radio" value={false} bind:group={isRange} /> This moment</label>
      <label><input type="radio" value={true} bind:group={isRange} /> A range of steps</label>
    </fieldset>
    {#if isRange}<SpanFields {preview} bind:span />{/if}
    {#if !slide || trouble}
      <p role="alert">
        {trouble ?? 'This input is over the limit of 20,000 characters for a slide.'}
      </p>
    {/if}
    {#if slide}
      <div class="actions">
        {#if added}
          <a class="button primary" href={host.address('lecture', new URLSearchParams())}>
            Open the lecture
          </a>
          <button class="button" onclick={onclose}>Done</button>
        {:else}
          {#if !host.isGuest}<button class="button primary" onclick={() => add(slide)}>
              Add the slide
            </button>{/if}
          <button class="button" onclick={() => notice?.copy(slide, 'Slide')}>
            Copy its Markdown
          </button>
        {/if}
        <CopyNotice bind:this={notice} />
      </div>
      <p role="status">{added ? `It is slide ${added} of your lecture.` : ''}</p>
    {/if}
    {#snippet picture()}<Reel
        session={preview}
        filming={{ share: 1 }}
        hasCaption
        hasFormula={false}
      />{/snippet}
  </Beside>
</Dialog>

<style>
  .title {
    display: grid;
    font-weight: 650;
  }
  .title input {
    font-weight: 400;
  }
  .actions {
    position: relative;
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
  }
</style>
