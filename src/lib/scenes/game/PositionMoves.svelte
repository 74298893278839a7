<!-- One position: where it lies among the others, its moves, and their mex. -->
<script lang="ts">
  import { clamp } from '../../base/numbers';
  import { distinct, xorOf } from '../../engines/game/game';
  import type { SolvedGame } from '../../engines/game/solved-game';
  import { cutLeft, cutTop, isNarrow, type Box } from '../../figures/geometry';
  import { fanOf } from '../../figures/graph/fan';
  import MoveFan from '../../figures/graph/MoveFan.svelte';
  import MexLines from '../../figures/MexLines.svelte';
  import { READABLE_CELL } from '../../figures/table/camera';
  import ValueRow, { type ValueBox } from '../../figures/ValueRow.svelte';
  import PairGrid from './PairGrid.svelte';

  interface Props {
    box: Box;
    game: SolvedGame;
    /** How many positions show their values. */
    valuedCount: number;
    /** The position whose moves are shown. */
    focus: number;
    onpick(index: number): void;
  }
  const { box, game, valuedCount, focus, onpick }: Props = $props();

  /** These sizes are in px. */
  const LINE_HEIGHT = 72;
  const ROOMY_FAN_HEIGHT = 230;
  const LEAST_HEIGHT_FOR_GRID = 230;
  const GRID_MARGINS = 49;
  const LEAST_FAN_HEIGHT = 84;
  const LEAST_TICK_WIDTH = 10;
  const ROW_BOX_WIDTH = 28;
  /** A row is drawn only if at least this share of its boxes are positions. */
  const LEAST_FILLED_SHARE = 0.2;

  const { positions, values, numbers } = $derived(game);
  const shownValue = (index: number) => (index < valuedCount ? values[index] : undefined);
  const isValued = $derived(focus < valuedCount);

  function moveValue(parts: number[]): number | undefined {
    if (isValued) return xorOf(parts.map((part) => values[part]));
    // Until the position has its value, an xor is the reader's to work out.
    return parts.length === 1 ? shownValue(parts[0]) : undefined;
  }
  const moves = $derived(
    positions[focus].moves.map((parts) => ({
      parts: parts.map((part) => ({ name: positions[part].name, value: shownValue(part) })),
      value: moveValue(parts),
    })),
  );
  const reached = $derived(
    distinct(moves.map(({ value }) => value).filter((value) => value !== undefined)),
  );
  const lastTick = $derived(Math.max(3, reached.at(-1) ?? 0, values[focus]));

  const pairs = $derived(
    numbers?.[0].length === 2 && box.height >= LEAST_HEIGHT_FOR_GRID ? numbers : undefined,
  );
  const indicesByNumber = $derived(new Map(numbers?.map(([number], index) => [number, index])));
  const rowLength = $derived(Math.max(...indicesByNumber.keys()) + 1);
  const hasRow = $derived(
    numbers?.[0].length === 1 && positions.length >= LEAST_FILLED_SHARE * rowLength,
  );
  const targets = $derived(new Set(positions[focus].moves.flat()));

  function boxInRow(number: number): ValueBox {
    const index = indicesByNumber.get(number);
    if (index === undefined) return {};
    const text = shownValue(index)?.toString();
    if (index === focus) return { text: text ?? '?', look: 'focus' };
    return { text, look: targets.has(index) ? 'read' : undefined };
  }

  const [overviewBox, movesBox] = $derived.by(() => {
    const isWide = !isNarrow(box.width) && box.width > 1.6 * box.height;
    if (pairs && isWide) return cutLeft(box, box.width * 0.55, 8);
    if (pairs) {
      // The grid shows every move at once, so the cards give way if all its rows then fit.
      const rows = new Set(pairs.map(([first]) => first)).size;
      const whole = rows * READABLE_CELL.height + GRID_MARGINS;
      const fits = whole <= box.height - LEAST_FAN_HEIGHT;
      return cutTop(box, Math.max(box.height * 0.55, fits ? whole : 0), 4);
    }
    const rowWraps = rowLength * ROW_BOX_WIDTH > box.width;
    const rowHeight = clamp(box.height * (rowWraps ? 0.27 : 0.2), 58, 130);
    return cutTop(box, hasRow ? rowHeight : 0, 2);
  });
  /** Where room is short, the line gives way to the moves. */
  const hasLine = $derived.by(() => {
    if (!isValued || (lastTick + 1) * LEAST_TICK_WIDTH > movesBox.width) return false;
    const [above] = cutTop(movesBox, movesBox.height - LINE_HEIGHT);
    const { hiddenCount, wholeHeight } = fanOf(moves, above);
    return above.height >= ROOMY_FAN_HEIGHT || (hiddenCount === 0 && wholeHeight <= above.height);
  });
  const [fanBox, lineBox] = $derived(
    cutTop(movesBox, movesBox.height - (hasLine ? LINE_HEIGHT : 0)),
  );
</script>

{#if pairs}
  <PairGrid box={overviewBox} {game} {pairs} {valuedCount} {focus} {onpick} />
{:else if numbers && hasRow}
  <ValueRow
    box={overviewBox}
    title="The value of each position"
    length={rowLength}
    boxOf={boxInRow}
    focus={numbers[focus][0]}
  />
{/if}
<MoveFan box={fanBox} name={positions[focus].name} value={shownValue(focus)} {moves} />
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
    most={lastTick}
  />
{/if}
