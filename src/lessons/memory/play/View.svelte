<script lang="ts">
  import { boxOf, cutInTwo, cutTop } from '$lib/figures/geometry';
  import Pane from '$lib/figures/Pane.svelte';
  import type { ViewProps } from '$lib/stage/scene';
  import { decimal } from '$lib/base/numbers';
  import { counted } from '$lib/trace/numbers';
  import type { SmallTrace } from '$lib/trace/small-tracer';
  import type { Dealt } from '../model/read-deals';
  import type { PlayEvent, PlayFrame, PlayOptions } from './tracer';
  import Bars from '../figures/Bars.svelte';
  import CardTable from '../figures/CardTable.svelte';
  import MoveList, { hasRoomForList } from './MoveList.svelte';

  const {
    trace,
    frame,
    options,
    width,
    height,
    actions,
  }: ViewProps<SmallTrace<Dealt, PlayEvent>, PlayFrame, PlayOptions> = $props();

  const { event, deal, flips, taken, shown, advice } = $derived(frame);
  const [scoreBox, rest] = $derived(cutTop(boxOf(width, height), 26));
  const length = $derived(
    Math.ceil(trace.events.filter(({ type }) => type === 'card-turned').length / 2),
  );
  const listBoxes = $derived(cutInTwo(rest, 0.45, 0.3));
  const isListed = $derived(
    options.list === 'on' && length > 0 && hasRoomForList(listBoxes[1], deal.length, length),
  );
  const [tableBox, sideBox] = $derived(
    isListed ? listBoxes : event.type === 'game-over' ? cutInTwo(rest, 0.52, 0.45) : [rest],
  );
  const score = $derived(
    `${counted(flips.length >> 1, 'move')} · ${taken.length / 2} of ${counted(deal.length / 2, 'pair')}`,
  );

  const cards = $derived(
    deal.map((rank, card) => ({
      rank,
      isFaceUp: shown.includes(card) || taken.includes(card),
      isTaken: taken.includes(card) && !shown.includes(card),
      isKnown: options.recall === 'on' && flips.includes(card),
      isLit: options.coach === 'on' && advice?.card === card,
    })),
  );

  function turn(card: number) {
    if (taken.includes(card) || (flips.length % 2 === 1 && shown.includes(card))) return;
    // Stepping back and turning the same card again leaves the rest of the game as it was.
    if (options.flips.split('.')[flips.length] === String(card + 1))
      return actions.seek(flips.length + 1);
    actions.setOptions(
      { flips: [...flips, card].map((flip) => flip + 1).join('.') },
      flips.length + 1,
      true,
    );
  }
</script>

<Pane box={scoreBox} label={score}>
  <text class="middle strong" x={width / 2} y="14" font-size="16">{score}</text>
</Pane>
<CardTable
  box={tableBox}
  {cards}
  wanted={trace.input.columns}
  isLine={options.line === 'on'}
  onturn={turn}
/>
{#if sideBox && isListed}
  <MoveList box={sideBox} {deal} {flips} {length} />
{:else if sideBox && event.type === 'game-over'}
  <Bars
    box={sideBox}
    title="Moves to finish"
    bars={[
      { name: 'You', value: event.moves, text: `${event.moves}`, isStrong: true },
      { name: 'The coach, on this deal', value: event.strategy, text: `${event.strategy}` },
      { name: 'The coach, on average', value: event.expected, text: decimal(event.expected, 2) },
    ]}
  />
{/if}
