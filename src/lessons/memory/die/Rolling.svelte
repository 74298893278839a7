<!-- The reader's own games. -->
<script lang="ts">
  import { boxOf, cutTop } from '$lib/figures/geometry';
  import HtmlPane from '$lib/figures/HtmlPane.svelte';
  import { decimal, listed, range, sum } from '$lib/base/numbers';
  import { counted } from '$lib/trace/numbers';
  import { capacityOf } from './face-layout';
  import Faces from './Faces.svelte';
  import { rolledSoFar } from './rolls';

  interface Props {
    faces: number;
    seed: number;
    rolled: string;
    width: number;
    height: number;
    onroll(rolled: number): void;
  }
  const { faces, seed, rolled, width, height, onroll }: Props = $props();

  const { count, rolls, toCome, lengths } = $derived(rolledSoFar(faces, seed, rolled));
  const [table, barBox] = $derived(cutTop(boxOf(width, height), height - 62));
  const [trayBox, tapeBox] = $derived(cutTop(table, table.height * 0.54));
  const games = $derived(toCome === 0 ? [...lengths, rolls.length] : lengths);
  const record = $derived.by(() => {
    if (games.length === 0) return 'No game is finished yet.';
    const mean = decimal(sum(games) / games.length, 1);
    return games.length > 4
      ? `Your ${games.length} games took ${mean} rolls on average.`
      : `Rolls in your games so far: ${listed(games)}.`;
  });
  const seen = $derived(new Set(rolls));
  const everyFace = $derived(
    range(1, faces).map((face) => ({
      face,
      isMissing: !seen.has(face),
      isLit: face === rolls.at(-1),
    })),
  );
  /** If not every face fits, the ones that the reader is waiting for matter most. */
  const isOnlyMissing = $derived(faces > capacityOf(trayBox, faces) && toCome > 0);
</script>

<Faces
  box={trayBox}
  title={isOnlyMissing
    ? `${counted(faces - seen.size, 'face')} of ${faces} still missing`
    : `${seen.size} of ${counted(faces, 'face')} seen`}
  {faces}
  shown={isOnlyMissing ? everyFace.filter(({ isMissing }) => isMissing) : everyFace}
  largest={isOnlyMissing ? 50 : 120}
/>
<Faces
  box={tapeBox}
  title={rolls.length > 0
    ? `${counted(rolls.length, 'roll')}, with each new face in yellow`
    : 'Your rolls will appear here'}
  {faces}
  shown={rolls.map((face, roll) => ({ face, isLit: rolls.indexOf(face) === roll }))}
  keep="last"
  largest={50}
/>
<HtmlPane box={barBox}>
  <p role="status">{record}</p>
  <button data-control data-repeats class="button primary" onclick={() => onroll(count + 1)}>
    Roll
  </button>
  <button
    data-control
    data-repeats
    class="button"
    onclick={() =>
      onroll(count + (toCome || rolledSoFar(faces, seed, String(count + 1)).toCome + 1))}
  >
    {rolls.length > 0 && toCome > 0 ? 'Finish this game' : 'Roll a whole game'}
  </button>
</HtmlPane>

<style>
  p {
    width: 100%;
    font-size: 14px;
    font-weight: 600;
    text-align: center;
  }
</style>
