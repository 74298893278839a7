<!-- Every position of a game, by its number of pairs. Where they do not fit, one position and its moves. -->
<script lang="ts">
  import { cutTop, type Box } from '$lib/figures/geometry';
  import Graph, { type GraphNode } from '$lib/figures/graph/Graph.svelte';
  import Pane from '$lib/figures/Pane.svelte';
  import type { MexFrame } from './tracer';

  interface Props extends Pick<MexFrame, 'positions' | 'values'> {
    box: Box;
    /** By its place in the list, or −1. */
    focus: number;
    best?: number;
  }
  const { box, positions, values, focus, best }: Props = $props();

  const MOST_WHOLE = 30;
  const LOWEST_ROW = 24;
  /** A box at its smallest, with the gap to the next. */
  const widthOf = (text: string) => 6 * Math.max(5, text.length) + 36;
  const pairs = $derived(positions[positions.length - 1].text.length / 2);
  const isWhole = $derived(
    positions.length <= MOST_WHOLE &&
      (pairs + 1) * LOWEST_ROW <= box.height &&
      positions.every(
        ({ text }) =>
          positions.filter((other) => other.text.length === text.length).length * widthOf(text) <=
          box.width,
      ),
  );
  const nodeOf = (index: number, row: number, targets: number[]): GraphNode => ({
    text: positions[index].text || 'empty',
    isCode: positions[index].text !== '',
    value: values.at(index),
    row,
    targets,
  });
</script>

{#if isWhole}
  <Graph
    {box}
    label="The positions of the game"
    nodes={positions.map(({ text, moves }, index) => nodeOf(index, pairs - text.length / 2, moves))}
    {focus}
    best={best === undefined ? undefined : [best]}
  />
{:else}
  {const held = $derived(focus < 0 ? positions.length - 1 : focus)}
  {const moves = $derived(positions[held].moves.toReversed())}
  {const abreast = $derived(
    Math.max(1, Math.min(4, Math.floor(box.width / widthOf(positions[moves[0]]?.text ?? '')))),
  )}
  {const [noteBox, graphBox] = $derived(cutTop(box, 18))}
  {const note = $derived(
    `One position and its moves. ${values.length} of ${positions.length} have their values.`,
  )}
  <Pane box={noteBox} label={note}>
    <text class="label middle" x={box.width / 2} y="9">{note}</text>
  </Pane>
  <Graph
    box={graphBox}
    label="One position and its moves"
    nodes={[
      nodeOf(
        held,
        0,
        moves.map((_, place) => place + 1),
      ),
      ...moves.map((move, place) => nodeOf(move, 1 + Math.floor(place / abreast), [])),
    ]}
    focus={0}
    best={best === undefined ? undefined : [1 + moves.indexOf(best)]}
  />
{/if}
