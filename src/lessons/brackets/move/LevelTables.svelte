<!-- One level in binary, twice: as it is now, and as it must be after the move. -->
<script lang="ts">
  import { cutLeft, cutTop, type Box } from '$lib/figures/geometry';
  import Pane from '$lib/figures/Pane.svelte';
  import BitRows, { type BitRow } from '../figures/BitRows.svelte';
  import type { GroupEvent } from './tracer';

  const { box, event, isAlone }: { box: Box; event: GroupEvent; isAlone: boolean } = $props();

  /** In px. */
  const TITLE_HEIGHT = 22;
  const MOST_HEIGHT = 210;
  const LEAST_WIDTH_ABREAST = 420;
  const LEAST_HEIGHT_TITLED = 120;

  const { type, value, level, target, wanted, block = 0 } = $derived(event);
  const others = $derived(level ^ value);
  const isFound = $derived(type === 'target-passed');
  const boxes = $derived.by(() => {
    if (box.width < LEAST_WIDTH_ABREAST) return cutTop(box, box.height / 2 - 2, 4);
    const height = Math.min(MOST_HEIGHT, box.height);
    return cutLeft({ ...box, y: box.y + (box.height - height) / 2, height }, box.width / 2 - 5, 10);
  });

  /** The group over the others, with the blocks that both have tied together. */
  function groupsOf(group: BitRow, digits: number, othersRow: Partial<BitRow> = {}): BitRow[] {
    if (isAlone) return [group];
    const paired = digits & others;
    const partnerOf = (one: number) => (paired & one ? 0 : undefined);
    return [
      { ...group, paired },
      { name: 'the others:', value: others, paired, partnerOf, ...othersRow },
    ];
  }

  const now = $derived<BitRow[]>([
    ...groupsOf({ name: 'this group:', value }, value),
    { name: 'together:', value: level, isResult: true },
  ]);
  const after = $derived.by((): BitRow[] => {
    const decided = isFound ? ~0 : -block;
    const group: BitRow = {
      name: 'this group:',
      value: wanted,
      undecided: ~decided,
      isFocus: isFound,
      tone: 4,
    };
    const othersRow =
      type === 'level-read' ? { undecided: ~0 } : { isFocus: type === 'others-found' };
    return [
      ...groupsOf(group, wanted & decided, othersRow),
      { name: 'target:', value: target, isResult: true, isFocus: type === 'level-read', tone: 3 },
    ];
  });
  const tables = $derived([
    { title: 'Now', shortTitle: 'Now', rows: now, lit: 0 },
    { title: 'After the move', shortTitle: 'After', rows: after, lit: block },
  ]);
</script>

{#each tables as { title, shortTitle, rows, lit }, index (title)}
  {const hasTitle = $derived(boxes[index].height >= LEAST_HEIGHT_TITLED)}
  {const [titleBox, rowsBox] = $derived(cutTop(boxes[index], hasTitle ? TITLE_HEIGHT : 0))}
  {#if hasTitle}
    <Pane box={titleBox} label={title}>
      <text class="strong middle" x={titleBox.width / 2} y="12" font-size="17">{title}</text>
    </Pane>
  {/if}
  <BitRows
    box={rowsBox}
    {rows}
    {lit}
    largest={value | level | wanted}
    room={3}
    title={hasTitle ? undefined : shortTitle}
  />
{/each}
