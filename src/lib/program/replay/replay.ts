/** Follows each value from the cell that held it, through variables and calls, to the cell that it makes. */
import type { PendingValue } from './call-stack';
import { CallReplay } from './call-replay';
import { ChangeReplay } from './change-replay';
import { isFromTable, Kind, kindAt, NONE, Tag, tagAt } from './dataflow';
import { ReadReplay } from './read-replay';
import type { Log } from '../log/log';
import type { Site } from '../log/site';
import { MOST_LINKS, ReplayState } from './replay-state';
import { containerOfValue, type Heap } from './containers';

/** One turn of an outer loop: where in the dataflow it began and ended, and its counter's value. */
export interface Iteration {
  at: number;
  until: number;
  site: number;
  /** The turns of one go through the loop have the same number. */
  round: number;
  kind: number;
  value: number;
}

/** A read or a write of a cell that is not there. */
export interface MissingCell {
  container: number;
  key: number;
  site: number;
  /** How long the container was. */
  length: number;
  /** A statement of the values that its line had met by then. */
  statement: number;
}

export class Replay {
  readonly state: ReplayState;
  readonly calling: CallReplay;
  readonly changing: ChangeReplay;
  readonly iterations: Iteration[] = [];
  /** The statements that print a table's value, or that a table's value chose. */
  readonly prints: number[] = [];
  missingCell?: MissingCell;

  readonly #reading: ReadReplay;
  /** By object and attribute: the statement that gave it its value. */
  readonly #fields = new Map<string, number>();
  /** By outer loop. */
  readonly #lastIterations: (Iteration | undefined)[] = [];
  readonly #rounds: number[] = [];
  /** The last target of an assignment, which may have another, as in `dp[i] = best = x`. */
  #lastTarget = { record: NONE, entry: NONE };

  /** The run is traced from the record `start`. */
  constructor(
    private readonly log: Log,
    heap: Heap,
    private readonly start: number,
  ) {
    this.state = new ReplayState(log, heap);
    this.calling = new CallReplay(this.state, start);
    this.changing = new ChangeReplay(this.state, start);
    this.#reading = new ReadReplay(this.state, this.changing.feeds);
  }

  #fieldAt(record: number): string {
    return `${this.log.boxes[record]} ${this.log.keys[record]}`;
  }

  /** `with`, imports and the like bind variables unseen, so the value must agree. */
  #sourceAt(record: number, { isField, variable }: Site): number {
    const { state } = this;
    const statement = isField
      ? (this.#fields.get(this.#fieldAt(record)) ?? NONE)
      : state.frames.sourceOf(variable);
    if (statement === NONE) return NONE;
    const isUnpacked = kindAt(state.dataflow, statement) === Kind.object;
    const held = { kind: this.log.kinds[record], value: this.log.values[record] };
    return isUnpacked || state.holds(statement, held) ? statement : NONE;
  }

  #name(record: number, site: Site): void {
    const { state } = this;
    const { pending } = state.frames.top;
    const entry = state.linked(record, this.#sourceAt(record, site));
    pending.push(entry);
    const isTested = state.sites[site.statement]?.role === 'test';
    const rivals = !isTested && state.frames.ownerOf(site.variable).contests?.get(site.variable);
    for (const link of rivals ? rivals.slice(-MOST_LINKS) : [])
      pending.push({ ...entry, tag: Tag.guard, link });
    if (entry.kind === Kind.object) this.#reading.addFeeds(entry);
  }

  #test(record: number, siteNumber: number, { into, takes }: Site): void {
    const { state } = this;
    const statement = state.end(
      record,
      takes === 'own' ? state.takePart(siteNumber) : state.take(siteNumber),
    );
    (state.frames.top.tests ??= new Map()).set(siteNumber, statement);
    for (const variable of statement === NONE ? [] : into) {
      const contests = (state.frames.ownerOf(variable).contests ??= new Map<number, number[]>());
      if (!contests.get(variable)?.push(statement)) contests.set(variable, [statement]);
    }
  }

  /** Notes that a variable's value is a cell's too, so that printing the one marks the other. */
  #noteStored(statement: number, write: number): void {
    const { dataflow } = this.state;
    const isVariable =
      tagAt(dataflow, statement) === Tag.end && dataflow.containers[statement] === NONE;
    const isSame = dataflow.values[statement] === dataflow.values[write];
    if (
      isVariable &&
      isSame &&
      tagAt(dataflow, write) === Tag.write &&
      dataflow.links[statement] === NONE
    )
      dataflow.links[statement] = write;
  }

  #noteTarget(record: number, entry: number, { takes }: Site): void {
    const last = this.#lastTarget;
    const isChained = last.record === record - 1 && last.entry !== NONE && entry !== NONE;
    if (isChained) {
      this.#noteStored(last.entry, entry);
      this.#noteStored(entry, last.entry);
    }
    if (takes === 'copy') this.#lastTarget = { record, entry };
  }

  #write(record: number, siteNumber: number, site: Site): void {
    const { pending } = this.state.frames.top;
    const [first] = pending;
    const isVariable = first?.tag === Tag.link && this.state.sites[first.site].role === 'name';
    const entry = this.changing.write(record, siteNumber);
    if (isVariable && entry !== NONE && first.site === siteNumber + 1)
      this.#noteStored(first.link, entry);
    this.#noteTarget(record, entry, site);
  }

  #assign(record: number, siteNumber: number, site: Site): void {
    const { state } = this;
    const { variable, guards, isField } = site;
    const pending = state.take(siteNumber);
    if (isField) this.changing.field(record, siteNumber, [...pending]);
    const statement = state.end(record, pending);
    if (isField && statement === NONE) this.#fields.delete(this.#fieldAt(record));
    else if (isField) this.#fields.set(this.#fieldAt(record), statement);
    else state.frames.bind(variable, statement);
    if (!guards.some((test) => state.sites[test]?.into.includes(variable)))
      state.frames.ownerOf(variable).contests?.delete(variable);
    this.#noteTarget(record, statement, site);
    const { kinds, values } = this.log;
    const made = state.heap.containers[containerOfValue(state.heap, kinds[record], values[record])];
    if (made?.born === NONE && made.depth === 0) made.born = state.dataflow.length;
  }

  #part(record: number, siteNumber: number, { into }: Site): void {
    const { state } = this;
    const statement = state.end(record, state.takePart(siteNumber));
    for (const variable of into) state.frames.bind(variable, statement);
    state.frames.top.pending.push(state.linked(record, statement));
  }

  #print(record: number): void {
    const statement = this.state.end(record);
    if (statement !== NONE && record >= this.start) this.prints.push(statement);
  }

  #endIteration(loop: number): void {
    const iteration = this.#lastIterations[loop];
    if (iteration) iteration.until = Math.min(iteration.until, this.state.dataflow.length);
  }

  #iteration(record: number, site: number): void {
    if (record < this.start) return;
    this.#endIteration(site);
    const counter = this.state.entry(record, Tag.end);
    const { kind, value } = counter;
    const round = this.#rounds[site] ?? 0;
    // It has an entry of its own, so that a turn in which nothing happens still takes time.
    const iteration = {
      at: this.state.dataflow.add(counter),
      until: Infinity,
      site,
      round,
      kind,
      value,
    };
    this.#lastIterations[site] = iteration;
    this.iterations.push(iteration);
  }

  /** A loop's boundary has the site after that of its turns. */
  #boundary(loop: number): void {
    this.#endIteration(loop);
    this.#rounds[loop] = (this.#rounds[loop] ?? 0) + 1;
  }

  #missingCell(record: number): void {
    const { state } = this;
    const { keys, values, head } = this.log;
    const site = values[record];
    const original = state.paths.containerAt(record);
    const isLast = this.log.sites
      .subarray(record + 1, head.events)
      .every((later) => ['leave', 'finish'].includes(state.sites[Math.abs(later)].role));
    if (!isLast || original === NONE || !state.sites[site]) return;
    const end = { ...state.entry(record, Tag.end), site: state.sites[site].statement };
    const statement = state.commit(state.frames.top.pending, end);
    const length = state.cells.lengthOf(state.heap.containers[original].original);
    this.missingCell = { container: original, key: keys[record], site, length, statement };
  }

  #read(record: number, site: Site, returned?: PendingValue): void {
    const read = this.#reading.read(record, site);
    // The program's own `__getitem__` has just run.
    if (!isFromTable(read) && returned) this.calling.callResult(record, read.site, returned);
    else this.state.frames.top.pending.push(read);
  }

  follow(record: number): void {
    const { state, calling, changing } = this;
    const siteNumber = Math.abs(this.log.sites[record]);
    const site = state.sites[siteNumber];
    const { returned } = calling;
    if (site.role !== 'store' && site.role !== 'set') calling.returned = undefined;
    switch (site.role) {
      case 'read':
        return this.#read(record, site, returned);
      case 'write':
        return this.#write(record, siteNumber, site);
      case 'name':
        return this.#name(record, site);
      case 'pick':
      case 'gather':
        return void state.frames.top.pending.push(state.entry(record, Tag.value));
      case 'row':
        return this.#reading.row(record);
      case 'call':
        return calling.callResult(record, siteNumber, returned);
      case 'range':
        return this.#reading.range(record, site);
      case 'each':
        return this.#reading.each(record, site);
      case 'assign':
        return this.#assign(record, siteNumber, site);
      case 'unbind':
        return site.into.forEach((variable) => state.frames.bind(variable, NONE));
      case 'item':
      case 'argument':
        return this.#part(record, siteNumber, site);
      case 'test':
        return this.#test(record, siteNumber, site);
      case 'use':
      case 'catch':
        return void (state.frames.top.pending = []);
      case 'print':
        return this.#print(record);
      case 'return':
        return void (state.frames.top.returning = { record, pending: state.take(siteNumber) });
      case 'built':
      case 'change':
        return changing[site.role](record, siteNumber);
      case 'set':
      case 'forget':
      case 'origin':
      case 'copy':
        return changing[site.role](record);
      case 'pass':
        return this.#iteration(record, siteNumber);
      case 'boundary':
        return this.#boundary(siteNumber - 1);
      case 'enter':
      case 'resume':
        return calling[site.role](record, siteNumber);
      case 'parameter':
      case 'leave':
      case 'suspend':
      case 'finish':
      case 'hit':
      case 'store':
        return calling[site.role](record);
      case 'fall':
        return this.#missingCell(record);
    }
  }
}
