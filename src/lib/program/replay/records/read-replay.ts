/** Follows each read: of a cell, of a range, or of a part of what a cell or a variable holds. */
import type { PendingValue } from './call-stack';
import { rawValueAt, isSameValue, NONE, Tag } from '../data/dataflow';
import { siteNumberAt } from '../../log/read-log';
import type { Site } from '../../log/site';
import { MOST_LINKS, type ReplayState } from './replay-state';
import { containerOfValue } from '../data/containers';

export class ReadReplay {
  constructor(
    private readonly state: ReplayState,
    /** The statements that put a table's values into each original that is in no cell. */
    private readonly feeds: Map<number, number[]>,
  ) {}

  /** The statement that gave the tuple, the list or the text that a record looks into. */
  #sourceOfWhole(record: number, { variable }: Site): number {
    const { state } = this;
    let path = state.paths.pathTo(record);
    while (path && !state.isTracked(path.container)) path = path.outer;
    if (!path) return variable ? state.frames.sourceOf(variable) : NONE;
    const read = state.earlierRead(path.record, path.container);
    if (state.heap.containers[path.container].isScratch) return read.link;
    return state.commit([read], { ...read, tag: Tag.end, container: NONE, link: NONE, flags: 0 });
  }

  /** Notes a row that was added with no record, as when a map creates the row for a missing key. */
  #noteRow(record: number, container: number): void {
    const { state } = this;
    const { original } = state.heap.containers[container];
    const { site, key, ...logged } = state.entry(record, Tag.value);
    const content = state.cells.contentOf(original, key);
    if (content && isSameValue(content, logged)) return;
    if (content || containerOfValue(state.heap, logged.kind, logged.value) !== NONE) {
      state.cells.setQuietly(site, container, key, logged);
      state.references.note(site, container, key, logged);
    }
  }

  row(record: number): void {
    const { state } = this;
    const container = state.paths.follow(record);
    if (state.isTracked(container)) state.cellRead(record, container);
    else if (state.heap.containers[container]?.hasRows) this.#noteRow(record, container);
  }

  /** Follows a read from something that is no table, as in `pair[0]` and `solve(n)[0]`. */
  #readOfPart(record: number, site: Site): PendingValue {
    const { state } = this;
    const source = this.#sourceOfWhole(record, site);
    if (site.role === 'read' && site.depth === 2 && source === NONE) {
      const path = state.paths.pathTo(record);
      return state.entry(record, Tag.value, path ? state.log.keys[path.record] : NONE);
    }
    if (site.role !== 'read' || site.depth !== 1) return state.linked(record, source);
    const position = state.log.keys[record];
    if (site.variable) return state.linked(record, state.tuples.sourceOfPart(source, position));
    const { pending } = state.frames.top;
    const last = pending.at(-1);
    if (last && state.sites[last.site].span[0] === site.span[0])
      pending.splice(-1, 1, state.tuples.narrowed(last, position));
    return state.linked(record, source);
  }

  read(record: number, site: Site): PendingValue {
    const { state } = this;
    const container = state.paths.containerAt(record);
    const target = state.heap.containers[container];
    if (site.depth === 1)
      state.details.noteContainer(siteNumberAt(state.log, record), state.log.containerIds[record]);
    if (target?.isTracked) {
      const read =
        site.role === 'each'
          ? state.earlierRead(record, container)
          : state.cellRead(record, container);
      return target.isScratch ? state.linked(record, read.link) : read;
    }
    if (!target?.hasRows) return this.#readOfPart(record, site);
    state.paths.noteRowPlace(record, container);
    this.#noteRow(record, container);
    return state.entry(record, Tag.value);
  }

  /** In `a, b = dp[v]`, each variable reads one cell of the row. Any other value is left as it is. */
  unpacked(whole: PendingValue, record: number, { unpackedPart, span }: Site): PendingValue {
    if (unpackedPart === 0) return whole;
    const { cells, heap, log, sites } = this.state;
    const isRowRead =
      sites[whole.site].role === 'read' && `${sites[whole.site].span}` === `${span}`;
    const container = containerOfValue(heap, whole.kind, whole.value);
    if (!isRowRead || whole.tag !== Tag.value || !this.state.isTracked(container)) return whole;
    const key = unpackedPart - 1;
    const content = cells.contentOf(container, key);
    const taken = { kind: log.kinds[record], value: log.values[record] };
    if (heap.containers[container].isDict || !content || !isSameValue(content, taken)) return whole;
    const link = cells.lastChange(container, key);
    return { ...whole, ...taken, tag: Tag.read, container, key, link };
  }

  /** A statement that uses a set or a list as a whole depends on all that was put in it. */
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
      // A whole container has already been logged as a value, so only a slice adds anything.
      if (site.rowSite || site.depth === 1) {
        const source = this.#sourceOfWhole(record, site);
        if (source !== NONE) state.frames.top.pending.push(state.entry(record, Tag.link, source));
      }
      if (site.depth === 1) state.details.addAlone(state.entry(record, Tag.value));
    } else if (!isDict) this.#addRange(state.entry(record, Tag.range, NONE, container));
  }

  #addRange(range: PendingValue): void {
    const { hasRows, isScratch, isTracked } = this.state.heap.containers[range.container];
    if (range.value <= range.key) return;
    if (isScratch) this.#addScratchRange(range);
    else if (isTracked) this.state.frames.top.pending.push(range);
    else if (hasRows) this.#addRangeOfRows(range);
  }

  /** The cells of a scratch container count as variables, so each gives a link to its statement. */
  #addScratchRange(range: PendingValue): void {
    const { cells, dataflow, frames, heap } = this.state;
    const { original } = heap.containers[range.container];
    for (let key = Math.max(range.key, range.value - MOST_LINKS); key < range.value; key += 1) {
      const link = cells.lastChange(original, key);
      if (link === NONE) continue;
      const content = rawValueAt(dataflow, link);
      frames.top.pending.push({ ...range, ...content, tag: Tag.link, container: NONE, link });
    }
  }

  /** A range of rows is read as one whole range for each row. */
  #addRangeOfRows(range: PendingValue): void {
    const { cells, heap, paths } = this.state;
    const { original, depth } = heap.containers[range.container];
    for (let key = Math.max(range.key, range.value - MOST_LINKS); key < range.value; key += 1) {
      const content = cells.contentOf(original, key);
      const row = content ? containerOfValue(heap, content.kind, content.value) : NONE;
      if (row === NONE || heap.containers[row].isDict || heap.containers[row].depth <= depth)
        continue;
      const container = paths.rowAt(range.container, key, row);
      this.#addRange({ ...range, container, key: 0, value: cells.lengthOf(row) });
    }
  }
}
