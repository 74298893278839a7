<!-- What a state might remember, each tested on two games. -->
<script lang="ts">
  import { boxOf, cutLeft, cutTop } from '$lib/figures/geometry';
  import HtmlPane from '$lib/figures/HtmlPane.svelte';
  import { range } from '$lib/base/numbers';
  import { counted } from '$lib/trace/numbers';
  import Faces from './Faces.svelte';
  import { MEMORIES, type DieEvent, type Memory } from './tracer';
  import { MEMORY_NAMES, VERDICTS } from './words';

  interface Props {
    judged?: Extract<DieEvent, { type: 'state-judged' }>;
    faces: number;
    width: number;
    height: number;
    /** Left out while the choice is being asked elsewhere. */
    onpick?(memory: Memory): void;
  }
  const { judged, faces: given, width, height, onpick }: Props = $props();

  const [choiceBox, rest] = $derived(cutTop(boxOf(width, height), onpick ? 44 : 0));
  const faces = $derived(judged?.faces ?? given);
  /** Before a choice is made: some game in progress. */
  const games = $derived(judged?.games ?? [[2, 1, 2, 4, 1].map((face) => Math.min(face, faces))]);
</script>

{#if onpick}
  <HtmlPane box={choiceBox}>
    <select
      aria-label="What the state remembers"
      bind:value={() => judged?.memory ?? '', (memory) => memory && onpick(memory)}
    >
      <option value="" disabled>Choose what to remember</option>
      {#each MEMORIES as memory (memory)}<option value={memory}>
          {MEMORY_NAMES[memory]}
        </option>{/each}
    </select>
    {#if judged}<b>{VERDICTS[judged.memory]}</b>{/if}
  </HtmlPane>
{/if}
{#each games as rolls, game (game)}
  {const share = $derived(rest.height / games.length)}
  {const own = $derived({ ...rest, y: rest.y + game * share, height: share })}
  {const [rollsBox, facesBox] = $derived(
    judged ? cutLeft(own, width * 0.42, width * 0.07) : cutTop(own, share / 2),
  )}
  <Faces
    box={rollsBox}
    title="{judged ? ['One game', 'Another game'][game] : 'A game'}: {counted(
      rolls.length,
      'roll',
    )}"
    {faces}
    shown={rolls.map((face, roll) => ({
      face,
      isLit: judged?.memory === 'rolls' || (judged?.memory === 'last' && roll === rolls.length - 1),
    }))}
    largest={Math.floor(Math.min(96, rollsBox.width / 5.2))}
  />
  <Faces
    box={facesBox}
    title="{counted(faces - new Set(rolls).size, 'face')} missing"
    {faces}
    shown={range(1, faces).map((face) => ({
      face,
      isMissing: !rolls.includes(face),
      isLit: judged?.memory === 'set' && rolls.includes(face),
      tone: judged?.memory === 'count' && !rolls.includes(face) ? 2 : undefined,
    }))}
    largest={Math.floor(Math.min(96, facesBox.width / 6.2))}
  />
{/each}

<style>
  select {
    height: 36px;
    border-color: var(--edge);
    font-size: 16px;
    font-weight: 600;
  }
  b {
    min-width: 5.5em;
    font-weight: 600;
  }
</style>
