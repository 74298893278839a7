/** Numbers the cells on a graph. The table's own keep their places, and each other table's follow on. */
import {
  NONE,
  passStartAt,
  placeAt,
  type ProgramFrame,
  type TableGraph,
  type VertexTable,
} from '../../../program';
import { NO_CELL } from '../picture';
import type { Spot } from './graph-picture';

interface NumberedTable extends VertexTable {
  firstCell: number;
  firstSlot: number;
}

export class GraphCells {
  readonly #tables: NumberedTable[] = [];

  constructor({ tables }: TableGraph) {
    let firstCell = 0;
    let firstSlot = 0;
    for (const table of tables) {
      this.#tables.push({ ...table, firstCell, firstSlot });
      firstCell += table.grid.lastWrites.length;
      firstSlot += table.slotNames.length;
    }
  }

  #tableOf(cell: number): NumberedTable | undefined {
    return this.#tables.findLast(({ firstCell }) => firstCell <= cell);
  }

  /** The table and the place of a cell, unless it is of the table on stage. */
  foreign(cell: number): { table: VertexTable; place: number } | undefined {
    const table = this.#tableOf(cell);
    return table && table.firstCell > 0 ? { table, place: cell - table.firstCell } : undefined;
  }

  spotOf(cell: number): Spot | undefined {
    const table = this.#tableOf(cell);
    const spot = table?.spots.get((cell - table.firstCell) % table.grid.arrangement.size);
    return table && spot && { vertex: spot.vertex, slot: table.firstSlot + spot.slot };
  }

  /** Of a list that is updated in place, a vertex shows the pass in hand. */
  cellAt({ vertex, slot }: Spot, { place, time }: ProgramFrame): number {
    const table = this.#tables.findLast(({ firstSlot }) => firstSlot <= slot);
    const offset = table?.offsets[slot - table.firstSlot].get(vertex);
    if (!table || offset === undefined) return NO_CELL;
    const { grid, firstCell } = table;
    const isInHand = firstCell === 0 && place !== NONE;
    const passStart = isInHand ? place - (place % grid.arrangement.size) : passStartAt(grid, time);
    return firstCell + passStart + offset;
  }

  /** The cell that an entry read or wrote, or `NO_CELL`. For a range, `key` picks a cell of it. */
  ofEntry(entry: number, key?: number): number {
    for (const { trace, grid, firstCell } of this.#tables) {
      const place = placeAt(trace.run, grid, entry, key);
      if (place !== NONE) return firstCell + place;
    }
    return NO_CELL;
  }
}
