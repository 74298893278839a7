/** Finds writes to a row or an object that one table holds in several places, which is a usual bug. */
import { greatest } from 'd3-array';
import { chainTo } from '../data/containers';
import { NONE } from '../data/dataflow';
import type { CellReference } from './cell-references';
import type { ReplayState } from './replay-state';

export interface SharedWrite {
  entry: number;
  /** The site that put the row or the object in a second place, or `NONE`. */
  site: number;
}

export class SharedWrites {
  readonly firstByRoot = new Map<number, SharedWrite>();

  constructor(private readonly state: ReplayState) {}

  /** Notes a write if two of the `references` to what it changed are in its own table. */
  check(write: number, references: CellReference[]): void {
    const { containers } = this.state.heap;
    const { root } = containers[this.state.dataflow.containers[write]];
    const inTable = references.filter(({ container }) => containers[container].root === root);
    if (inTable.length < 2 || this.firstByRoot.has(root)) return;
    const lineOf = ({ site }: CellReference) => this.state.sites[site]?.line ?? NONE;
    this.firstByRoot.set(root, { entry: write, site: greatest(inTable, lineOf)?.site ?? NONE });
  }

  /** Checks each row on the path to a write's cell. */
  checkRows(write: number): void {
    const { dataflow, heap, references } = this.state;
    if (!references.mayBeShared) return;
    const container = dataflow.containers[write];
    if (this.firstByRoot.has(heap.containers[container].root)) return;
    for (const { original } of chainTo(heap.containers, container))
      this.check(write, references.of(original));
  }
}
