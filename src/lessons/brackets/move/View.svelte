<script lang="ts">
  import { cutLeft, cutTop, isNarrow } from '$lib/figures/geometry';
  import Pane from '$lib/figures/Pane.svelte';
  import type { ViewProps } from '$lib/stage/scene';
  import { grouped } from '$lib/base/numbers';
  import { groupsIn, ROOT, runInside, xorOfRun } from '../model/forest';
  import { stepOfPair, type MoveFrame, type MoveOptions, type MoveTrace } from './tracer';
  import BitRows, { type BitRow } from '../figures/BitRows.svelte';
  import PlayButtons from './PlayButtons.svelte';
  import LevelBox from './LevelBox.svelte';
  import BinaryColumns from '../figures/BinaryColumns.svelte';
  import BracketString from '../figures/BracketString.svelte';
  import { glyphsOf } from '../figures/glyphs';
  import { underString } from '../figures/layout';
  import { Pointer } from '$lib/figures/tree/pointer.svelte';
  import Profile from '../figures/Profile.svelte';
  import { flatten } from '$lib/figures/tree/item';
  import { fitsWhole, roomIn, treeAround } from '../figures/pair-tree';
  import PairTree from '../figures/PairTree.svelte';

  const { trace, frame, width, height, actions }: ViewProps<MoveTrace, MoveFrame, MoveOptions> =
    $props();

  const { forest, wanted } = $derived(trace);
  const { event } = $derived(frame);
  const { profile, string, rest } = $derived(underString(width, height, forest));
  const [leftBox, sideBox] = $derived(cutLeft(rest, width * (isNarrow(width) ? 0.53 : 0.6), 4));
  const [keyBox, treeBox] = $derived(cutTop(leftBox, 18));
  const [binaryBox, buttonsBox] = $derived(cutTop(sideBox, sideBox.height - 34));
  // Targets hang beside the nodes, which then need more room.
  const room = $derived(roomIn({ ...treeBox, width: treeBox.width * 0.7 }, string));

  const root = $derived.by(() => {
    const top = treeAround(forest, frame.pair, room);
    for (const item of flatten(top).filter(({ fold }) => !fold)) {
      const { id: pair = ROOT } = item;
      const isReached = pair !== ROOT && pair <= frame.reached && stepOfPair(trace, pair);
      item.badge = grouped(pair === ROOT ? forest.grundy : forest.value[pair]);
      item.isFocus = pair === frame.pair && event.type !== 'moves-found';
      if (pair === ROOT && forest.grundy > 0) item.note = '→0';
      // A phone has room for one tag a row: those on the way to the group in hand.
      const isTagged = !isNarrow(width) || flatten(item).some(({ id }) => id === frame.pair);
      if (isReached && isTagged) item.note = `→${grouped(wanted[pair])}`;
      if (isReached && wanted[pair] === 0) item.look = 'won';
    }
    return top;
  });
  const pointer = new Pointer(
    () => root,
    (pair) => stepOfPair(trace, pair) && actions.seek(`pair-${forest.open[pair] + 1}`),
  );

  const MOST_ROWS = 6;
  /** The top level's values. After the first few, the rest are one row. */
  const top = $derived.by(() => {
    const groups = groupsIn(forest, ROOT, MOST_ROWS + 1);
    const values = groups.map((pair) => forest.value[pair]);
    if (groups.length <= MOST_ROWS) return { values };
    const first = groups[MOST_ROWS - 1];
    const last = runInside(forest, ROOT)?.[1] ?? 0;
    return { values: values.slice(0, MOST_ROWS - 1), rest: xorOfRun(forest, [first, last]) };
  });

  const working = $derived.by((): BitRow[] | undefined => {
    if (!('open' in event)) return undefined;
    const { type, level, value, target, wanted } = event;
    const others = type === 'level-read' ? undefined : level ^ value;
    return [
      { name: 'level is', value: level },
      { name: 'group is', value },
      { name: 'others are', value: others, isResult: true, isFocus: type === 'others-found' },
      { name: 'level needs', value: target },
      {
        name: 'group needs',
        value: type === 'target-passed' ? wanted : undefined,
        isResult: true,
        isFocus: type === 'target-passed',
      },
    ];
  });
</script>

{#if profile}<Profile box={profile} {forest} position={(forest.open[frame.pair] ?? -1) + 1} />{/if}
<BracketString
  box={string}
  glyphs={glyphsOf(root)}
  {pointer}
  isNumbered={fitsWhole(forest, room)}
/>
<PairTree box={treeBox} {root} {pointer}>
  {#snippet under(layout)}
    {#if working}<LevelBox {...layout} />{/if}
  {/snippet}
</PairTree>
{#if working && 'open' in event}
  {const label = $derived(`Outlined level: ${grouped(event.level)} → ${grouped(event.target)}`)}
  <Pane box={keyBox} {label}>
    <text
      class="tone-4 toned strong middle"
      x={keyBox.width / 2}
      y="9"
      font-size={isNarrow(width) ? 12.5 : 16}
    >
      {label}
    </text>
  </Pane>
  <BitRows box={binaryBox} rows={working} largest={Math.max(2, event.wanted)} />
{:else}
  <BinaryColumns box={binaryBox} {...top} isAdded />
{/if}
<PlayButtons box={buttonsBox} {frame} {actions} />
