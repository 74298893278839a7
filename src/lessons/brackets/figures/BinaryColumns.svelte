<!-- Numbers in binary, with equal blocks tied together and their xor under a rule. -->
<script lang="ts">
  import { xorOf } from '$lib/engines/game/game';
  import type { Box } from '$lib/figures/geometry';
  import { sum } from '$lib/base/numbers';
  import { blocksOf, survives } from '../model/nimbers';
  import BitRows, { type BitRow } from './BitRows.svelte';

  interface Props {
    box: Box;
    values: number[];
    /** The xor of any further values, for a last row that says so. */
    rest?: number;
    /** Written before each value, and last before the xor. */
    names?: string[];
    /** Whether equal blocks are paired off and the xor is shown. */
    isAdded: boolean;
    /** The fewest columns, so that they stay put as values shrink. */
    largest?: number;
    lit?: number;
    /** A row in hand, and the columns flipped in it. */
    focus?: { row: number; flipped: number };
  }
  const { box, values, rest, names = [], isAdded, largest, lit, focus }: Props = $props();

  const mostRows = $derived(Math.max(2, Math.floor(box.height / 16) - 2));
  const given = $derived(rest === undefined ? values : [...values, rest]);
  /** Rows that do not fit are gathered into the last, as their xor. */
  const own = $derived(given.length > mostRows ? mostRows - 1 : values.length);
  const shown = $derived(
    own < given.length ? [...given.slice(0, own), xorOf(given.slice(own))] : given,
  );

  function rowOf(value: number, row: number): BitRow {
    const name = row < own ? (names[row] ?? '') : 'others:';
    const held = row === focus?.row ? { isFocus: true, flipped: focus.flipped } : {};
    if (!isAdded) return { name, value, ...held };
    const above = shown.slice(0, row);
    return {
      name,
      value,
      ...held,
      paired: sum(blocksOf(value).filter((block) => !survives(shown, row, block))),
      partnerOf: (block) =>
        value & block & xorOf(above) ? above.findLastIndex((one) => one & block) : undefined,
    };
  }
  const rows = $derived([
    ...shown.map(rowOf),
    {
      name: names[values.length] ?? 'xor =',
      value: isAdded ? xorOf(shown) : undefined,
      isResult: true,
    },
  ]);
</script>

<BitRows {box} {rows} {largest} {lit} />
