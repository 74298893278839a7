<!-- One vertex, centred on the origin: its name, its values, and how much is folded away beyond it. -->
<script lang="ts" module>
  import type { CellFace, CellState } from '../table/cell-face';

  export interface DrawnValue {
    cell: number;
    slot: number;
    key: string;
    /** Its name and its value, for a reader who cannot see it. */
    label: string;
    /** The number of the candidate that reads it. */
    tag?: string;
    state: CellState;
    face: CellFace;
    isMarked: boolean;
  }

  export interface Fold {
    /** It lies before the vertex, as its parent does, rather than after. */
    isBefore: boolean;
    count: number;
    /** One of the folded vertices, which is a neighbour. */
    neighbour: number;
    /** Something else is drawn where its stub would point. */
    isCrowded: boolean;
  }

  export interface DrawnVertex {
    vertex: number;
    name: string;
    /** Its items of the input, or an empty text. */
    item: string;
    /** Its name and its edges, for a reader who cannot see them. */
    label: string;
    values: DrawnValue[];
    folds: Fold[];
  }
</script>

<script lang="ts">
  import { grouped } from '../../base/numbers';
  import { pointingAt, type PointTarget } from '../pointable';
  import Cell from '../table/Cell.svelte';
  import type { VertexShape } from './vertex-shape';

  interface Props {
    drawn: DrawnVertex;
    shape: VertexShape;
    /** The start of each value's id, while the keyboard's cursor needs to name one. */
    idPrefix?: string;
    targetOf(value: DrawnValue): PointTarget;
    onunfold(vertex: number): void;
  }
  const { drawn, shape, idPrefix, targetOf, onunfold }: Props = $props();

  const STUB = 9;

  const { name } = $derived(shape);
  const isInHand = $derived(drawn.values.some(({ state }) => state.isFocus));

  /** A stub points straight on, unless it must keep clear of something. Then it stands beside the name. */
  function stubOf({ isBefore, isCrowded }: Fold) {
    const way = isBefore ? -1 : 1;
    if (isCrowded) {
      const x = (way * name.width) / 2;
      return { line: `M${x} ${name.y}h${way * 5}`, x: x + way * 6, y: name.y - 1 };
    }
    const y = (way * shape.height) / 2;
    return { line: `M0 ${y}v${way * STUB}`, x: 0, y: y + way * (STUB + 6) };
  }
</script>

{#each drawn.folds as fold (fold.isBefore)}
  {const { line, x, y } = $derived(stubOf(fold))}
  <g class="fold" aria-hidden="true" onclick={() => onunfold(fold.neighbour)}>
    <path d={line} />
    <text
      class={['halo', { middle: !fold.isCrowded, end: fold.isCrowded && fold.isBefore }]}
      {x}
      {y}
    >
      +{grouped(fold.count)}
    </text>
  </g>
{/each}
<g class={['name', { lit: isInHand }]} role="rowheader" aria-label={drawn.label}>
  <rect
    x={-name.width / 2}
    y={name.y - name.height / 2}
    width={name.width}
    height={name.height}
    rx={name.height / 2}
  />
  <text class="middle strong" y={name.y} font-size={name.fontSize}>
    {drawn.name}<tspan class="item">{drawn.item && ` (${drawn.item})`}</tspan>
  </text>
</g>
{#each drawn.values as value (value.slot)}
  <g
    id={idPrefix && `${idPrefix}-${value.cell}`}
    class="cell"
    role="gridcell"
    aria-label={value.label}
    aria-selected={value.state.look.isPicked}
    data-cell={value.key}
    transform="translate({shape.slots[value.slot].x} {shape.slots[value.slot].y})"
    {@attach pointingAt(() => targetOf(value))}
  >
    <Cell cell={value.state} face={value.face} isMarked={value.isMarked} />
    {#if value.tag}
      <g
        class="tag tone-{value.state.look.tone}"
        transform="translate({shape.cell.width / 2 - 3} {shape.cell.height / 2 - 1})"
      >
        <circle class="toned" r="7" />
        <text class="middle strong">{value.tag}</text>
      </g>
    {/if}
  </g>
{/each}

<style>
  .cell,
  .fold {
    cursor: pointer;
  }
  .name rect {
    fill: var(--surface);
    stroke: var(--edge);
    stroke-width: 1.5;
  }
  .lit rect {
    fill: var(--ink);
    stroke: var(--ink);
  }
  .lit text {
    fill: var(--surface);
  }
  .item {
    font-weight: 400;
  }
  .tag text {
    fill: var(--surface);
    font-size: 12px;
  }
  .fold path {
    stroke: var(--edge);
    stroke-dasharray: 2 2;
    stroke-width: 1.5;
  }
  .fold text {
    fill: var(--accent);
    font-size: 12px;
  }
</style>
