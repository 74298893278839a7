<script lang="ts">
  import { cutInTwo, cutTop } from '$lib/figures/geometry';
  import Pane from '$lib/figures/Pane.svelte';
  import type { ViewProps } from '$lib/stage/scene';
  import { range } from '$lib/base/numbers';
  import { vertexOf } from '../model/edges';
  import { groupAfter, slice } from '../model/forest';
  import type { Group, ShapesFrame } from './tracer';
  import BracketString from '../figures/BracketString.svelte';
  import { glyphsOf } from '../figures/glyphs';
  import { underString } from '../figures/layout';
  import { pileOf, type Pile } from '$lib/figures/piles/pile';
  import Piles from '$lib/figures/piles/Piles.svelte';
  import { Pointer } from '$lib/figures/tree/pointer.svelte';
  import { treeOf } from '../figures/pair-tree';
  import OutcomeTree from '../figures/OutcomeTree.svelte';

  const { frame, width, height, actions }: ViewProps<unknown, ShapesFrame> = $props();

  const TAG_KEY = 'A tag is the group’s value after deleting that pair.';

  const { event, forest, groups, typed, piled } = $derived(frame);
  const { string, rest } = $derived(underString(width, height));
  const [treeSide, pilesBox] = $derived(cutInTwo(rest, 0.48, 0.56));
  const [treeBox, keyBox] = $derived(cutTop(treeSide, treeSide.height - 16));
  const inHand = $derived('group' in event ? groups[event.group] : undefined);
  const doomed = $derived(
    event.type === 'move-mirrored' ? range(event.pair, groupAfter(forest, event.pair) - 1) : [],
  );

  /** Moves are tried from the group's last pair back to this one. Each is tagged with what it leaves. */
  const tried = $derived(
    'pair' in event
      ? event.pair
      : event.type === 'guesses-judged'
        ? groups[event.group].pair
        : Infinity,
  );

  const root = $derived(
    treeOf(slice(forest, 0, 2 * forest.pairs), (pair) => ({
      vertex: vertexOf(forest, pair),
      look: doomed.includes(pair) ? 'doomed' : undefined,
      isFocus: pair === inHand?.pair,
      outcome:
        inHand && pair >= tried && pair - inHand.pair < inHand.pairs
          ? inHand.reached[pair - inHand.pair]
          : undefined,
    })),
  );
  const pointer = new Pointer(
    () => root,
    (pair) => actions.seek(`move-${forest.open[pair] + 1}`),
  );

  /** The two natural guesses at a branching group's pile. */
  const guessesAt = ({ pair, pairs, height, value }: Group): Pile[] =>
    Object.entries({ pairs, height }).map(([remark, size]) => {
      const isRight = size === value;
      const isJudged = event.type === 'guesses-judged';
      const pile = pileOf(`${remark}-${pair}`, size, () => ({
        look: isJudged && !isRight ? 'cancelled' : 'hollow',
      }));
      return { ...pile, remark, label: `${size}${isJudged ? (isRight ? ' ✓' : ' ✗') : '?'}` };
    });

  const piles = $derived(
    groups.flatMap((group, index): Pile[] => {
      const { pair, kind, value } = group;
      const isInHand = group === inHand;
      const size = index < piled ? value : 0;
      // In a chain the outer pair is the bottom coin: taking either takes all the rest.
      const pile = pileOf(`pile-${pair}`, size, (height) =>
        kind === 3
          ? {}
          : { id: pair + height, look: doomed.includes(pair + height) ? 'doomed' : undefined },
      );
      const remark =
        index >= typed ? ' ' : groups.length * 46 > pilesBox.width ? `t${kind}` : `type ${kind}`;
      const guesses =
        isInHand && kind === 3 && event.type !== 'group-typed' ? guessesAt(group) : [];
      return [
        { ...pile, remark, label: index < piled ? undefined : '?', isFocus: isInHand },
        ...guesses,
      ];
    }),
  );
</script>

<BracketString box={string} glyphs={glyphsOf(root)} {pointer} isNumbered />
<OutcomeTree box={treeBox} {root} {pointer} label="The string as a tree" />
{#if tried < Infinity}
  <Pane box={keyBox} label={TAG_KEY}>
    <text class="label middle" x={keyBox.width / 2} y={keyBox.height / 2}>{TAG_KEY}</text>
  </Pane>
{/if}
<Piles
  box={pilesBox}
  {piles}
  {pointer}
  tallest={Math.max(3, ...groups.map(({ pairs }) => pairs))}
/>
