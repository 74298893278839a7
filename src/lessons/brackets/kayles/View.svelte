<script lang="ts">
  import type { GameOptions } from '$lib/engines/game/match';
  import { boxOf, cutLeft, cutTop } from '$lib/figures/geometry';
  import MexLines from '$lib/figures/MexLines.svelte';
  import ValueRow, { type ValueBox } from '$lib/figures/ValueRow.svelte';
  import type { ViewProps } from '$lib/stage/scene';
  import { clamp, range } from '$lib/base/numbers';
  import BinaryColumns from '../figures/BinaryColumns.svelte';
  import Alley from './Alley.svelte';
  import Playing from './Playing.svelte';
  import { alleyOf, knock } from './rules';
  import Splits from './Splits.svelte';
  import type { KaylesFrame } from './tracer';

  const {
    frame,
    options,
    width,
    height,
    actions,
    isPredicting,
  }: ViewProps<unknown, KaylesFrame, GameOptions> = $props();

  const { event, rows, game, length, valued, asked } = $derived(frame);
  const [upper, rowBox] = $derived(
    cutTop(boxOf(width, height), height - clamp(height * (length > 24 ? 0.36 : 0.26), 60, 150), 2),
  );
  const [leftBox, rightBox] = $derived(cutLeft(upper, width * 0.54, 2));

  let pointed = $derived.by((): number | undefined => void frame);
  const inspected = $derived(
    pointed === undefined || isPredicting ? undefined : valued.at(pointed),
  );
  const { pins, splits } = $derived(inspected ?? frame);
  const isWorking = $derived(!inspected && event.type === 'move-valued');
  const read = $derived((isWorking ? splits.slice(-1) : []).flatMap(({ sides }) => sides));
  /** Of more moves than this, each value has one token. */
  const MOST_TOKENS = 16;
  const tokens = $derived(
    splits
      .slice(0, asked === 'xor' ? -1 : undefined)
      .filter(
        ({ xor }, move) =>
          splits.length <= MOST_TOKENS || splits.findIndex((one) => one.xor === xor) === move,
      )
      .map(({ xor }, move) => ({
        key: `move-${move}`,
        value: xor,
        isFocus: isWorking && move === splits.length - 1,
      })),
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
  {:else if pins !== undefined}
    <Splits
      box={leftBox}
      {pins}
      {splits}
      last={isWorking ? (asked ? 'asked' : 'lit') : undefined}
    />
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
    <Alley
      box={rows.length > 1 ? leftBox : upper}
      {rows}
      {alley}
      doomed={event.move ? knock(alley, event.move).fallen : []}
    />
    {#if rows.length > 1}
      <BinaryColumns
        box={rightBox}
        values={event.values}
        names={rows.map((size) => `g(${size}) =`)}
        isAdded
      />
    {/if}
  {/if}
  <ValueRow
    box={rowBox}
    title="Each length of row, with its value in the box"
    {length}
    boxOf={boxOfRow}
    focus={event.type === 'split-shown' ? 0 : (frame.pins ?? Math.max(...rows))}
    {pointed}
    onpoint={(size) => (pointed = size)}
    onactivate={(size) => isPredicting || actions.seek(`value-${size}`)}
  />
{/if}
