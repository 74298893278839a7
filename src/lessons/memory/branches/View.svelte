<script lang="ts">
  import { boxOf, cutInTwo, cutTop, isNarrow } from '$lib/figures/geometry';
  import type { ViewProps } from '$lib/stage/scene';
  import { clamp } from '$lib/base/numbers';
  import type { SmallTrace } from '$lib/trace/small-tracer';
  import { letterOf } from '../model/ranks';
  import { spellState } from '../model/read-state';
  import { freshIn } from '../model/recurrence';
  import type { BranchesEvent, BranchesFrame } from './tracer';
  import { groupOf, groupsOf, knownGroup, turnedCard } from '../figures/card-groups';
  import ChanceTree from './ChanceTree.svelte';
  import MeanArea from './MeanArea.svelte';
  import StatePicker from '../figures/StatePicker.svelte';

  const {
    trace,
    frame,
    width,
    height,
    actions,
    isPredicting,
  }: ViewProps<SmallTrace<unknown, BranchesEvent>, BranchesFrame> = $props();

  const { event, state, splits, counted, priced } = $derived(frame);
  const [cardsBox, rest] = $derived(cutTop(boxOf(width, height), clamp(height * 0.27, 68, 130), 2));
  /** The tree has the whole width until the columns need their share. */
  const [treeBox, areaBox] = $derived(
    priced.length > 0
      ? isNarrow(width) && height < 330
        ? [undefined, rest]
        : cutInTwo(rest, 0.5, 0.46)
      : cutTop(rest, rest.height - 44),
  );
  const active = $derived('branch' in event ? event.branch : undefined);
  const tallest = $derived(
    Math.max(
      ...trace.events.map((one) =>
        one.type === 'branch-priced' ? one.moves + (one.reads?.value ?? 0) : 0,
      ),
    ),
  );

  const groups = $derived.by(() => {
    const known = state.known;
    const fresh = freshIn(state);
    if (splits === 0) return groupsOf(state);
    const paint = (tone: 1 | 2 | 3 | 4) => () => ({ tone, isLit: tone === active });
    const partners = (tone: 1 | 3) =>
      known === 1
        ? [{ label: `other ${letterOf(0)}`, count: 1, look: paint(tone) }]
        : groupOf(known, 'partners', paint(tone));
    if (splits === 1 || active === 1)
      return [...knownGroup(state), ...partners(1), ...groupOf(fresh, 'new')];
    return [
      ...knownGroup(state),
      turnedCard('1st', known),
      { label: `other ${letterOf(known)}`, count: 1, look: paint(2) },
      ...partners(3),
      ...groupOf(fresh - 2, 'new', paint(4)),
    ];
  });
</script>

<StatePicker
  box={cardsBox}
  {state}
  {groups}
  onpick={(to) =>
    actions.setInput(
      spellState(to),
      event.type === 'state-shown' ? 0 : priced.length ? 'end' : 'bar',
    )}
/>
{#if treeBox}<ChanceTree box={treeBox} {state} {splits} {counted} {active} {isPredicting} />{/if}
<MeanArea
  box={areaBox}
  {counted}
  {priced}
  {tallest}
  mean={event.type === 'mean-found' ? event : undefined}
/>
