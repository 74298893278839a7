<!-- Saves some steps as a film, or one as a still, with the caption and the formula if they are wanted. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { MOTION_MS } from '../../../figures/motion.svelte';
  import type { Session } from '../../../stage/session/session.svelte';
  import ActivityBar from '../../../ui/ActivityBar.svelte';
  import { counted } from '../../../trace/numbers';
  import { InputError } from '../../../base/input-error';
  import Dialog from '../../../ui/Dialog.svelte';
  import { saveFile } from '../../../ui/save-file';
  import OptionsWithPreview from '../dialog/OptionsWithPreview.svelte';
  import { NO_VIDEO, videoFormatFor, type VideoFormat } from './encoders';
  import { frameSizeOf, recordFilm, untilDrawn } from './film';
  import { pictureOf } from '../picture/picture';
  import { PLAIN_SETUP, previewOf } from '../dialog/preview.svelte';
  import FilmFrame from './FilmFrame.svelte';
  import { stepRangeAround, stepsIn } from '../dialog/step-range';
  import StepRangeFields from '../dialog/StepRangeFields.svelte';

  const { session, onclose }: { session: Session; onclose: () => void } = $props();

  const MOST_STEPS = 60;
  const KINDS = { gif: 'GIF', video: 'Video', png: 'PNG still', svg: 'SVG still' };
  const { scene, player, track, narration } = untrack(() => session);
  const preview = previewOf(
    untrack(() => session),
    PLAIN_SETUP,
  );
  const filming = $state({ share: 1 });
  let kind = $state<keyof typeof KINDS>('gif');
  let range = $state.raw(stepRangeAround(player.step, track.timeline.last));
  let hasCaption = $state(true);
  let hasFormula = $state(false);
  let holdMs = $state(2000);
  let frameElement = $state<HTMLElement>();
  let saving = $state.raw<{ control: AbortController; fraction: number }>();
  let errorMessage = $state<string>();
  /** The format that a video would be saved in, or `asking` until the browser has said. */
  let videoFormat = $state<VideoFormat | 'asking'>();

  const isFilm = $derived(kind === 'gif' || kind === 'video');
  const steps = $derived(stepsIn(track.timeline, range, MOST_STEPS));
  const isTooLong = $derived(isFilm && steps.length > MOST_STEPS);
  /** The last step is held twice as long as the others. */
  const seconds = $derived(Math.round((steps.length * (holdMs + MOTION_MS) + holdMs) / 1000));
  const cannotSave = $derived(
    isTooLong || (kind === 'video' && (videoFormat === 'asking' || videoFormat === 'none')),
  );
  $effect(() => {
    if (kind !== 'video' || !frameElement) return;
    videoFormat = 'asking';
    videoFormatFor(frameSizeOf('video', frameElement.getBoundingClientRect())).then(
      (format) => (videoFormat = format),
      // The encoder could not be fetched. Save tries again, and says so if it fails.
      () => (videoFormat = undefined),
    );
  });
  $effect(() => {
    if (!isFilm) preview.player.startAt(player.step);
  });
  $effect(() => () => saving?.control.abort());

  async function makeAndSaveFile(control: AbortController, frameElement: HTMLElement) {
    const { signal } = control;
    const name = scene.id.replace('/', '-');
    await untilDrawn(preview, frameElement, signal);
    if (kind === 'png' || kind === 'svg') {
      const fileName = `${name}-${player.step}.${kind}`;
      return saveFile(fileName, await pictureOf(frameElement, kind, narration.caption));
    }
    const onprogress = (fraction: number) => {
      saving = { control, fraction };
    };
    const { extension, file } = await recordFilm({
      kind,
      session: preview,
      frameElement,
      filming,
      steps,
      holdMs,
      signal,
      onprogress,
    });
    if (!signal.aborted) saveFile(`${name}-${range.from}-${range.to}.${extension}`, file);
  }
  async function save() {
    if (!frameElement || cannotSave) return;
    const control = new AbortController();
    saving = { control, fraction: 0 };
    errorMessage = undefined;
    await makeAndSaveFile(control, frameElement).catch((error: unknown) => {
      if (!control.signal.aborted)
        errorMessage =
          error instanceof InputError
            ? error.message
            : 'It could not be saved. Check the connection, and try again.';
    });
    saving = undefined;
    filming.share = 1;
  }
</script>

<Dialog title="Save a film or a still" width={1100} {onclose}>
  <OptionsWithPreview>
    <div class="fields" inert={!!saving}>
      <fieldset>
        <legend>Kind</legend>
        {#each Object.entries(KINDS) as [value, name] (value)}<label>
            <input type="radio" {value} bind:group={kind} />
            {name}
          </label>{/each}
      </fieldset>
      {#if kind === 'video' && videoFormat === 'webm'}
        <p role="alert">
          This browser will save the video as WebM, which some slide programs won’t play. For those,
          save a GIF, or try another browser, which may be able to make MP4.
        </p>
      {:else if kind === 'video' && videoFormat === 'none'}
        <p role="alert">{NO_VIDEO}</p>
      {/if}
      <fieldset>
        <legend>Under the figure</legend>
        <label><input type="checkbox" bind:checked={hasCaption} /> Caption</label>
        {#if narration.formula ?? narration.working}<label>
            <input type="checkbox" bind:checked={hasFormula} /> Formula
          </label>{/if}
      </fieldset>
      {#if isFilm}
        <StepRangeFields {preview} bind:range />
        <select aria-label="Time on each step" bind:value={holdMs}>
          {#each [300, 1000, 2000, 4000] as ms (ms)}<option value={ms}>
              Stay {ms / 1000} s on each
            </option>{/each}
        </select>
        {#if isTooLong}
          <p role="alert">
            That is over the limit of {MOST_STEPS} steps. Choose fewer, or go by larger ones.
          </p>
        {:else}
          <p>
            {counted(steps.length, 'step')}, about {seconds} s. The limit is {MOST_STEPS} steps.
          </p>
        {/if}
      {/if}
    </div>
    {#if errorMessage}<p role="alert">{errorMessage}</p>{/if}
    <div class="actions">
      {#if saving}
        <ActivityBar activity={{ label: 'Saving', fraction: saving.fraction }} />
        <button class="button" onclick={() => saving?.control.abort()}>Cancel</button>
      {:else}
        <button class="button primary" aria-disabled={cannotSave} onclick={save}>Save</button>
      {/if}
    </div>
    {#snippet picture()}<FilmFrame
        session={preview}
        {filming}
        {hasCaption}
        {hasFormula}
        bind:frameElement
      />{/snippet}
  </OptionsWithPreview>
</Dialog>

<style>
  .fields {
    display: grid;
    gap: 10px;
  }
  .actions {
    display: flex;
    gap: 12px;
    align-items: center;
  }
</style>
