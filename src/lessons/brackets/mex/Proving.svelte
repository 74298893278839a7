<!-- The proof on numbers: two games, their digits, and the values that moves have been found for. -->
<script lang="ts">
  import { boxOf, cutLeft, cutTop, isNarrow } from '$lib/figures/geometry';
  import { pileOf } from '$lib/figures/piles/pile';
  import Piles from '$lib/figures/piles/Piles.svelte';
  import ValueRow, { type ValueBox } from '$lib/figures/ValueRow.svelte';
  import BitRows, { type BitRow } from '../figures/BitRows.svelte';
  import { inBlocks } from '../figures/blocks';
  import type { ProofFrame } from './proof';
  import { SIDES } from './proof-words';

  interface Props {
    frame: ProofFrame;
    width: number;
    height: number;
    onpick?: (target: number) => void;
  }
  const { frame, width, height, onpick }: Props = $props();

  const { event, games, xor, reached } = $derived(frame);
  const [upper, rowBox] = $derived(
    cutTop(boxOf(width, height), height - (isNarrow(width) ? 66 : 96)),
  );
  const [pilesBox, bitsBox] = $derived(cutLeft(upper, width * 0.5, 2));
  const tallest = $derived(Math.max(3, ...games.map(({ value }) => value)));

  const move = $derived('target' in event ? event : undefined);
  const isMade = $derived(event.type === 'target-reached');
  const mover = $derived(isMade || event.type === 'game-found' ? move?.part : undefined);
  const shown = $derived(
    move && isMade ? games.with(move.part, { text: move.leaves, value: move.becomes }) : games,
  );
  const flipped = $derived(isMade ? move?.flips : 0);
  const rows = $derived<BitRow[]>([
    ...shown.map(({ value }, part) => ({
      name: `${SIDES[part]} =`,
      value,
      ...(part === mover && { isFocus: true, flipped }),
    })),
    {
      name: isMade ? 'xor =' : 'x =',
      value: isMade ? move?.target : xor,
      isResult: true,
      flipped,
    },
    ...(move ? [{ name: 't =', value: move.target }] : []),
  ]);
  const lit = $derived(
    !move || event.type === 'target-picked' ? 0 : isMade ? move.flips : move.leftmost,
  );

  let pointed = $derived.by((): number | undefined => void frame);
  const isMissed = $derived(event.type === 'xor-missed' || event.type === 'claim-proved');
  function numberBox(value: number): ValueBox {
    if (value === xor) return isMissed ? { text: '✗', look: 'focus' } : { text: 'x', look: 'lost' };
    const text = reached.includes(value) ? '✓' : '?';
    return value === move?.target ? { text: isMade ? text : 't', look: 'focus' } : { text };
  }
</script>

<Piles
  box={pilesBox}
  piles={shown.map(({ text, value }, part) => ({
    ...pileOf(`game-${part}`, games[part].value, (coin) =>
      coin < value ? inBlocks(value, coin) : { look: 'cancelled' },
    ),
    size: value,
    remark: text.length * 4.4 < pilesBox.width / 2 ? text || 'empty' : SIDES[part],
    isFocus: part === mover,
  }))}
  {tallest}
/>
<BitRows box={bitsBox} {rows} {lit} largest={tallest} room={4} />
{#if event.type === 'smaller-settled'}
  {const { pairs } = $derived(event)}
  <ValueRow
    box={rowBox}
    title="Is the claim proved for strings of this many pairs?"
    length={pairs + 1}
    boxOf={(size) => (size < pairs ? { text: '✓' } : { text: '?', look: 'focus' })}
    focus={pairs}
    below={0}
  />
{:else}
  <ValueRow
    box={rowBox}
    title="Does a move reach this value?"
    length={xor + 1}
    boxOf={numberBox}
    focus={move?.target ?? xor}
    below={0}
    narrowest={20}
    {pointed}
    onpoint={(value) => (pointed = value)}
    onactivate={(value) => value < xor && onpick?.(value)}
  />
{/if}
