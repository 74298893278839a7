<script lang="ts">
  import { boxOf, cutLeft, cutTop, isNarrow } from '$lib/figures/geometry';
  import Pane from '$lib/figures/Pane.svelte';
  import type { ViewProps } from '$lib/stage/scene';
  import { clamp } from '$lib/base/numbers';
  import type { DealFrame } from './tracer';
  import { RULE_LINES, ruleOf } from './words';
  import { RULE_NAMES } from '../words/rules';
  import CardTable from '../figures/CardTable.svelte';
  import StateWalk from './StateWalk.svelte';

  const { frame, width, height }: ViewProps<unknown, DealFrame> = $props();

  const { event, deal, rounds } = $derived(frame);
  const { tableBox, rulesBox, walkBox } = $derived.by(() => {
    const box = boxOf(width, height);
    if (isNarrow(width)) {
      const [tableBox, rest] = cutTop(box, height * (deal.length > 12 ? 0.48 : 0.34));
      const [rulesBox, walkBox] = cutLeft(rest, 150);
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
      const isTaken = takenRanks.includes(rank);
      const isLit = inHand.includes(card);
      return { rank, isTaken, isLit, isFaceUp: isTaken || isLit, isKnown: seen.includes(card) };
    }),
  );
  const rule = $derived(ruleOf(event));
  const pitch = $derived(Math.min(52, rulesBox.height / 4));
  const isWide = $derived(rulesBox.width > 380);
  const size = $derived(isWide ? clamp(rulesBox.width / 29, 13, 19) : 12.5);
  const RULES = [1, 2, 3, 4] as const;
</script>

<CardTable box={tableBox} {cards} />
<Pane
  box={rulesBox}
  label={rule
    ? `The rule in use is ${RULE_NAMES[rule]}. ${RULE_LINES[rule][0]}`
    : 'The strategy’s four rules'}
>
  {#each RULES as one, index (one)}
    <g
      transform="translate(0 {(rulesBox.height - 4 * pitch) / 2 + index * pitch})"
      font-size={size}
    >
      <rect
        class={{ active: rule === one }}
        y="1"
        width={rulesBox.width}
        height={pitch - 2}
        rx="7"
      />
      <text class="strong" x="7" y={pitch / 2 - (isWide ? 0 : 6.5)}>{RULE_NAMES[one]}</text>
      <text x={isWide ? 4.8 * size : 7} y={pitch / 2 + (isWide ? 0 : 6.5)}>
        {RULE_LINES[one][isWide ? 0 : 1]}
      </text>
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
