<!-- A game's positions as they get their values: the whole graph if it can be read, or else the position in hand. -->
<script lang="ts">
  import type { GamePosition } from '../../engines/game/tracer';
  import { boxOf } from '../../figures/geometry';
  import Graph from '../../figures/graph/Graph.svelte';
  import MexLines from '../../figures/MexLines.svelte';
  import Labelling from './Labelling.svelte';
  import { graphBoxes, graphRows } from './layers';

  interface Props {
    width: number;
    height: number;
    positions: GamePosition[];
    /** By position. Only the first `valued` are shown. */
    values: number[];
    valued: number;
    /** By position, the one or two whole numbers that it consists of. */
    numbers?: number[][];
    /** The position that a question is about. */
    asked?: number;
    /** The parts that a winning move leaves. */
    best?: number[];
    onpick?(index: number): void;
  }
  const { width, height, asked, ...game }: Props = $props();

  const { positions, values, valued, best } = $derived(game);
  const rows = $derived(graphRows(positions, width, height));
  const focus = $derived(asked ?? valued - 1);
</script>

{#if rows}
  {const [box, lineBox] = $derived(graphBoxes(width, height))}
  {const known = $derived(values.slice(0, valued))}
  {const isOnLine = $derived(asked === undefined && valued > 0)}
  {const reached = $derived(isOnLine ? positions[focus].moves.map(([part]) => known[part]) : [])}
  <Graph
    {box}
    label="The positions of the game"
    nodes={positions.map(({ name, moves }, index) => ({
      text: name,
      row: rows[index],
      targets: moves.flat(),
      value: known.at(index),
    }))}
    {focus}
    {best}
  />
  <MexLines
    box={lineBox}
    lines={[
      {
        title: 'Values one move away',
        tokens: reached.map((value, move) => ({ key: `move-${move}`, value })),
        gap: isOnLine ? known.at(-1) : undefined,
      },
    ]}
    most={Math.max(3, ...known)}
  />
{:else}
  <Labelling
    box={boxOf(width, height)}
    {...game}
    focus={focus < 0 ? positions.length - 1 : focus}
  />
{/if}
