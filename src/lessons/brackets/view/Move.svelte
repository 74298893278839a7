<script lang="ts">
  import { cutInTwo } from '$lib/figures/geometry';
  import type { ViewProps } from '$lib/stage/scene';
  import { compact } from '$lib/trace/numbers';
  import { groupsIn, ROOT, runInside, xorOfRun } from '../model/forest';
  import { stepOfPair, type MoveFrame, type MoveTrace } from '../model/tracers/move';
  import LevelBox from './LevelBox.svelte';
  import BinaryColumns from './parts/BinaryColumns.svelte';
  import BracketString from './parts/BracketString.svelte';
  import { glyphsOf } from './parts/glyphs';
  import { underString } from './parts/layout';
  import { Pointer } from './parts/pointer.svelte';
  import Profile from './parts/Profile.svelte';
  import { fitsWhole, flatten, roomIn, sprigsAround } from './parts/sprigs';
  import Tree from './parts/Tree.svelte';

  const { trace, frame, width, height, actions }: ViewProps<MoveTrace, MoveFrame> = $props();

  const { forest, wanted } = $derived(trace);
  const { event } = $derived(frame);
  const { profile, string, rest } = $derived(underString(width, height, forest));
  const [treeBox, binaryBox] = $derived(cutInTwo(rest, 0.66, 0.66));
  // Targets hang beside the nodes, which then need more room.
  const room = $derived(roomIn({ ...treeBox, width: treeBox.width * 0.7 }, string));

  const root = $derived.by(() => {
    const top = sprigsAround(forest, frame.pair, room);
    for (const sprig of flatten(top).filter(({ fold }) => !fold)) {
      const { pair = ROOT } = sprig;
      const isReached = pair !== ROOT && pair <= frame.reached && stepOfPair(trace, pair);
      sprig.badge = compact(pair === ROOT ? forest.grundy : forest.value[pair]);
      sprig.isFocus = pair === frame.pair && event.type !== 'moves-found';
      if (pair === ROOT && forest.grundy > 0) sprig.note = '→0';
      if (isReached) sprig.note = `→${compact(wanted[pair])}`;
      if (isReached && wanted[pair] === 0) sprig.look = 'won';
    }
    return top;
  });
  const pointer = new Pointer(
    () => root,
    (pair) => stepOfPair(trace, pair) && actions.seek(`pair-${forest.open[pair] + 1}`),
  );

  /** The top level's values, with all after the first few as one. */
  const topValues = $derived.by(() => {
    const [, last] = runInside(forest, ROOT) ?? [0, 0];
    return groupsIn(forest, ROOT, 6).map((pair, index) =>
      xorOfRun(forest, [pair, index === 5 ? last : pair]),
    );
  });
</script>

{#if profile}<Profile box={profile} {forest} position={(forest.open[frame.pair] ?? -1) + 1} />{/if}
<BracketString
  box={string}
  glyphs={glyphsOf(root)}
  {pointer}
  isNumbered={fitsWhole(forest, room)}
/>
<Tree box={treeBox} {root} {pointer} />
{#if event.type === 'target-passed'}
  <LevelBox box={treeBox} {root} label="xor {compact(event.level)} → {compact(event.target)}" />
  <BinaryColumns
    box={binaryBox}
    values={[event.value, event.level, event.target]}
    names={['group is', 'xor is', 'xor needs', 'group needs']}
    isAdded
  />
{:else}
  <BinaryColumns box={binaryBox} values={topValues} isAdded />
{/if}
