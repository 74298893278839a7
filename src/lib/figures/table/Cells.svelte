<!-- The cells in view, at a size that can be read. -->
<script lang="ts" generics="Item">
  import { range, spell } from '../../base/numbers';
  import { atPoint, type Point } from '../geometry';
  import { pointingAt, type PointTarget } from '../pointable';
  import { recycled } from '../recycled.svelte';
  import { centreOf, spanOf, type Camera, type ViewSize } from './camera';
  import Cell from './Cell.svelte';
  import { faceOf } from './cell-face';
  import type { CellLook, Heat } from './look';
  import type { Sheet } from './sheet';

  interface Props {
    sheet: Sheet<Item>;
    camera: Camera;
    size: ViewSize;
    /** Half the size of a cell's box. */
    reach: Point;
    look: (cell: Item) => CellLook;
    heat: Heat;
    /** The column and row of the cell in hand, and of the one that is pointed at. */
    focus?: Point;
    marked?: Point;
    /** The cells travel to their new places. */
    glides: boolean;
    /** The start of each cell's id, while the keyboard's cursor needs to name one. */
    idPrefix?: string;
    /** A finger's first tap on a cell only points at it. */
    pointsFirst: boolean;
    onpoint?: (cell?: Item) => void;
    onactivate: (cell: Item) => void;
  }
  const props: Props = $props();

  const span = $derived(spanOf(props.camera, props.sheet, props.size));
  const rows = $derived(
    range(...span.rows).filter((row) => props.sheet.lengthOf(row) > span.columns[0]),
  );
  const rowSlot = recycled(() => rows);
  const columnSlot = recycled(() => range(...span.columns));

  const isAt = (place: Point, target?: Point) => place.x === target?.x && place.y === target.y;

  function contentOf({ value, text, isWrong, isWaiting }: CellLook) {
    const content = value ? spell(value) : (text?.whole ?? (isWaiting ? 'waiting' : 'empty'));
    return isWrong ? `${content}, wrong` : content;
  }

  /** All the cells are worked out in one go, as reactive values for each would slow a seek. */
  const drawnRows = $derived.by(() => {
    const { sheet, camera, reach, look, heat, focus, marked } = props;
    function drawnCell(place: Point) {
      const item = sheet.cellAt(place.y, place.x);
      const state = {
        look: look(item),
        warmth: heat(sheet.indexAt(place.y, place.x)),
        width: 2 * reach.x,
        height: 2 * reach.y,
        isFocus: isAt(place, focus),
      };
      return {
        place,
        state,
        face: faceOf(state),
        slot: columnSlot(place.x),
        key: sheet.keyOf(item),
        label: `${sheet.nameOf(item)}: ${contentOf(state.look)}`,
        transform: atPoint(centreOf(camera, place)),
        isMarked: isAt(place, marked),
      };
    }
    const [first, last] = span.columns;
    return rows.map((y) => ({
      slot: rowSlot(y),
      cells: range(first, Math.min(last, sheet.lengthOf(y) - 1)).map((x) => drawnCell({ x, y })),
    }));
  });
  const { idPrefix, glides } = $derived(props);

  function targetAt(place: Point): PointTarget {
    const item = props.sheet.cellAt(place.y, place.x);
    return {
      isPointed: () => !props.pointsFirst || isAt(place, props.marked),
      point(isOn) {
        if (!isOn) props.onpoint?.();
        else if (!isAt(place, props.marked)) props.onpoint?.(item);
      },
      activate: () => props.onactivate(item),
    };
  }
</script>

{#each drawnRows as row (row.slot)}
  <g role="row">
    {#each row.cells as cell (cell.slot)}
      <g
        id={idPrefix && `${idPrefix}-${cell.key}`}
        class={glides ? 'cell moves' : 'cell'}
        role="gridcell"
        aria-label={cell.label}
        aria-selected={cell.state.look.isPicked}
        data-cell={cell.key}
        style:transform={cell.transform}
        {@attach pointingAt(() => targetAt(cell.place))}
      >
        <Cell cell={cell.state} face={cell.face} isMarked={cell.isMarked} />
      </g>
    {/each}
  </g>
{/each}

<style>
  .cell {
    cursor: pointer;
  }
</style>
