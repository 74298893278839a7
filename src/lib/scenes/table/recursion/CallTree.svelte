<!-- A recursion's calls at one step. Pointing at a call lights the others with the same arguments. -->
<script lang="ts">
  import { atPoint, type Box, type Point } from '../../../figures/geometry';
  import { flatten } from '../../../figures/tree/item';
  import type { TreeLayout } from '../../../figures/tree/layout';
  import { Pointer } from '../../../figures/tree/pointer.svelte';
  import Tree from '../../../figures/tree/Tree.svelte';
  import type { CallFrame } from '../../../program';
  import CallCard from './CallCard.svelte';
  import type { CallItem, CallPicture } from './picture';

  interface Props {
    box: Box;
    frame: CallFrame;
    picture: CallPicture;
    onseek?(step: number): void;
  }
  const { box, frame, picture, onseek }: Props = $props();

  const { recursion } = $derived(frame.callTrace);
  const { root, layout, fontSize, cardHeight } = $derived(picture);
  const itemWith = (id?: number) => flatten(root).find((item) => item.id === id);
  const pointer = new Pointer(
    () => root,
    (id) => onseek?.(itemWith(id)?.step ?? frame.step),
  );
  const keyOf = (item?: CallItem) =>
    item?.call === undefined ? undefined : recursion.calls.keys[item.call];
  const pointedKey = $derived(
    pointer.id === undefined || recursion.obstacle ? undefined : keyOf(itemWith(pointer.id)),
  );

  const isRepeated = (item?: CallItem) => item?.kind === 'repeat' || item?.kind === 'unrun';
  /** A thick line through each repeated subtree makes one patch of it. */
  function patchOf({ nodes }: TreeLayout<CallItem>, placeOf: (key: string) => Point): string {
    const spell = ({ x, y }: Point) => `${x.toFixed(1)} ${y.toFixed(1)}`;
    return nodes
      .filter(({ item }) => isRepeated(item))
      .map(({ item, parent }) => {
        const from = parent && isRepeated(parent) ? parent : item;
        return `M${spell(placeOf(from.key))}L${spell(placeOf(item.key))}`;
      })
      .join('');
  }

  /** The call that has just returned a value, if its caller is drawn. */
  const returning = $derived.by(() => {
    const from = layout.nodes.find(({ item }) => item.isFocus && item.value);
    const to = layout.nodes.find(({ item }) => item === from?.parent);
    return from && to?.item.call !== undefined ? { from, to } : undefined;
  });
</script>

{#snippet node(item: CallItem)}
  <CallCard
    {item}
    {fontSize}
    height={cardHeight}
    isAlike={pointedKey !== undefined && keyOf(item) === pointedKey}
  />
{/snippet}

<Tree
  {box}
  {root}
  {pointer}
  label="The calls of {recursion.name}"
  noun="call"
  describe={(item) => item.description}
  custom={{ layout, node }}
>
  {#snippet under(placed, placeOf)}
    <path class="patch" stroke-width={cardHeight + 12} d={patchOf(placed, placeOf)} />
    {#if picture.legend}<text class="label legend" x="4" y="14">{picture.legend}</text>{/if}
    {#if returning}
      {#key frame.step}
        <circle
          class="rises"
          r="6"
          style:--from={atPoint(returning.from)}
          style:transform={atPoint(returning.to)}
        />
      {/key}
    {/if}
  {/snippet}
</Tree>

<style>
  .legend {
    font: 12px var(--mono);
  }
  .patch {
    fill: none;
    stroke: var(--tone-3);
    stroke-linecap: round;
    stroke-opacity: 0.13;
  }
  /* The result travels up the edge, and comes to rest behind its caller. */
  .rises {
    fill: var(--gold);
    stroke: var(--gold-edge);
    animation-name: rise;
    animation-duration: calc(2 * var(--motion));
    animation-timing-function: var(--ease);
  }
  @keyframes rise {
    from {
      transform: var(--from);
    }
  }
</style>
