<script lang="ts">
  import { xorOf } from '../../engines/game/game';
  import type { GrundyFrame } from '../../engines/game/tracer';
  import { boxOf, cutInTwo } from '../../figures/geometry';
  import Graph from '../../figures/graph/Graph.svelte';
  import MexLines from '../../figures/MexLines.svelte';
  import type { ViewProps } from '../../stage/scene';

  const { frame, width, height }: ViewProps<unknown, GrundyFrame> = $props();

  const LOWEST_ROW = 44;
  const { event, positions, values, asked } = $derived(frame);
  const [box, lineBox] = $derived(cutInTwo(boxOf(width, height), 0.68, 0.7));
  /** The position whose moves are on the line: the last to be valued, unless another is asked about. */
  const valued = $derived(asked === undefined ? positions[values.length - 1] : undefined);
  const reached = $derived(
    valued?.moves.map((parts) => xorOf(parts.map((part) => values[part]))) ?? [],
  );

  /** By position: the longest that the game can last from there. */
  const lengths = $derived(
    positions.reduce<number[]>(
      (before, { moves }) => [
        ...before,
        1 + Math.max(-1, ...moves.flat().map((part) => before[part])),
      ],
      [],
    ),
  );
  const longest = $derived(Math.max(...lengths));
  const abreast = $derived(
    Math.max(
      1,
      Math.floor(box.width / (44 + 6 * Math.max(...positions.map(({ name }) => name.length)))),
    ),
  );
  /** A graph too tall or too wide for arrows is set in lines, in the order of solving. */
  const hasArrows = $derived(
    (longest + 1) * LOWEST_ROW <= box.height &&
      lengths.every((length) => lengths.filter((other) => other === length).length <= abreast),
  );
  const perLine = $derived(Math.min(abreast, Math.ceil(Math.sqrt(positions.length))));
</script>

<Graph
  {box}
  label="The positions of the game"
  nodes={positions.map(({ name, moves }, index) => ({
    text: name,
    row: hasArrows ? longest - lengths[index] : Math.floor(index / perLine),
    targets: [...new Set(moves.flat())],
    value: values.at(index),
  }))}
  focus={asked ?? values.length - 1}
  best={event.type === 'winner-found' ? event.winningMoves[0] : undefined}
  {hasArrows}
/>
<MexLines
  box={lineBox}
  lines={[
    {
      title: 'Values one move away',
      tokens: reached.map((value, move) => ({ key: `move-${move}`, value })),
      gap: valued && values.at(-1),
    },
  ]}
  most={Math.max(3, ...values, ...reached)}
/>
