<!-- The value of every pile size. Once the period is known, the row wraps so that it lines up. -->
<script lang="ts">
  import { boxOf, cutInTwo } from '$lib/figures/geometry';
  import MexLines from '$lib/figures/MexLines.svelte';
  import { pileOf } from '$lib/figures/piles/pile';
  import Piles from '$lib/figures/piles/Piles.svelte';
  import ValueRow, { type ValueBox } from '$lib/figures/ValueRow.svelte';
  import type { Actions } from '$lib/stage/scene';
  import BinaryColumns from '../figures/BinaryColumns.svelte';
  import { leavesOf } from '../model/subtraction';
  import type { RowFrame, Subtraction } from './tracer';

  interface Props {
    frame: RowFrame & Subtraction;
    width: number;
    height: number;
    seek: Actions['seek'];
  }
  const { frame, width, height, seek }: Props = $props();

  const { event, row, length, period, piles, takes } = $derived(frame);
  const [rowBox, sideBox] = $derived(cutInTwo(boxOf(width, height), 0.64, 0.68));
  /** The step that shows the period is about the row alone. */
  const isRowAlone = $derived(event.type === 'period-found' || event.type === 'period-missed');

  let pointed = $derived.by((): number | undefined => void frame);
  const inspected = $derived(pointed !== undefined && pointed < row.length ? pointed : undefined);
  const subject = $derived(inspected ?? (event.type === 'pile-valued' ? event.size : undefined));
  const leaves = $derived(subject === undefined ? [] : leavesOf(takes, subject));

  function lookOf(size: number): ValueBox['look'] {
    if (
      subject === undefined
        ? event.type === 'piles-added' && piles.includes(size)
        : size === subject
    )
      return 'focus';
    const isInPeriod = period && size >= period.start && size < period.start + period.length;
    if (subject === undefined ? isInPeriod : leaves.includes(size)) return 'read';
    return size < row.length ? 'plain' : undefined;
  }
  const focus = $derived.by(() => {
    if (event.type === 'piles-added') return Math.max(...piles);
    return period ? Math.min(period.start + 2 * period.length, length) - 1 : row.length - 1;
  });
</script>

<ValueRow
  box={isRowAlone ? boxOf(width, height) : rowBox}
  title={period && subject === undefined && period.start + period.length <= length
    ? `The values of piles ${period.start} to ${period.start + period.length - 1} repeat`
    : 'Each pile size, with its value in the box'}
  {length}
  boxOf={(size) => ({ text: row.at(size)?.toString(), look: lookOf(size) })}
  {focus}
  period={period?.length}
  {pointed}
  onpoint={(size) => (pointed = size)}
  onactivate={(size) => seek(`pile-${size}`)}
/>
{#if event.type === 'piles-added' && subject === undefined && piles.length === 1}
  <Piles
    box={sideBox}
    piles={[{ ...pileOf('value', event.xor), remark: `a pile of ${piles[0]} acts like this` }]}
  />
{:else if event.type === 'piles-added' && subject === undefined}
  <BinaryColumns
    box={sideBox}
    values={event.values}
    names={piles.map((size) => `g(${size}) =`)}
    isAdded
  />
{:else if !isRowAlone}
  {const tokens = $derived(
    leaves.map((left, index) => ({
      key: `take-${takes[index]}`,
      value: row[left],
      text: left < 100 ? String(left) : undefined,
    })),
  )}
  <MexLines
    box={sideBox}
    lines={[
      {
        title: 'Piles one move away, by value',
        tokens,
        gap: subject === undefined ? undefined : row[subject],
      },
    ]}
    most={Math.max(3, ...row)}
  />
{/if}
