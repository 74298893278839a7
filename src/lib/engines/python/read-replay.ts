/** Follows each read: of a cell, of a range, or of a part of what a cell or a variable holds. */
import type { Waiting } from './call-frames';
import { heldBy, isSameHeld, NONE, Tag } from './ledger';
import type { Site } from './site';
import { MOST_LINKS, type Statements } from './statements';
import { stripOfValue } from './strips';

export class ReadReplay {
  constructor(
    private readonly log: Statements,
    /** By container that is in no cell: the statements that put a table's values in it. */
    private readonly feeds: Map<number, number[]>,
  ) {}

  /** The statement that gave the tuple, the list or the text that an event looks into. */
  #sourceOfWhole(event: number, { variable }: Site): number {
    const { log } = this;
    let way = log.ways.wayTo(event);
    while (way && !log.isTracked(way.strip)) way = way.outer;
    if (!way) return variable ? log.frames.sourceOf(variable) : NONE;
    const read = log.earlierRead(way.event, way.strip);
    if (log.containers.strips[way.strip].isScratch) return read.link;
    return log.commit([read], { ...read, tag: Tag.end, strip: NONE, link: NONE, flags: 0 });
  }

  /** A row that the log did not know to be there was put there unseen, as a `defaultdict` does. */
  #noteRow(event: number, strip: number): void {
    const { log } = this;
    const { container } = log.containers.strips[strip];
    const { site, key, ...found } = log.entry(event, Tag.value);
    const held = log.cells.held(container, key);
    if (held && isSameHeld(held, found)) return;
    if (held || stripOfValue(log.containers, found.kind, found.value) !== NONE) {
      log.cells.setQuietly(site, strip, key, found);
      log.holders.note(site, strip, key, found);
    }
  }

  row(event: number): void {
    const { log } = this;
    const strip = log.ways.follow(event);
    if (log.isTracked(strip)) log.cellRead(event, strip);
    else if (log.containers.strips[strip]?.hasRows) this.#noteRow(event, strip);
  }

  /** A read in something that is no table, as in `pair[0]` and `solve(n)[0]`. */
  #readOfPart(event: number, site: Site): Waiting {
    const { log } = this;
    const source = this.#sourceOfWhole(event, site);
    if (site.role !== 'read' || site.depth !== 1) return log.linked(event, source);
    const place = log.reply.keys[event];
    if (site.variable) return log.linked(event, log.tuples.sourceOfPart(source, place));
    const { waiting } = log.frames.top;
    const last = waiting.at(-1);
    if (last && log.sites[last.site].span[0] === site.span[0])
      waiting.splice(-1, 1, log.tuples.narrowed(last, place));
    return log.linked(event, source);
  }

  read(event: number, site: Site): Waiting {
    const { log } = this;
    const strip = log.ways.stripAt(event);
    const own = log.containers.strips[strip];
    if (own?.isTracked) {
      const read =
        site.role === 'each' ? log.earlierRead(event, strip) : log.cellRead(event, strip);
      return own.isScratch ? log.linked(event, read.link) : read;
    }
    if (!own?.hasRows) return this.#readOfPart(event, site);
    log.ways.handle(event, strip);
    this.#noteRow(event, strip);
    return log.entry(event, Tag.value);
  }

  /** Whatever uses a set or a list as a whole uses all that was put in it. */
  addFeeds(entry: Waiting): void {
    const { log } = this;
    const container = stripOfValue(log.containers, entry.kind, entry.value);
    for (const link of this.feeds.get(container) ?? [])
      log.frames.top.waiting.push({ ...entry, tag: Tag.link, link });
  }

  each(event: number, site: Site): void {
    const { log } = this;
    const read = this.read(event, site);
    const statement = read.tag === Tag.value ? NONE : log.end(event, [read]);
    for (const variable of site.into) log.frames.bind(variable, statement);
  }

  range(event: number, site: Site): void {
    const { log } = this;
    const strip = log.ways.stripAt(event);
    const { isTracked, hasRows, isDict } = log.containers.strips[strip] ?? {};
    if (!isTracked && !hasRows) {
      // A whole container was logged as a value just before. Only a slice is news.
      if (site.via || site.depth === 1) {
        const source = this.#sourceOfWhole(event, site);
        if (source !== NONE) log.frames.top.waiting.push(log.entry(event, Tag.link, source));
      }
    } else if (!isDict) this.#addRange(log.entry(event, Tag.range, NONE, strip));
  }

  #addRange(range: Waiting): void {
    const { log } = this;
    const { waiting } = log.frames.top;
    const { container, hasRows, isScratch, isTracked } = log.containers.strips[range.strip];
    if (range.value <= range.key) return;
    if (isTracked && !isScratch) return void waiting.push(range);
    if (!hasRows && !isScratch) return;
    for (let key = Math.max(range.key, range.value - MOST_LINKS); key < range.value; key += 1) {
      if (isScratch) {
        const link = log.cells.lastChange(container, key);
        if (link !== NONE)
          waiting.push({ ...range, ...heldBy(log.ledger, link), tag: Tag.link, strip: NONE, link });
        continue;
      }
      const held = log.cells.held(container, key);
      const row = held ? stripOfValue(log.containers, held.kind, held.value) : NONE;
      if (row === NONE || log.containers.strips[row].isDict) continue;
      if (log.containers.strips[row].depth <= log.containers.strips[range.strip].depth) continue;
      const strip = log.ways.rowAt(range.strip, key, row);
      this.#addRange({ ...range, strip, key: 0, value: log.cells.lengthOf(row) });
    }
  }
}
