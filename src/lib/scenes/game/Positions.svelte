<!-- A game's positions as they get their values: the whole graph if it can be read, or else one position's moves. -->
<script lang="ts">
  import type { GrundyFrame } from '../../engines/game/steps';
  import type { Box } from '../../figures/geometry';
  import Graph from '../../figures/graph/Graph.svelte';
  import MexLines from '../../figures/MexLines.svelte';
  import { graphBoxes, graphRows } from './graph-layout';
  import PositionMoves from './PositionMoves.svelte';

  interface Props {
    box: Box;
    frame: GrundyFrame;
    onpick(index: number): void;
  }
  const { box, frame, onpick }: Props = $props();

  const { trace, event, valuedCount, askedIndex } = $derived(frame);
  const { positions, values } = $derived(trace);
  const rows = $derived(graphRows(positions, box));
  /** The focus is -1 at the first step, where no position has a value. */
  const focus = $derived(askedIndex ?? valuedCount - 1);
  /** The line stays empty while a question is open. */
  const eventOnLine = $derived(
    askedIndex === undefined && event.type === 'position-valued' ? event : undefined,
  );
</script>

{#if rows}
  {const [graphBox, lineBox] = $derived(graphBoxes(box))}
  {const knownValues = $derived(values.slice(0, valuedCount))}
  <Graph
    box={graphBox}
    label="The positions of the game"
    nodes={positions.map(({ name, moves }, index) => ({
      text: name,
      row: rows[index],
      targets: moves.flat(),
      value: knownValues.at(index),
    }))}
    {focus}
  />
  <MexLines
    box={lineBox}
    lines={[
      {
        title: 'Values one move away',
        tokens: eventOnLine?.reached.map((value, move) => ({ key: `move-${move}`, value })) ?? [],
        gap: eventOnLine?.value,
      },
    ]}
    most={Math.max(3, ...knownValues)}
  />
{:else}
  <PositionMoves
    {box}
    game={trace}
    {valuedCount}
    focus={focus < 0 ? positions.length - 1 : focus}
    {onpick}
  />
{/if}
