/** A change to a list, a set or an object that is no table also changes each cell that holds it. */
import { Kind } from '../../log/contract';
import { containerOfValue } from '../data/containers';
import { Flag, NONE, Tag } from '../data/dataflow';
import type { PendingValue } from './call-stack';
import type { CellReference } from './cell-references';
import type { ReplayState } from './replay-state';
import type { SharedWrites } from './shared-writes';

/** A container that is in no cell remembers this many of the statements that changed it. */
const MOST_FEEDS = 50;

export class NestedChanges {
  /** The statements that put a table's values into each original that is in no cell. */
  readonly feeds = new Map<number, number[]>();

  /** The original that an operator such as `+=` has changed in place, until its cell is written. */
  #updated = NONE;

  /** Changes before the record `start` make no steps. */
  constructor(
    private readonly state: ReplayState,
    private readonly sharedWrites: SharedWrites,
    private readonly start: number,
  ) {
    this.#noteInitialReferences();
  }

  /** Notes the rows and the objects that tracked tables hold before the first record. */
  #noteInitialReferences(): void {
    const { heap, paths, references, texts } = this.state;
    const { containers, initial } = heap;
    const trackedRoots = new Set(
      containers.filter(({ isTracked }) => isTracked).map(({ root }) => root),
    );
    // The loop goes over a copy, as `rowAt` may add containers.
    for (const [container, { root, hasRows, initial: span }] of [...containers.entries()]) {
      if (!span || !trackedRoots.has(root)) continue;
      for (let cell = span.from; cell < span.to; cell += 1) {
        if (initial.kinds[cell] !== Kind.object) continue;
        const content = { kind: Kind.object, value: initial.values[cell] };
        const row = hasRows ? containerOfValue(heap, content.kind, content.value) : NONE;
        if (row !== NONE) paths.rowAt(container, initial.keys[cell], row);
        else if (texts.canChange(content))
          initial.values[cell] = texts.stateOf(content.value).object;
        references.note(NONE, container, initial.keys[cell], content);
      }
    }
  }

  #trackedReferencesTo(original: number): CellReference[] {
    const { state } = this;
    return state.references.of(original).filter(({ container }) => state.isTracked(container));
  }

  /** Gives a cell the present state of its object, without making a step. */
  #refresh({ container, key, object }: CellReference, site: number): void {
    const { state } = this;
    const content = { kind: Kind.object, value: state.texts.stateOf(object).object };
    const { original } = state.heap.containers[container];
    if (state.cells.contentOf(original, key)?.value === content.value) return;
    state.cells.setQuietly(site, container, key, content);
    state.references.note(site, container, key, content);
  }

  /** The cell through which a record reached its container, or else the cell that was used last. */
  #referenceUsedBy(record: number, references: CellReference[]): CellReference | undefined {
    const { paths, log, heap } = this.state;
    let path = paths.pathTo(record);
    while (path && !this.state.isTracked(path.container)) path = path.outer;
    const { containers } = heap;
    const onPath = references.find(
      ({ container, key }) =>
        path &&
        containers[container].original === containers[path.container].original &&
        key === log.keys[path.record],
    );
    if (onPath && path) return { ...onPath, container: path.container };
    return references.findLast(({ container }) => containers[container].firstRecord <= record);
  }

  /** The cell that the program went through gets a write. Other cells change without a step. */
  change(record: number, site: number, original: number, pending: PendingValue[]): void {
    const { state } = this;
    const references = this.#trackedReferencesTo(original);
    const used = record < this.start ? undefined : this.#referenceUsedBy(record, references);
    if (used) {
      const { container, key, object } = used;
      const value = state.texts.stateOf(object).object;
      const end = { site, tag: Tag.end, kind: Kind.object, value, container, key, link: NONE };
      const write = state.writeCell(pending, { ...end, flags: Flag.indirect });
      this.sharedWrites.checkRows(write);
      this.sharedWrites.check(write, references);
    } else if (!state.heap.containers[original].isQueue) {
      const statement = state.end(record, pending);
      const feeds = this.feeds.get(original) ?? [];
      if (statement !== NONE) this.feeds.set(original, [...feeds.slice(1 - MOST_FEEDS), statement]);
    }
    for (const reference of references) this.#refresh(reference, site);
  }

  /** In `dp[i] += items`, the list changes first. The step is left to the write that follows. */
  beginUpdate(original: number): void {
    this.#updated = original;
  }

  /** Ends the update that is under way, if there is one. `write` is `NONE` if it made no step. */
  finishUpdate(site: number, write: number): void {
    if (this.#updated === NONE) return;
    const references = this.#trackedReferencesTo(this.#updated);
    this.#updated = NONE;
    if (write !== NONE) this.sharedWrites.check(write, references);
    for (const reference of references) this.#refresh(reference, site);
  }
}
