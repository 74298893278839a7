<!-- The edges of a tree or a graph, with their labels, and the arrows of the values that travel in it. -->
<script lang="ts" module>
  import type { Tone } from '../tone';

  interface End {
    vertex: number;
    slot: number;
  }

  export interface Travel {
    from: End;
    to: End;
    tone: Tone;
    isStrong?: boolean;
    isDotted?: boolean;
  }
</script>

<script lang="ts">
  import { curveBasis, line } from 'd3-shape';
  import Arrow from '../Arrow.svelte';
  import type { Point } from '../geometry';
  import { arrowBetween } from './arrows';
  import type { Link, Placement } from './layout';
  import { routeOf } from './routes';
  import type { VertexShape } from './vertex-shape';

  interface Props {
    links: Link[];
    travels: Travel[];
    placement: Placement;
    shape: VertexShape;
    pointOf(vertex: number): Point;
  }
  const { links, travels, placement, shape, pointOf }: Props = $props();

  const curveThrough = line<Point>(
    ({ x }) => x,
    ({ y }) => y,
  ).curve(curveBasis);

  function headOf(route: Point[]): string {
    const [before, tip] = route.slice(-2);
    const angle = (Math.atan2(tip.y - before.y, tip.x - before.x) * 180) / Math.PI;
    return `translate(${tip.x} ${tip.y}) rotate(${angle})`;
  }

  const linkFrom = (upper: number, lower: number) =>
    links.find((link) => link.upper === upper && link.lower === lower);
  /** The edge itself is a value's arrow, unless the levels leave room to tell several values apart. */
  const linkOf = ({ from, to }: Travel) =>
    shape.slots.length > 1 && !placement.isSideways
      ? undefined
      : (linkFrom(from.vertex, to.vertex) ?? linkFrom(to.vertex, from.vertex));

  const drawnLinks = $derived.by(() => {
    const { isSideways, bends } = placement;
    const hasLinkBack = (upper: number, lower: number) => !!linkFrom(upper, lower);
    const travelsByLink = new Map(travels.map((travel) => [linkOf(travel), travel]));
    return links.map((link, at) => {
      const downwards = routeOf(link, bends[at], { shape, isSideways, pointOf, hasLinkBack });
      const travel = travelsByLink.get(link);
      const isUpwards = travel ? travel.to.vertex === link.upper : link.head === 'upper';
      const route = isUpwards ? downwards.toReversed() : downwards;
      const one = route[(route.length - 1) >> 1];
      const other = route[route.length >> 1];
      return {
        travel,
        path: curveThrough(route),
        head: travel && headOf(route),
        ownHead: link.head && headOf(link.head === 'upper' ? downwards.toReversed() : downwards),
        label: link.label,
        middle: { x: (one.x + other.x) / 2, y: (one.y + other.y) / 2 },
      };
    });
  });
  const arrows = $derived.by(() => {
    const at = ({ vertex, slot }: End) => ({ ...pointOf(vertex), slot });
    const offEdges = travels.filter((travel) => !linkOf(travel));
    return new Map(
      offEdges.map(({ from, to, tone, isStrong, isDotted }) => [
        [from.vertex, from.slot, to.vertex, to.slot, tone].join(),
        { tone, isStrong, isDotted, ...arrowBetween(shape, at(from), at(to)) },
      ]),
    );
  });
</script>

<g aria-hidden="true">
  {#each drawnLinks as { path }, index (index)}
    <path class="link" d={path} />
  {/each}
  {#each drawnLinks as { path, head, travel }, index (index)}
    {#if travel}
      <g class="tone-{travel.tone}">
        <path
          class={['travel', travel.isDotted ? 'dotted' : 'draws', { strong: travel.isStrong }]}
          pathLength={travel.isDotted ? undefined : 1}
          d={path}
        />
        <path class="toned appears" d="M1 0l-11 -6v12z" transform={head} />
      </g>
    {/if}
  {/each}
  <!-- An edge keeps its own head while a value travels against it. -->
  {#each drawnLinks as { head, ownHead }, index (index)}
    {#if ownHead && ownHead !== head}<path
        class="head"
        d="M0 0l-8 -4v8z"
        transform={ownHead}
      />{/if}
  {/each}
  {#each arrows as [name, { tone, ...arrow }] (name)}
    <g class="tone-{tone}"><Arrow {...arrow} /></g>
  {/each}
  {#each drawnLinks as { label, middle, travel }, index (index)}
    {#if label}
      <text class={['middle halo', travel ? 'strong' : 'label']} {...middle}>{label}</text>
    {/if}
  {/each}
</g>

<style>
  .link,
  .travel {
    fill: none;
    stroke: var(--edge);
    stroke-width: 1.5;
  }
  .head {
    fill: var(--edge);
  }
  .travel {
    stroke: var(--tone);
    stroke-width: 2;
  }
  .travel.strong {
    stroke-width: 3.25;
  }
  text {
    stroke-width: 7px;
  }
</style>
