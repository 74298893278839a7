<!-- Makes a slide of this moment, or of a range, and adds it to the reader's lecture. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { slideFor } from './format';
  import { LectureDrafts, summaryOf } from './lecture-drafts';
  import { PANELS, writeLink } from '../../stage/link';
  import type { Session } from '../../stage/session/session.svelte';
  import { FAILURE_MESSAGES } from '../../base/storage';
  import { counted } from '../../trace/numbers';
  import { InputError } from '../../base/input-error';
  import { spellStep } from '../../trace/timeline';
  import CopyNotice from '../../ui/CopyNotice.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import OptionsWithPreview from '../export/dialog/OptionsWithPreview.svelte';
  import type { Draft } from '../drafts/drafts';
  import { PLAIN_SETUP, previewOf } from '../export/dialog/preview.svelte';
  import FilmFrame from '../export/film/FilmFrame.svelte';
  import { stepRangeAround } from '../export/dialog/step-range';
  import StepRangeFields from '../export/dialog/StepRangeFields.svelte';

  const { session, onclose }: { session: Session; onclose: () => void } = $props();

  const LONGEST_INPUT = 20_000;
  const { scene, host, player, track, state: stageState, source } = untrack(() => session);
  const preview = previewOf(
    untrack(() => session),
    PLAIN_SETUP,
  );
  let title = $state(source.recording.reading);
  let isRange = $state(false);
  let range = $state.raw(stepRangeAround(player.step, track.timeline.last));
  /** An embed keeps no lectures. */
  const drafts = host.isGuest ? undefined : new LectureDrafts();
  /**
   * The id of the lecture that the slide goes to, or empty for a new one. It is undefined until the
   * drafts are loaded.
   */
  let targetId = $state<string>();
  let addedTo = $state.raw<Draft>();
  let errorMessage = $state<string>();
  let notice = $state<CopyNotice>();

  const slide = $derived.by(() => {
    const from = spellStep(track.timeline, range.from);
    const to = spellStep(track.timeline, range.to);
    const setup = {
      ...stageState.setup,
      ...PLAIN_SETUP,
      predict: stageState.setup.predict,
      panels: PANELS,
      isCodeFolded: true,
      edit: false,
      ...(isRange && { from, to }),
    };
    const state = {
      job: stageState.job,
      step: isRange ? undefined : stageState.step,
      setup,
      preferences: { jump: isRange ? range.grain : '' },
    };
    const keys = writeLink(scene, state, LONGEST_INPUT);
    return keys && slideFor(title, scene.id, keys);
  });
  $effect(() => {
    if (!isRange) preview.player.startAt(player.step);
  });
  $effect(() => {
    // A slide that has been changed is another slide, which can be added too.
    void slide;
    addedTo = undefined;
  });

  onMount(async () => {
    await drafts?.load();
    targetId = drafts && (drafts.current?.id ?? '');
  });

  function add(text: string) {
    try {
      addedTo = drafts?.addSlide(text, targetId);
      targetId = addedTo?.id;
      errorMessage = undefined;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      errorMessage = error.message;
    }
  }
  function choose(id?: string) {
    targetId = id;
    addedTo = undefined;
    errorMessage = undefined;
  }
  const failure = $derived(addedTo && drafts?.failureOf(addedTo));
</script>

<Dialog title="Add to my lecture" width={1100} {onclose}>
  <OptionsWithPreview>
    <label class="title">The slide’s title <input type="text" bind:value={title} /></label>
    <fieldset>
      <legend>Show</legend>
      <label><input type="radio" value={false} bind:group={isRange} /> This moment</label>
      <label><input type="radio" value={true} bind:group={isRange} /> A range of steps</label>
    </fieldset>
    {#if isRange}<StepRangeFields {preview} bind:range />{/if}
    {#if drafts && targetId !== undefined}
      <label class="title">
        Lecture
        <select bind:value={() => targetId, choose}>
          {#each drafts.lectures() as draft (draft.id)}
            {const { title, slideCount } = $derived(summaryOf(draft))}
            <option value={draft.id}>{title} ({counted(slideCount, 'slide')})</option>
          {/each}
          <option value="">A new lecture</option>
        </select>
      </label>
    {/if}
    {#if failure}
      <p role="alert">
        The lecture is not saved. {FAILURE_MESSAGES[failure]} Open it, and save it as a file.
      </p>
    {/if}
    {#if !slide || errorMessage}
      <p role="alert">
        {errorMessage ?? 'This input is over the limit of 20,000 characters for a slide.'}
      </p>
    {/if}
    {#if slide}
      <div class="actions">
        {#if addedTo}
          <a
            class="button primary"
            href={host.address('lecture', new URLSearchParams({ draft: addedTo.id }))}
          >
            Open the lecture
          </a>
          <button class="button" onclick={onclose}>Done</button>
        {:else}
          {#if targetId !== undefined}<button class="button primary" onclick={() => add(slide)}>
              Add the slide
            </button>{/if}
          <button class="button" onclick={() => notice?.copy(slide, 'Slide')}>
            Copy its Markdown
          </button>
        {/if}
        <CopyNotice bind:this={notice} />
      </div>
      {const summary = $derived(addedTo && summaryOf(addedTo))}
      <p role="status">{summary && `It is slide ${summary.slideCount} of “${summary.title}”.`}</p>
    {/if}
    {#snippet picture()}<FilmFrame
        session={preview}
        filming={{ share: 1 }}
        hasCaption
        hasFormula={false}
      />{/snippet}
  </OptionsWithPreview>
</Dialog>

<style>
  .title {
    display: grid;
    font-weight: 650;
  }
  .title :is(input, select) {
    font-weight: 400;
  }
  .actions {
    position: relative;
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
  }
</style>
