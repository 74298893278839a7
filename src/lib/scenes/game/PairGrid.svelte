<!-- A game whose positions are pairs of whole numbers, as a table of their values. -->
<script lang="ts">
  import { distinct } from '../../engines/game/game';
  import type { SolvedGame } from '../../engines/game/solved-game';
  import type { Box, Point } from '../../figures/geometry';
  import { EMPTY, type CellLook } from '../../figures/table/look';
  import type { AxisHeading, Sheet } from '../../figures/table/sheet';
  import Table from '../../figures/table/Table.svelte';

  interface Props {
    box: Box;
    game: SolvedGame;
    /** The two numbers of each position. */
    pairs: number[][];
    /** How many positions show their values. */
    valuedCount: number;
    /** The position whose moves are outlined. */
    focus: number;
    onpick(index: number): void;
  }
  const { box, game, pairs, valuedCount, focus, onpick }: Props = $props();

  /** The index of a cell that is not a position. It is past every position, so it never gets a value. */
  const NO_POSITION = Infinity;

  const { positions, values } = $derived(game);
  const down = $derived(distinct(pairs.map(([first]) => first)));
  const across = $derived(distinct(pairs.map(([, second]) => second)));
  const indices = $derived(new Map(pairs.map((pair, index) => [pair.join('-'), index])));
  const highestValue = $derived(values.reduce((highest, value) => Math.max(highest, value), 1));
  const keyOf = ({ x, y }: Point) => `${down[y]}-${across[x]}`;
  const indexOf = (point: Point) => indices.get(keyOf(point)) ?? NO_POSITION;
  const heading = (symbol: string, ticks: number[]): AxisHeading => ({
    symbol,
    labels: ['', ''],
    tickAt: (turn) => `${ticks[turn]}`,
  });
  const sheet = $derived<Sheet<Point>>({
    rows: down.length,
    columns: across.length,
    narrowest: highestValue > 99 ? 32 : 23,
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
      text: index < valuedCount ? { whole, usual: 2, fit: () => whole } : undefined,
      sign: index === focus ? '?' : undefined,
      tone: targets.has(index) ? 1 : undefined,
      isWaiting: index < valuedCount && values[index] === 0,
    };
  }

  /** A value of 0 has no heat, and the others start well above that, so that lost positions stand out. */
  function heat(index: number): number {
    if (index >= valuedCount) return EMPTY;
    return values[index] === 0 ? 0 : 0.45 + (0.55 * values[index]) / highestValue;
  }

  function pick(point: Point) {
    const index = indexOf(point);
    if (index !== NO_POSITION) onpick(index);
  }
</script>

<Table
  {box}
  {sheet}
  label="the value of each position"
  focus={{ x: across.indexOf(second), y: down.indexOf(first) }}
  isWhole={valuedCount === 0}
  {look}
  {heat}
  onactivate={pick}
/>
