/** Writes a run's records. A container costs nothing until one of them names it. */
import { DETAIL_ROLES, Kind, LIMITS, type Warning } from '../../../../program';
import { sharedSite, type Plan } from '../../instrument/probes';
import { Containers, type Cell, type Container } from '../heap/containers';
import { Memory } from '../heap/memory';
import { Texts } from '../heap/texts';
import { RecordColumns, type Logged } from './columns';
import { InitialCells } from './initial-cells';
import { Values, ZERO } from './values';

const DROPPED_ROLES: string[] = [...DETAIL_ROLES, 'turn'];
/** Each takes some hundreds of bytes here, and more in replay. */
const MOST_CONTAINERS = 1_200_000;
const MOST_WARNINGS = 1100;
const MOST_REPEATED_WARNINGS = 1000;

export class Recorder {
  readonly memory = new Memory();
  readonly containers = new Containers(this.memory);
  readonly texts = new Texts(this.memory);
  readonly values = new Values(this.memory, this.containers, this.texts);
  readonly initialCells = new InitialCells(this.memory, this.containers, this.values);
  readonly records = new RecordColumns();
  readonly warnings: Warning[] = [];
  /** Each cache, with the name of its function. */
  readonly caches = new Map<Container, string>();
  /** The `leave` site of each call that is under way. */
  readonly openCalls: number[] = [];
  /** The row that was taken last, which the next index is likely to look into. */
  lastRow?: Container;
  /** The records have reached their limit. */
  isCut = false;

  readonly #isDetail: boolean[];
  /** By cause and line: how many records there were at its last warning. */
  readonly #warnedAt = new Map<string, number>();

  constructor({ sites }: Plan) {
    this.#isDetail = sites.map(({ role, isDetail }) => !!isDetail || DROPPED_ROLES.includes(role));
  }

  /** Whether a record at a site would be kept. */
  wants(site: number): boolean {
    if (this.isCut || site === 0) return false;
    return !this.#isDetail[site] || this.records.length < LIMITS.detailedRecords;
  }

  add(site: number, logged = ZERO, key = 0, container?: Container): void {
    if (!this.wants(site)) return;
    if (this.records.length < LIMITS.records && this.containers.count < MOST_CONTAINERS) {
      this.records.addRecord(site, container?.id ?? 0, key, logged);
      return;
    }
    this.cut();
  }

  /** No more records are kept. */
  cut(): void {
    this.isCut = true;
    this.containers.isClosed = true;
  }

  /** An untraced run writes no records, so this is all that it leaves behind. */
  forgetPlainRun(): void {
    this.warnings.length = 0;
    this.#warnedAt.clear();
    this.memory.blocks.clear();
  }

  /** After the first warnings, a line is warned of only once for each cause. */
  wantsWarning(kind: Warning['kind'], line: number): boolean {
    const last = this.#warnedAt.get(`${kind} ${line}`);
    const most = last === undefined ? MOST_WARNINGS : MOST_REPEATED_WARNINGS;
    return this.warnings.length < most && last !== this.records.length;
  }

  warn(warning: Warning): void {
    if (!this.wantsWarning(warning.kind, warning.line)) return;
    this.#warnedAt.set(`${warning.kind} ${warning.line}`, this.records.length);
    this.warnings.push(warning);
  }

  /** Notes that a row was taken from its parent. The log tells of that only if the row is used. */
  link(parent: Container, key: number, row: Container, site: number): void {
    if (row.parent !== parent || row.key !== key) {
      row.hasMoved ||= row.isPlaceLogged;
      row.isPlaceLogged = false;
      row.parent = parent;
      row.key = key;
    }
    if (row.hasMoved) row.isPlaceLogged = false;
    row.rowSite = site;
  }

  /** Returns whether the log had another row in this one's place. */
  #noteRow(parent: Container, key: number, row: Container, isStored: boolean): boolean {
    parent.loggedRows ??= new Map();
    const earlier = parent.loggedRows.get(key);
    const isFromStart = parent.type.kind !== 'dict' && key < (parent.initial?.length ?? 0);
    if (!earlier && !isStored && isFromStart) parent.initialRows?.set(key, row);
    parent.loggedRows.set(key, row);
    row.isPlaceLogged = true;
    return !!earlier && earlier !== row;
  }

  /** Must be called before a record names a container, and before the change that it tells of. */
  open(container: Container): void {
    if (this.isCut) return;
    if (!container.isLogged) {
      container.isLogged = true;
      // The characters of a text are details, and no cells of a table.
      if (container.type.kind !== 'text') this.initialCells.save(container);
    }
    const { parent, key } = container;
    if (!parent || container.isPlaceLogged || parent.isGone) return;
    this.open(parent);
    const row = this.values.ofContainer(container);
    if (this.#noteRow(parent, key, container, false))
      this.add(sharedSite('quiet-set'), row, key, parent);
    this.add(container.rowSite, row, key, parent);
  }

  markRead(container: Container): void {
    for (let one: Container | undefined = container; one && !one.isRead; one = one.parent)
      one.isRead = true;
  }

  #addCell(site: number, cell: Cell, container: Container, isStored: boolean): void {
    const logged = this.values.of(cell);
    const row =
      logged.kind === Kind.object ? this.values.objects[logged.value].container : undefined;
    if (row) {
      this.link(container, cell.key, row, row.rowSite);
      this.#noteRow(container, cell.key, row, isStored);
      row.isValue ||= isStored;
    }
    if (cell.key > container.highestKey) container.highestKey = cell.key;
    this.add(site, logged, cell.key, container);
  }

  read(site: number, cell: Cell, container: Container): void {
    if (!this.wants(site)) return;
    this.open(container);
    this.markRead(container);
    this.#addCell(site, cell, container, false);
  }

  write(site: number, cell: Cell, container: Container): void {
    container.isChanged = true;
    if (this.wants(site)) this.#addCell(site, cell, container, true);
  }

  /** A record of a container as a whole. */
  addWhole(site: number, container: Container, key = 0, logged: Logged = ZERO): void {
    this.open(container);
    this.add(site, logged, key, container);
  }
}
