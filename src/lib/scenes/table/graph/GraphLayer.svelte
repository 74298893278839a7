<!-- A table on the vertices of its tree or graph. It stands in for the table's layers, and answers as they do. -->
<script lang="ts" generics="Frame">
  import { spell } from '../../../base/numbers';
  import { atPoint, type Box } from '../../../figures/geometry';
  import { gliding } from '../../../figures/motion.svelte';
  import { DIRECTIONS, nextInDirection } from '../../../figures/network/cursor';
  import Legend from '../../../figures/network/Legend.svelte';
  import Links from '../../../figures/network/Links.svelte';
  import Vertex, { type DrawnValue } from '../../../figures/network/Vertex.svelte';
  import { vertexShapeOf } from '../../../figures/network/vertex-shape';
  import Pane from '../../../figures/Pane.svelte';
  import type { PointTarget } from '../../../figures/pointable';
  import { recycled } from '../../../figures/recycled.svelte';
  import { faceOf } from '../../../figures/table/cell-face';
  import type { CellLook } from '../../../figures/table/look';
  import { NO_CELL, type CellMarks, type TablePicture, type TableStep } from '../picture';
  import type { GraphPicture, Spot } from './graph-picture';
  import { FOLD_MARGIN, foldsInView, partView, wholeView } from './view';
  import { arrowsInWords, partInWords, titleOf } from './words';

  interface Props {
    box: Box;
    picture: TablePicture<Frame>;
    graph: GraphPicture<Frame>;
    frame: Frame;
    step: TableStep;
    marks: CellMarks;
    pointed?: number;
    /** While an answer is being picked, the keys of its cells. */
    picks?: string[];
    onpoint(cell?: number): void;
    onactivate(cell: number): void;
  }
  const { box, picture, graph, frame, step, marks, pointed, picks, onpoint, onactivate }: Props =
    $props();

  const id = $props.id();
  const LEGEND_HEIGHT = 26;
  const MARGIN = { x: 6, y: 6 };
  /** A vertex's boxes are lower than a table's, so their text fills more of them. */
  const TEXT_SCALE = 1.3;
  const MOST_WANTED = 24;

  const { outline } = $derived(graph);
  const { width, height } = $derived(box);
  const leastShape = $derived(vertexShapeOf(graph.needs));
  const roomInside = ({ x, y }: typeof MARGIN) => ({
    width: width - 2 * x,
    height: height - LEGEND_HEIGHT - 2 * y,
  });
  const whole = $derived(wholeView(outline, graph.needs, roomInside(MARGIN)));
  const margin = $derived(whole ? MARGIN : FOLD_MARGIN);

  let cursor = $state<Spot>();
  /** The vertex that the reader has gone to, which each new frame forgets. */
  let visited = $derived.by((): number | undefined => void frame);
  const focus = $derived(graph.spotOf(step.focus));
  /** As text, so that the part is laid out again only when the vertices change. */
  const wanted = $derived.by(() => {
    if (visited !== undefined) return `${visited}`;
    const ends = step.flows.slice(0, MOST_WANTED).flatMap(({ from, to }) => [to, from]);
    const cells = [step.focus, ...ends, ...step.cellsInvolved.slice(0, MOST_WANTED)];
    return [...new Set(cells.flatMap((cell) => graph.spotOf(cell)?.vertex ?? []))].join() || '0';
  });
  const { sketch, placement } = $derived(
    whole ?? partView(outline, wanted.split(',').map(Number), leastShape, roomInside(margin)),
  );
  /** A compact view gives what room it has to its edges. */
  const shape = $derived(
    whole?.isCompact
      ? vertexShapeOf(graph.needs, 1, true)
      : vertexShapeOf(graph.needs, Math.max(1, placement.scale)),
  );
  const pointOf = gliding(() => placement.points);
  const slotOf = recycled(() => sketch.vertices);

  const isAt = (spot: Spot, other?: Spot) =>
    spot.vertex === other?.vertex && spot.slot === other.slot;
  const marked = $derived(pointed === undefined ? cursor : graph.spotOf(pointed));
  const contentOf = ({ value, text, isWaiting }: CellLook) =>
    value ? spell(value) : (text?.whole ?? (isWaiting ? 'waiting' : 'empty'));

  const isShown = (spot?: Spot): spot is Spot => !!spot && placement.points.has(spot.vertex);
  const travels = $derived(
    marks.flows.flatMap((flow) => {
      const [from, to] = [flow.from, flow.to].map(graph.spotOf);
      return isShown(from) && isShown(to) && !isAt(from, to) ? [{ ...flow, from, to }] : [];
    }),
  );

  /** All the vertices are worked out in one go, as reactive values for each would slow a seek. */
  const drawnVertices = $derived.by(() => {
    const tones = [...marks.tones].flatMap(([cell, tone]) => {
      const spot = graph.spotOf(cell);
      return spot && placement.points.has(spot.vertex) ? [{ spot, tone }] : [];
    });
    function drawnValue(spot: Spot): DrawnValue[] {
      const cell = graph.cellAt(spot, frame);
      if (cell === NO_CELL) return [];
      const key = picture.keyOf(cell);
      const tone = tones.findLast((one) => isAt(spot, one.spot))?.tone;
      const look = { ...step.lookOf(cell), label: undefined, tone, isPicked: picks?.includes(key) };
      const isFocus = !step.isUnlit && isAt(spot, focus);
      const state = { ...shape.cell, look, warmth: step.heat(cell), isFocus };
      const label = `${picture.nameOf(cell)}: ${contentOf(look)}`;
      const isMarked = isAt(spot, marked);
      const textHeight = Math.max(state.height, leastShape.cell.height);
      const face = faceOf(state, look.text && TEXT_SCALE * textHeight);
      const tag = travels.findLast(({ from }) => isAt(spot, from))?.tag;
      return [{ cell, slot: spot.slot, key, label, tag, state, face, isMarked }];
    }
    return sketch.vertices.map((vertex) => ({
      vertex,
      name: graph.names.nameOf(vertex),
      item: graph.names.itemOf(vertex),
      label: graph.describe(vertex),
      values: graph.slotNames.flatMap((_, slot) => drawnValue({ vertex, slot })),
      folds: whole ? [] : foldsInView(outline, vertex, { sketch, placement }, shape),
    }));
  });

  function activate(cell: number) {
    if (!graph.isForeign(cell)) onactivate(cell);
  }
  function targetOf({ cell, isMarked }: DrawnValue): PointTarget {
    return {
      isPointed: () => !!picks || isMarked,
      point(isOn) {
        if (!isOn) onpoint();
        else if (!isMarked) onpoint(cell);
      },
      activate: () => activate(cell),
    };
  }

  const spotsInView = () =>
    drawnVertices.flatMap(({ vertex, values }) => {
      const { x, y } = placement.points.get(vertex) ?? { x: 0, y: 0 };
      return values.map(({ slot }) => ({ vertex, slot, x: x + shape.slots[slot].x, y }));
    });
  function moveCursor(spot?: Spot) {
    cursor = spot;
    onpoint(spot && graph.cellAt(spot, frame));
  }
  function onfocus({ currentTarget }: { currentTarget: Element }) {
    const spots = spotsInView();
    if (currentTarget.matches(':focus-visible'))
      moveCursor(spots.find((spot) => isAt(spot, focus)) ?? spots[0]);
  }
  function onblur() {
    if (cursor) moveCursor();
  }
  function onkeydown(event: KeyboardEvent) {
    const way = DIRECTIONS[event.key];
    if (!cursor || !(way || event.key === 'Enter' || event.key === ' ')) return;
    event.preventDefault();
    if (!way) return activate(graph.cellAt(cursor, frame));
    const spots = spotsInView();
    const here = spots.find((spot) => isAt(spot, cursor));
    const next = here ? nextInDirection(spots, here, way) : spots[0];
    if (!next) return;
    visited = next.vertex;
    moveCursor(next);
  }
</script>

<Pane
  {box}
  label={titleOf(outline, picture.label)}
  role="grid"
  tabindex={0}
  aria-activedescendant={cursor && placement.points.has(cursor.vertex)
    ? `${id}-${graph.cellAt(cursor, frame)}`
    : undefined}
  {onfocus}
  {onblur}
  {onkeydown}
>
  <Legend
    {width}
    names={graph.slotNames}
    vertexName={graph.names.inputs && `v (${graph.names.inputs})`}
    note={whole ? arrowsInWords(outline) : partInWords(outline, sketch.vertices.length)}
  />
  <g transform="translate({margin.x} {LEGEND_HEIGHT + margin.y})">
    <Links links={sketch.links} {travels} {placement} {shape} {pointOf} />
    {#each drawnVertices as drawn (slotOf(drawn.vertex))}
      <g role="row" style:transform={atPoint(pointOf(drawn.vertex))}>
        <Vertex
          {drawn}
          {shape}
          idPrefix={cursor && id}
          {targetOf}
          onunfold={(vertex) => (visited = vertex)}
        />
      </g>
    {/each}
  </g>
</Pane>
