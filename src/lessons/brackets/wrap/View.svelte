<script lang="ts">
  import { cutLeft, isNarrow } from '$lib/figures/geometry';
  import type { ViewProps } from '$lib/stage/scene';
  import { range } from '$lib/base/numbers';
  import type { SmallTrace } from '$lib/trace/small-tracer';
  import { vertexOf } from '../model/edges';
  import { groupAfter, ROOT } from '../model/forest';
  import type { WrapEvent, WrapFrame } from './tracer';
  import { letterOf } from './words';
  import BracketString from '../figures/BracketString.svelte';
  import { glyphsOf } from '../figures/glyphs';
  import { underString } from '../figures/layout';
  import MexLines, { type MexLine } from '$lib/figures/MexLines.svelte';
  import { Pointer } from '$lib/figures/tree/pointer.svelte';
  import { treeOf, type PairNode } from '../figures/pair-tree';
  import PairTree from '../figures/PairTree.svelte';

  const {
    trace,
    frame,
    width,
    height,
  }: ViewProps<SmallTrace<unknown, WrapEvent>, WrapFrame> = $props();

  const { event, text, forest, moves, gap, isWrapped, shifted, hasZero } = $derived(frame);
  const { string, rest } = $derived(underString(width, height));
  const [treeBox, linesBox] = $derived(cutLeft(rest, width * (isNarrow(width) ? 0.38 : 0.44), 6));
  const nameOf = (pair: number) => (pair === forest.pairs ? 'W' : letterOf(pair));

  function styleOf(pair: number): Partial<PairNode> {
    // The wrapping pair's lower end is the old root.
    if (pair === ROOT) return { vertex: isWrapped ? undefined : vertexOf(forest, ROOT) };
    const isDoomed =
      event.type === 'zero-joined' ||
      (event.type === 'move-valued' && pair >= event.pair && pair < groupAfter(forest, event.pair));
    const isWrapper = pair === forest.pairs;
    return {
      badge: nameOf(pair),
      vertex: vertexOf(forest, isWrapper ? ROOT : pair),
      isFocus: isWrapper,
      look: isDoomed ? 'doomed' : isWrapper ? 'gold' : undefined,
    };
  }
  const root = $derived(
    isWrapped
      ? treeOf(`(${text})`, styleOf, [forest.pairs, ...range(0, forest.pairs - 1)])
      : treeOf(text, styleOf),
  );
  const pointer = new Pointer(() => root);

  /** A move's token travels to the second line, and leaves a copy on the first. */
  const tokenOf = (name: string, pair: number, value: number) => ({
    key: `${name}-${pair}`,
    value,
    text: nameOf(pair),
    isFocus: pointer.id === pair || (event.type === 'move-valued' && event.pair === pair),
  });
  const lines = $derived<MexLine[]>([
    {
      title: 'Values reached from A',
      tokens: moves.map(({ pair, value }) => tokenOf(shifted ? 'copy' : 'move', pair, value)),
      gap,
    },
    {
      title: 'Values reached from (A)',
      tokens: [
        ...(shifted ?? []).map((value, pair) => tokenOf('move', pair, value)),
        ...(hasZero ? [tokenOf('move', forest.pairs, 0)] : []),
      ],
      gap: event.type === 'wrapped-gap-found' ? event.value : undefined,
    },
  ]);
  const most = $derived(
    Math.max(
      3,
      ...trace.events.flatMap((one) =>
        'values' in one ? one.values : 'value' in one ? one.value : [],
      ),
    ),
  );
</script>

<BracketString box={string} glyphs={glyphsOf(root)} {pointer} />
<PairTree box={treeBox} {root} {pointer} />
<MexLines box={linesBox} {lines} {most} />
