<!-- The controls that change the setup of an embed's preview. -->
<script lang="ts">
  import { PANELS, THEMES, type Panel, type Setup } from '../../../stage/link';
  import type { Session } from '../../../stage/session/session.svelte';
  import { clamp } from '../../../base/numbers';
  import { spellStep } from '../../../trace/timeline';

  const { preview }: { preview: Session } = $props();

  const { scene, setup, track, player } = $derived(preview);
  const { timeline, first, last } = $derived(track);
  const offeredPanels = $derived(
    PANELS.filter(
      (panel) =>
        (panel !== 'code' || scene.listings) && (panel !== 'formula' || preview.narration.formula),
    ),
  );
  const changeSetup = (change: Partial<Setup>) => preview.changeSetup(change);
  const capitalised = (word: string) => word[0].toUpperCase() + word.slice(1);

  const shows = (panel: Panel) =>
    setup.panels.includes(panel) && !(panel === 'code' && setup.isCodeFolded);
  function setPanel(panel: Panel, isShown: boolean) {
    changeSetup({
      panels: PANELS.filter((candidate) => (candidate === panel ? isShown : shows(candidate))),
      isCodeFolded: false,
    });
  }
  function setRangeEnd(end: 'from' | 'to', field: HTMLInputElement) {
    const low = end === 'from' ? 0 : first;
    const high = end === 'from' ? last : timeline.last;
    const unlimited = end === 'from' ? low : high;
    const step = field.value ? clamp(Math.round(field.valueAsNumber), low, high) : unlimited;
    field.valueAsNumber = step;
    changeSetup({ [end]: step === unlimited ? undefined : spellStep(timeline, step) });
  }
  function setAutoplay(isOn: boolean) {
    changeSetup({ autoplay: isOn });
    player.seek(first);
    if (isOn) player.play();
  }
</script>

<fieldset>
  <legend>Panels</legend>
  {#each offeredPanels as panel (panel)}
    <label>
      <input
        type="checkbox"
        bind:checked={() => shows(panel), (isShown) => setPanel(panel, isShown)}
      />
      {capitalised(panel)}
    </label>
  {/each}
</fieldset>
<fieldset>
  <legend>Steps</legend>
  {#each [['from', first], ['to', last]] as const as [end, value] (end)}
    <label>
      {capitalised(end)}
      <input
        type="number"
        min="0"
        max={timeline.last}
        {value}
        onchange={({ currentTarget }) => setRangeEnd(end, currentTarget)}
      />
    </label>
  {/each}
</fieldset>
<fieldset>
  <legend>Look and behaviour</legend>
  <select aria-label="Theme" bind:value={() => setup.theme, (theme) => changeSetup({ theme })}>
    {#each THEMES as theme (theme)}<option value={theme}>{capitalised(theme)} theme</option>{/each}
  </select>
  <label><input type="checkbox" bind:checked={() => setup.autoplay, setAutoplay} /> Autoplay</label>
  {#if scene.questions}
    <label>
      <input
        type="checkbox"
        bind:checked={() => setup.predict, (predict) => changeSetup({ predict })}
      />
      Predict
    </label>
  {/if}
  {#if scene.field || scene.Bar}
    <label>
      <input type="checkbox" bind:checked={() => setup.edit, (edit) => changeSetup({ edit })} />
      Offer examples and editing
    </label>
  {/if}
</fieldset>

<style>
  [type='number'] {
    width: 96px;
    height: 32px;
  }
</style>
