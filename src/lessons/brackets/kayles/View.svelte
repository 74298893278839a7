<script lang="ts">
  import { boxOf, cutLeft, cutTop } from '$lib/figures/geometry';
  import MexLines from '$lib/figures/MexLines.svelte';
  import ValueRow, { type ValueBox } from '$lib/figures/ValueRow.svelte';
  import type { ViewProps } from '$lib/stage/scene';
  import { clamp, range, sum } from '$lib/base/numbers';
  import BinaryColumns from '../figures/BinaryColumns.svelte';
  import Alley from './Alley.svelte';
  import Playing from './Playing.svelte';
  import { alleyOf, knock } from './rules';
  import MovesByValue from './MovesByValue.svelte';
  import Splits, { canList } from './Splits.svelte';
  import { highlightedMove, type KaylesFrame, type KaylesOptions } from './tracer';

  const {
    frame,
    options,
    width,
    height,
    actions,
    isPredicting,
  }: ViewProps<unknown, KaylesFrame, KaylesOptions> = $props();

  const { event, rows, game, length, valued, asked } = $derived(frame);
  /** The values of a long row scroll by on one line, and leave the room to its moves. */
  const rowHeight = $derived(length > 24 ? 64 : clamp(height * 0.26, 60, 150));
  const [upper, rowBox] = $derived(cutTop(boxOf(width, height), height - rowHeight, 2));
  const [leftBox, rightBox] = $derived(cutLeft(upper, width * 0.54, 2));

  let pointed = $derived.by((): number | undefined => void frame);
  const inspected = $derived(
    pointed === undefined || isPredicting ? undefined : valued.at(pointed),
  );
  const { pins, splits } = $derived(inspected ?? frame);
  const lit = $derived(
    inspected || asked === 'value' ? undefined : highlightedMove(frame, options),
  );
  const read = $derived(lit?.sides ?? []);
  const tokens = $derived(
    splits
      .slice(0, asked === 'xor' ? -1 : undefined)
      .map((split, move) => ({ key: `move-${move}`, value: split.xor, isFocus: split === lit })),
  );
  const isInHand = (size: number) =>
    pins === undefined ? rows.includes(size) : size === pins && event.type !== 'split-shown';
  const boxOfRow = (size: number): ValueBox => ({
    text: valued.at(size)?.value.toString() ?? (isInHand(size) ? '?' : undefined),
    look: isInHand(size) ? 'focus' : read.includes(size) ? 'read' : undefined,
  });
</script>

{#if game}
  <Playing frame={game} {rows} {options} {actions} {width} {height} />
{:else}
  {#if event.type === 'split-shown'}
    {const { alley, fallen } = $derived(knock(alleyOf([event.pins]), `1-${event.sides.join('_')}`))}
    <Alley box={upper} rows={[event.pins]} {alley} {fallen} />
  {:else if pins !== undefined && !canList(pins, leftBox)}
    <MovesByValue box={upper} {pins} {splits} {lit} isMexShown={pins < valued.length} />
  {:else if pins !== undefined}
    <Splits box={leftBox} {pins} {splits} {lit} isXorAsked={asked === 'xor'} />
    <MexLines
      box={rightBox}
      lines={[{ title: 'Values one move away', tokens, gap: valued.at(pins)?.value }]}
      most={Math.max(
        4,
        ...splits.map(({ xor }) => xor),
        ...range(0, pins).map((size) => valued.at(size)?.value ?? 0),
      )}
    />
  {:else if event.type === 'winner-found'}
    {const alley = $derived(alleyOf(rows))}
    {const [alleyBox, sumBox] = $derived(cutLeft(upper, width * (sum(rows) > 30 ? 0.62 : 0.54), 2))}
    <Alley
      box={rows.length > 1 ? alleyBox : upper}
      {rows}
      {alley}
      doomed={event.move ? knock(alley, event.move).fallen : []}
    />
    {#if rows.length > 1}
      <BinaryColumns
        box={sumBox}
        values={event.values}
        names={rows.map((size) => `g(${size}) =`)}
        isAdded
      />
    {/if}
  {/if}
  <ValueRow
    box={rowBox}
    title="Length of a row, and its value in the box"
    {length}
    boxOf={boxOfRow}
    focus={event.type === 'split-shown' ? 0 : (frame.pins ?? Math.max(...rows))}
    {pointed}
    onpoint={(size) => (pointed = size)}
    onactivate={(size) => isPredicting || actions.seek(`value-${size}`)}
  />
{/if}
