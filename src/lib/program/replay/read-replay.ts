/** Follows each read: of a cell, of a range, or of a part of what a cell or a variable holds. */
import type { PendingValue } from './call-stack';
import { rawValueAt, isSameValue, NONE, Tag } from './dataflow';
import type { Site } from '../log/contract';
import { MOST_LINKS, type ReplayState } from './replay-state';
import { containerOfValue } from './containers';

export class ReadReplay {
  constructor(
    private readonly state: ReplayState,
    /** By original that is in no cell: the statements that put a table's values in it. */
    private readonly feeds: Map<number, number[]>,
  ) {}

  /** The statement that gave the tuple, the list or the text that an record looks into. */
  #sourceOfWhole(record: number, { variable }: Site): number {
    const { state } = this;
    let path = state.paths.pathTo(record);
    while (path && !state.isTracked(path.container)) path = path.outer;
    if (!path) return variable ? state.frames.sourceOf(variable) : NONE;
    const read = state.earlierRead(path.record, path.container);
    if (state.heap.containers[path.container].isScratch) return read.link;
    return state.commit([read], { ...read, tag: Tag.end, container: NONE, link: NONE, flags: 0 });
  }

  /** A row that the state did not know to be there was put there unseen, as a `defaultdict` does. */
  #noteRow(record: number, container: number): void {
    const { state } = this;
    const { original } = state.heap.containers[container];
    const { site, key, ...found } = state.entry(record, Tag.value);
    const held = state.cells.held(original, key);
    if (held && isSameValue(held, found)) return;
    if (held || containerOfValue(state.heap, found.kind, found.value) !== NONE) {
      state.cells.setQuietly(site, container, key, found);
      state.holders.note(site, container, key, found);
    }
  }

  row(record: number): void {
    const { state } = this;
    const container = state.paths.follow(record);
    if (state.isTracked(container)) state.cellRead(record, container);
    else if (state.heap.containers[container]?.hasRows) this.#noteRow(record, container);
  }

  /** A read in something that is no table, as in `pair[0]` and `solve(n)[0]`. */
  #readOfPart(record: number, site: Site): PendingValue {
    const { state } = this;
    const source = this.#sourceOfWhole(record, site);
    if (site.role !== 'read' || site.depth !== 1) return state.linked(record, source);
    const place = state.log.keys[record];
    if (site.variable) return state.linked(record, state.tuples.sourceOfPart(source, place));
    const { pending } = state.frames.top;
    const last = pending.at(-1);
    if (last && state.sites[last.site].span[0] === site.span[0])
      pending.splice(-1, 1, state.tuples.narrowed(last, place));
    return state.linked(record, source);
  }

  read(record: number, site: Site): PendingValue {
    const { state } = this;
    const container = state.paths.containerAt(record);
    const own = state.heap.containers[container];
    if (own?.isTracked) {
      const read =
        site.role === 'each'
          ? state.earlierRead(record, container)
          : state.cellRead(record, container);
      return own.isScratch ? state.linked(record, read.link) : read;
    }
    if (!own?.hasRows) return this.#readOfPart(record, site);
    state.paths.handle(record, container);
    this.#noteRow(record, container);
    return state.entry(record, Tag.value);
  }

  /** Whatever uses a set or a list as a whole uses all that was put in it. */
  addFeeds(entry: PendingValue): void {
    const { state } = this;
    const original = containerOfValue(state.heap, entry.kind, entry.value);
    for (const link of this.feeds.get(original) ?? [])
      state.frames.top.pending.push({ ...entry, tag: Tag.link, link });
  }

  each(record: number, site: Site): void {
    const { state } = this;
    const read = this.read(record, site);
    const statement = read.tag === Tag.value ? NONE : state.end(record, [read]);
    for (const variable of site.binds) state.frames.bind(variable, statement);
  }

  range(record: number, site: Site): void {
    const { state } = this;
    const container = state.paths.containerAt(record);
    const { isTracked, hasRows, isDict } = state.heap.containers[container] ?? {};
    if (!isTracked && !hasRows) {
      // A whole original was logged as a value just before. Only a slice is news.
      if (site.rowSite || site.depth === 1) {
        const source = this.#sourceOfWhole(record, site);
        if (source !== NONE) state.frames.top.pending.push(state.entry(record, Tag.link, source));
      }
    } else if (!isDict) this.#addRange(state.entry(record, Tag.range, NONE, container));
  }

  #addRange(range: PendingValue): void {
    const { state } = this;
    const { pending } = state.frames.top;
    const { original, hasRows, isScratch, isTracked } = state.heap.containers[range.container];
    if (range.value <= range.key) return;
    if (isTracked && !isScratch) return void pending.push(range);
    if (!hasRows && !isScratch) return;
    for (let key = Math.max(range.key, range.value - MOST_LINKS); key < range.value; key += 1) {
      if (isScratch) {
        const link = state.cells.lastChange(original, key);
        if (link !== NONE)
          pending.push({
            ...range,
            ...rawValueAt(state.dataflow, link),
            tag: Tag.link,
            container: NONE,
            link,
          });
        continue;
      }
      const held = state.cells.held(original, key);
      const row = held ? containerOfValue(state.heap, held.kind, held.value) : NONE;
      if (row === NONE || state.heap.containers[row].isDict) continue;
      if (state.heap.containers[row].depth <= state.heap.containers[range.container].depth)
        continue;
      const container = state.paths.rowAt(range.container, key, row);
      this.#addRange({ ...range, container, key: 0, value: state.cells.lengthOf(row) });
    }
  }
}
