<script lang="ts">
  import { cutLeft, cutTop, isNarrow } from '$lib/figures/geometry';
  import type { ViewProps } from '$lib/stage/scene';
  import { grouped } from '$lib/base/numbers';
  import { groupAfter, groupsIn, ROOT, runInside, xorOfRun } from '../model/forest';
  import { visitOf, type MoveFrame, type MoveOptions, type MoveTrace } from './tracer';
  import { isAloneOnLevel } from './phases';
  import { recountWithout } from './recount';
  import InsidePiles from './InsidePiles.svelte';
  import LevelTables from './LevelTables.svelte';
  import Recounts from './Recounts.svelte';
  import TargetKey from './TargetKey.svelte';
  import PlayButtons from './PlayButtons.svelte';
  import LevelBox from './LevelBox.svelte';
  import BinaryColumns from '../figures/BinaryColumns.svelte';
  import BracketString from '../figures/BracketString.svelte';
  import { glyphsOf } from '../figures/glyphs';
  import { underString } from '../figures/layout';
  import { Pointer } from '$lib/figures/tree/pointer.svelte';
  import Profile from '../figures/Profile.svelte';
  import { flatten } from '$lib/figures/tree/item';
  import { fitsWhole, roomIn, treeAround, type PairNode } from '../figures/pair-tree';
  import PairTree from '../figures/PairTree.svelte';

  const { trace, frame, width, height, actions }: ViewProps<MoveTrace, MoveFrame, MoveOptions> =
    $props();

  const { forest, wanted } = $derived(trace);
  const { event } = $derived(frame);
  const { profile, string, rest } = $derived(underString(width, height, forest));
  const [keyLine, below] = $derived(cutTop(rest, 20));
  const treeWidth = $derived(width * (isNarrow(width) ? 0.5 : 0.44));
  const [treeBox, sideBox] = $derived(cutLeft(isNarrow(width) ? below : rest, treeWidth, 4));
  /** The key has a line of its own on a phone, and otherwise stands beside the tree. */
  const [keyBox, underKey] = $derived(
    isNarrow(width) ? [keyLine, sideBox] : cutTop(sideBox, keyLine.height + 8),
  );
  const [workingBox, buttonsBox] = $derived(cutTop(underKey, underKey.height - 34));
  // Targets hang beside the nodes, which then need more room.
  const room = $derived(roomIn({ ...treeBox, width: treeBox.width * 0.7 }, string));

  /** While a move is checked, the tree shows the values that it leaves. */
  const recounts = $derived(
    event.type === 'move-checked' ? recountWithout(forest, frame.pair) : undefined,
  );
  const isReached = (pair: number) => pair <= frame.reached && visitOf(trace, pair) !== undefined;

  function showTarget(item: PairNode) {
    const { id: pair = ROOT } = item;
    item.isFocus = pair === frame.pair && event.type !== 'moves-found';
    if (pair === ROOT && forest.grundy > 0) item.note = '→0';
    if (!isReached(pair)) return;
    // Until the end, only the way to the group in hand is tagged. A phone has room for no more.
    const isOnTheWay = pair <= frame.pair && frame.pair < groupAfter(forest, pair);
    if (isOnTheWay || (event.type === 'moves-found' && !isNarrow(width)))
      item.note = `→${grouped(wanted[pair])}`;
    if (wanted[pair] === 0) item.look = 'won';
  }
  function showRecount(item: PairNode) {
    const { id: pair = ROOT } = item;
    const recount = recounts?.get(pair);
    if (recount) item.badge = grouped(recount.value);
    if (recount) item.look = pair === ROOT ? 'won' : 'gold';
    if (pair !== frame.pair) return;
    for (const deleted of flatten(item)) Object.assign(deleted, { look: 'doomed', badge: '×' });
  }

  const root = $derived.by(() => {
    const top = treeAround(forest, frame.pair, room);
    const items = flatten(top).filter(({ fold }) => !fold);
    for (const item of items) {
      const { id: pair = ROOT } = item;
      item.badge = grouped(pair === ROOT ? forest.grundy : forest.value[pair]);
    }
    items.forEach(recounts ? showRecount : showTarget);
    return top;
  });
  const pointer = new Pointer(
    () => root,
    (pair) => visitOf(trace, pair) !== undefined && actions.seek(`pair-${forest.open[pair] + 1}`),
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

  const isInside = $derived(event.type === 'inside-targeted');
  const levelTarget = $derived.by(() => {
    if (!('open' in event) || recounts) return undefined;
    return isInside ? event.wanted - 1 : event.target;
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
    {#if levelTarget !== undefined}<LevelBox {...layout} {isInside} />{/if}
  {/snippet}
</PairTree>
{#if forest.grundy > 0 && !recounts}<TargetKey box={keyBox} target={levelTarget} />{/if}
{#if recounts}
  <Recounts box={sideBox} {treeBox} {root} deleted={frame.pair} {recounts} />
{:else if !('open' in event)}
  <BinaryColumns box={workingBox} {...top} names={top.values.map(() => 'group:')} isAdded />
{:else if isInside}
  <InsidePiles box={workingBox} value={event.value} wanted={event.wanted} />
{:else}
  <LevelTables box={workingBox} {event} isAlone={isAloneOnLevel(forest, frame.pair)} />
{/if}
{#if !recounts}<PlayButtons box={buttonsBox} {frame} {actions} />{/if}
