<!-- The position in hand: where it lies among the others, its moves, and their mex. -->
<script lang="ts">
  import { distinct, xorOf } from '../../engines/game/game';
  import type { GamePosition } from '../../engines/game/tracer';
  import { cutLeft, cutTop, isNarrow, type Box } from '../../figures/geometry';
  import { fanOf } from '../../figures/graph/fan';
  import MoveFan from '../../figures/graph/MoveFan.svelte';
  import MexLines from '../../figures/MexLines.svelte';
  import ValueRow, { type ValueBox } from '../../figures/ValueRow.svelte';
  import { clamp } from '../../base/numbers';
  import PairGrid from './PairGrid.svelte';

  interface Props {
    box: Box;
    positions: GamePosition[];
    /** By position. Only the first `valued` are shown. */
    values: number[];
    valued: number;
    /** By position, the one or two whole numbers that it consists of. */
    numbers?: number[][];
    /** The position whose moves are shown. */
    focus: number;
    /** The parts that a winning move leaves. */
    best?: number[];
    onpick?(index: number): void;
  }
  const { box, positions, values, valued, numbers, focus, best, onpick }: Props = $props();

  const LINE_HEIGHT = 72;
  const ROOMY_FAN = 230;
  const LOWEST_WITH_GRID = 230;
  const NARROWEST_TICK = 10;
  /** A row is drawn only if at least this share of its boxes are positions. */
  const LEAST_FILLED = 0.2;

  const valueOf = (index: number) => (index < valued ? values[index] : undefined);
  const isValued = $derived(focus < valued);
  const moves = $derived(
    positions[focus].moves.map((parts) => ({
      parts: parts.map((part) => ({ name: positions[part].name, value: valueOf(part) })),
      // Until the position has its value, the xor is the reader's to work out.
      value: isValued
        ? xorOf(parts.map((part) => values[part]))
        : parts.length === 1
          ? valueOf(parts[0])
          : undefined,
      isBest: parts.join() === best?.join(),
    })),
  );
  const reached = $derived(distinct(moves.flatMap(({ value }) => value ?? [])));
  const most = $derived(Math.max(3, reached.at(-1) ?? 0, values[focus]));

  const pairs = $derived(
    numbers?.[0].length === 2 && box.height >= LOWEST_WITH_GRID ? numbers : undefined,
  );
  const byNumber = $derived(new Map(numbers?.map(([number], index) => [number, index])));
  const length = $derived(Math.max(...byNumber.keys()) + 1);
  const hasRow = $derived(numbers?.[0].length === 1 && positions.length >= LEAST_FILLED * length);
  const targets = $derived(new Set(positions[focus].moves.flat()));
  function boxOf(number: number): ValueBox {
    const index = byNumber.get(number) ?? Infinity;
    return {
      text: valueOf(index)?.toString() ?? (index === focus ? '?' : undefined),
      look: index === focus ? 'focus' : targets.has(index) ? 'read' : undefined,
    };
  }

  const [overview, rest] = $derived.by(() => {
    if (pairs && !isNarrow(box.width) && box.width > 1.6 * box.height)
      return cutLeft(box, box.width * 0.55, 8);
    if (pairs) return cutTop(box, box.height * 0.55, 4);
    const share = length * 28 > box.width ? 0.27 : 0.2;
    return cutTop(box, hasRow ? clamp(box.height * share, 58, 130) : 0, 2);
  });
  /** Where room is short, the moves come before the line. */
  const hasLine = $derived.by(() => {
    if (!isValued || (most + 1) * NARROWEST_TICK > rest.width) return false;
    const [above] = cutTop(rest, rest.height - LINE_HEIGHT);
    const { hidden, wholeHeight } = fanOf(moves, above);
    return above.height >= ROOMY_FAN || (hidden === 0 && wholeHeight <= above.height);
  });
  const [fanBox, lineBox] = $derived(cutTop(rest, rest.height - (hasLine ? LINE_HEIGHT : 0)));
</script>

{#if pairs}
  <PairGrid box={overview} {positions} {values} {pairs} {valued} {focus} onactivate={onpick} />
{:else if numbers && hasRow}
  <ValueRow
    box={overview}
    title="The value of each position"
    {length}
    {boxOf}
    focus={numbers[focus][0]}
  />
{/if}
<MoveFan box={fanBox} name={positions[focus].name} value={valueOf(focus)} {moves} />
{#if hasLine}
  <MexLines
    box={lineBox}
    lines={[
      {
        title: 'Values one move away',
        tokens: reached.map((value) => ({ key: `${value}`, value })),
        gap: values[focus],
      },
    ]}
    {most}
  />
{/if}
