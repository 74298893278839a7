<!-- The cases of the cell in hand, with what each gives: in a column, or in a low box side by side. -->
<script lang="ts">
  import { clamp, range } from '../../base/numbers';
  import { shortened } from '../../base/text';
  import type { Box } from '../../figures/geometry';
  import Pane from '../../figures/Pane.svelte';
  import type { CellCases } from './picture';

  interface Props extends CellCases {
    box: Box;
    /** Keeps the values back until the cell is solved. */
    isPredicting: boolean;
  }
  const { box, title, test, count, caseAt, lit, followed, isSolved, isPredicting }: Props =
    $props();

  /** These sizes are in px. */
  const TITLE_HEIGHT = 24;
  const TEST_HEIGHT = 42;
  const CARD_HEIGHT = 46;
  const TALL_CARD_HEIGHT = 64;
  const LOW_CARD_HEIGHT = 40;
  const CARD_WIDTH = { least: 112, most: 230 };
  const LINE_HEIGHT = 19;
  const GAP = 4;
  const PADDING = 8;
  const LETTER_WIDTH = 6;

  const isColumn = $derived(box.height > box.width / 2);
  const top = $derived(TITLE_HEIGHT + (isColumn && test ? TEST_HEIGHT : 0));
  /** Where there is room, a card has a third line for its formula's values. */
  const isTall = $derived(
    isColumn
      ? count * (TALL_CARD_HEIGHT + GAP) <= box.height - top &&
          range(0, count - 1).some((position) => caseAt(position).withValues)
      : box.height - top >= TALL_CARD_HEIGHT + 2,
  );
  const cardHeight = $derived.by(() => {
    if (isTall) return TALL_CARD_HEIGHT;
    if (!isColumn) return Math.min(box.height - top - 2, CARD_HEIGHT);
    return clamp((box.height - top) / count - GAP, LOW_CARD_HEIGHT, CARD_HEIGHT);
  });
  const room = $derived(
    Math.floor(
      isColumn ? (box.height - top) / (cardHeight + GAP) + 0.01 : box.width / CARD_WIDTH.least,
    ),
  );
  const shownCount = $derived(Math.min(count, Math.max(1, room)));
  const cardWidth = $derived(
    isColumn ? box.width - 2 : Math.min(box.width / shownCount, CARD_WIDTH.most) - GAP,
  );
  /** A long list is scrolled to the lit case, or else to the last one that was weighed. */
  const first = $derived(clamp((lit ?? followed ?? 0) + 1 - shownCount, 0, count - shownCount));

  const fitted = (text: string, width: number, letterWidth = LETTER_WIDTH) =>
    shortened(text, Math.max(2, Math.floor(width / letterWidth)));

  function cardAt(position: number) {
    const { name, tone, state, formula, withValues = '', value } = caseAt(position);
    const turn = position - first;
    const isValueShown = value !== undefined && (isSolved || !isPredicting);
    const result = isValueShown ? `${state === 'won' ? '✓ ' : ''}${shortened(value, 9)}` : '';
    const textWidth = cardWidth - 2 * PADDING;
    const rowStart = (box.width - shownCount * (cardWidth + GAP) + GAP) / 2;
    const details = state === 'waiting' ? [] : [formula, ...(isTall ? [withValues] : [])];
    const widthAt = (line: number) =>
      textWidth - (result && line === details.length - 1 ? 8.5 * result.length + 4 : 0);
    return {
      position,
      tone,
      state,
      result,
      x: isColumn ? 1 : rowStart + turn * (cardWidth + GAP),
      y: top + (isColumn ? turn * (cardHeight + GAP) : 0),
      name: fitted(`${position + 1}. ${name}`, textWidth, 6.7),
      details: details.map((detail, line) => fitted(detail, widthAt(line))),
      whole: [name, ...details, result].filter(Boolean).join(', '),
    };
  }
  const cards = $derived(range(first, first + shownCount - 1).map(cardAt));
  const share = $derived(
    shownCount < count ? `${first + 1}–${first + shownCount} of ${count}` : '',
  );
  const testSign = $derived(test?.holds ? '✓' : '✗');
  const offset = $derived(
    isColumn ? clamp((box.height - top - shownCount * (cardHeight + GAP)) / 2, 0, 34) : 0,
  );
</script>

<Pane {box} label="{title}: {cards.map(({ whole }) => whole).join('; ')}">
  <g transform="translate(0 {offset})">
    <text class="middle" x={box.width / 2} y="11">
      <tspan class="strong" font-size="16">{fitted(title, box.width - (share ? 80 : 0), 8)}</tspan>
      {#if share}
        <tspan class="label" dx="6">{share}</tspan>
      {:else if test && !isColumn}
        <tspan class="label" dx="10">
          {fitted(
            `${test.written} ${testSign} ${test.found ?? ''}`,
            box.width - 8 * title.length - 16,
          )}
        </tspan>
      {/if}
    </text>
    {#if test && isColumn}
      <text class="label middle" x={box.width / 2} y={TITLE_HEIGHT + 9}>
        {fitted(test.written, box.width - 20)}
        {testSign}
      </text>
      <text class="middle strong" x={box.width / 2} y={TITLE_HEIGHT + 27}>
        {fitted(test.found ?? '', box.width, 7.4)}
      </text>
    {/if}
    {#each cards as { position, tone, state, name, details, result, x, y } (position)}
      {const nameY = $derived(cardHeight / 2 - (isTall ? LINE_HEIGHT : LINE_HEIGHT / 2))}
      <g class="tone-{tone} {state}" transform="translate({x} {y})">
        <rect class={{ lit: position === lit }} width={cardWidth} height={cardHeight} rx="7" />
        <text class="toned strong name" x={PADDING} y={nameY}>{name}</text>
        {#each details as detail, line (line)}
          <text class="label" x={PADDING} y={nameY + (line + 1) * LINE_HEIGHT}>{detail}</text>
        {/each}
        <text
          class="toned strong end"
          x={cardWidth - PADDING}
          y={cardHeight - nameY}
          font-size="16"
        >
          {result}
        </text>
      </g>
    {/each}
  </g>
</Pane>

<style>
  rect {
    fill: var(--tone);
    fill-opacity: 0.05;
    stroke: var(--line);
  }
  .waiting rect,
  .impossible rect {
    fill: none;
    stroke-dasharray: 4 3;
  }
  rect.lit {
    fill-opacity: 0.12;
    stroke: var(--tone);
    stroke-width: 1.75;
  }
  .impossible .name {
    text-decoration: line-through;
  }
</style>
