<script lang="ts">
  import { boxOf, cutLeft, cutTop, isNarrow } from '$lib/figures/geometry';
  import Pane from '$lib/figures/Pane.svelte';
  import type { ViewProps } from '$lib/stage/scene';
  import { clamp } from '$lib/trace/numbers';
  import type { DealFrame } from './tracer';
  import { RULE_LINES, ruleOf } from './words';
  import CardTable from '../figures/CardTable.svelte';
  import StateWalk from './StateWalk.svelte';

  const { frame, width, height }: ViewProps<unknown, DealFrame> = $props();

  const { event, deal, rounds } = $derived(frame);
  const { tableBox, rulesBox, walkBox } = $derived.by(() => {
    const box = boxOf(width, height);
    if (isNarrow(width)) {
      const [tableBox, rest] = cutTop(box, height * (deal.length > 12 ? 0.48 : 0.34));
      const [rulesBox, walkBox] = cutLeft(rest, 164);
      return { tableBox, rulesBox, walkBox };
    }
    const [left, walkBox] = cutLeft(box, width * 0.6, 12);
    const [tableBox, rulesBox] = cutTop(left, height * 0.6);
    return { tableBox, rulesBox, walkBox };
  });

  const inHand = $derived.by(() => {
    if (event.type === 'first-turned') return [event.first];
    if (event.type === 'second-turned') return [event.first, event.second];
    return event.type === 'pair-collected' ? [event.second, event.partner] : [];
  });
  const seen = $derived([
    ...rounds.flatMap(({ first, second }) => [first, second]),
    ...(event.type === 'pair-collected' ? [event.first] : []),
  ]);
  const takenRanks = $derived(
    rounds.filter(({ branch }) => branch < 4).map(({ second }) => deal[second]),
  );
  const cards = $derived(
    deal.map((rank, card) => {
      const [isTaken, isLit] = [takenRanks.includes(rank), inHand.includes(card)];
      return { rank, isTaken, isLit, isFaceUp: isTaken || isLit, isKnown: seen.includes(card) };
    }),
  );
  const rule = $derived(ruleOf(event));
  const pitch = $derived(Math.min(52, rulesBox.height / 4));
  const isWide = $derived(rulesBox.width > 340);
</script>

<CardTable box={tableBox} {cards} />
<Pane
  box={rulesBox}
  label={rule ? `Rule ${rule}: ${RULE_LINES[rule - 1].join(' ')}` : 'The strategy’s four rules'}
>
  {#each RULE_LINES as lines, index (index)}
    <g
      transform="translate(0 {(rulesBox.height - 4 * pitch) / 2 + index * pitch})"
      font-size={isWide ? clamp(rulesBox.width / 31, 13, 19) : 12.5}
    >
      <rect
        class={{ active: rule === index + 1 }}
        y="1"
        width={rulesBox.width}
        height={pitch - 2}
        rx="7"
      />
      <text class="strong" x="6" y={pitch / 2}>{index + 1}</text>
      {#each isWide ? [lines.join(' ')] : lines as line, row (row)}
        <text x={isWide ? 28 : 19} y={pitch / 2 + (isWide ? 0 : 14 * row - 7)}>{line}</text>
      {/each}
    </g>
  {/each}
</Pane>
<StateWalk box={walkBox} deck={deal.length} {rounds} />

<style>
  rect {
    fill: transparent;
    transition: fill var(--motion);
  }
  .active {
    fill: var(--highlight);
    stroke: var(--ink);
  }
</style>
