<!-- A game whose positions are pairs of whole numbers, as a table of their values. -->
<script lang="ts">
  import type { GamePosition } from '../../engines/game/tracer';
  import type { Box, Point } from '../../figures/geometry';
  import { EMPTY, type CellLook } from '../../figures/table/look';
  import type { AxisHeading, Sheet } from '../../figures/table/sheet';
  import Table from '../../figures/table/Table.svelte';

  interface Props {
    box: Box;
    positions: GamePosition[];
    values: number[];
    pairs: number[][];
    valued: number;
    /** The position whose moves are outlined. */
    focus: number;
    onactivate?(index: number): void;
  }
  const { box, positions, values, pairs, valued, focus, onactivate }: Props = $props();

  const [down, across] = $derived(
    [0, 1].map((side) =>
      [...new Set(pairs.map((pair) => pair[side]))].sort((one, other) => one - other),
    ),
  );
  const indices = $derived(new Map(pairs.map((pair, index) => [pair.join('-'), index])));
  const most = $derived(values.reduce((high, value) => Math.max(high, value), 1));
  const keyOf = ({ x, y }: Point) => `${down[y]}-${across[x]}`;
  const indexOf = (point: Point) => indices.get(keyOf(point)) ?? Infinity;
  const heading = (symbol: string, ticks: number[]): AxisHeading => ({
    symbol,
    labels: ['', ''],
    tickAt: (turn) => `${ticks[turn]}`,
  });
  const sheet = $derived<Sheet<Point>>({
    rows: down.length,
    columns: across.length,
    narrowest: most > 99 ? 32 : 23,
    down: heading('first', down),
    across: heading('second', across),
    lengthOf: () => across.length,
    indexAt: (y, x) => indexOf({ x, y }),
    cellAt: (y, x) => ({ x, y }),
    placeOf: (point) => point,
    keyOf,
    nameOf: ({ x, y }) => `(${down[y]}, ${across[x]})`,
  });
  const targets = $derived(new Set(positions[focus].moves.flat()));
  const [first, second] = $derived(pairs[focus]);

  function look(point: Point): CellLook {
    const index = indexOf(point);
    const whole = `${values[index]}`;
    return {
      text: index < valued ? { whole, usual: 2, fit: () => whole } : undefined,
      sign: index === focus ? '?' : undefined,
      tone: targets.has(index) ? 1 : undefined,
      isWaiting: index < valued && values[index] === 0,
    };
  }
</script>

<Table
  {box}
  {sheet}
  label="the value of each position"
  focus={{ x: across.indexOf(second), y: down.indexOf(first) }}
  isWhole={valued === 0}
  {look}
  heat={(index) =>
    index >= valued ? EMPTY : values[index] && 0.45 + (0.55 * values[index]) / most}
  onactivate={(point) => indexOf(point) < Infinity && onactivate?.(indexOf(point))}
/>
