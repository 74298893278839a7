/** Follows each value from the cell that held it, through variables and calls, to the cell that it makes. */
import type { Log } from '../../log/contract';
import { STATEMENT_ROLES, VALUE_ROLES, type Site } from '../../log/site';
import { fatalMissingRecord, siteNumberAt } from '../../log/read-log';
import { CallReplay } from './call-replay';
import type { PendingValue } from './call-stack';
import { ChangeReplay } from './change-replay';
import type { Heap } from '../data/containers';
import { isFromTable, NONE, Tag } from '../data/dataflow';
import { LoopReplay } from './loop-replay';
import { ReadReplay } from './read-replay';
import { ReplayState } from './replay-state';
import { VariableReplay } from './variable-replay';

/** The read or write that ended the run, by asking for a cell that is not there. */
export interface MissingCell {
  container: number;
  key: number;
  site: number;
  /** How long the container was. */
  length: number;
  /** A statement that holds the values which its line had met by then. */
  statement: number;
}

/** Once the program has gone on to one of these, the result of an earlier call is of no more use. */
const ROLES_THAT_DROP_A_RESULT = new Set<Site['role']>([
  ...VALUE_ROLES,
  ...STATEMENT_ROLES,
  'enter',
  'resume',
  'iteration',
  'loop-edge',
]);

export class Replay {
  readonly state: ReplayState;
  readonly calls: CallReplay;
  readonly changes: ChangeReplay;
  readonly loops: LoopReplay;
  /** The statements that print a table's value, or that a table's value chose. */
  readonly prints: number[] = [];
  missingCell?: MissingCell;

  readonly #reads: ReadReplay;
  readonly #variables: VariableReplay;
  readonly #fatalMissingRecord?: number;
  /** By site. */
  readonly #dropsResult: boolean[];

  /** The records before `start` only set the run up, and make no steps. */
  constructor(
    private readonly log: Log,
    heap: Heap,
    private readonly start: number,
  ) {
    this.state = new ReplayState(log, heap);
    this.calls = new CallReplay(this.state, start);
    this.changes = new ChangeReplay(this.state, start);
    this.loops = new LoopReplay(this.state, start);
    this.#reads = new ReadReplay(this.state, this.changes.nested.feeds);
    this.#variables = new VariableReplay(this.state, this.changes, this.#reads);
    this.#fatalMissingRecord = fatalMissingRecord(log);
    this.#dropsResult = log.head.sites.map(({ role }) => ROLES_THAT_DROP_A_RESULT.has(role));
  }

  #print(record: number): void {
    const statement = this.state.end(record);
    if (statement !== NONE && record >= this.start) this.prints.push(statement);
  }

  #missing(record: number): void {
    const { state, log } = this;
    const site = log.values[record];
    const container = state.paths.containerAt(record);
    if (record !== this.#fatalMissingRecord || container === NONE || !state.sites[site]) return;
    const end = { ...state.entry(record, Tag.end), site: state.sites[site].statement };
    const statement = state.commit(state.frames.top.pending, end);
    const length = state.cells.lengthOf(state.heap.containers[container].original);
    this.missingCell = { container, key: log.keys[record], site, length, statement };
  }

  #read(record: number, site: Site, returned?: PendingValue): void {
    const read = this.#reads.read(record, site);
    // Indexing one of the program's own objects calls its own function, which has just returned.
    if (returned && !isFromTable(read)) this.calls.callResult(record, read.site, returned);
    else this.state.frames.top.pending.push(read);
  }

  follow(record: number): void {
    const { state, calls, changes } = this;
    const siteNumber = siteNumberAt(this.log, record);
    const site = state.sites[siteNumber];
    state.details.reach(record, state.frames.top);
    if (state.details.isDetail[siteNumber] && !state.details.areKept) return;
    const { returned } = calls;
    if (this.#dropsResult[siteNumber]) calls.returned = undefined;
    switch (site.role) {
      case 'read':
        return this.#read(record, site, returned);
      case 'write':
        return this.#variables.write(record, siteNumber);
      case 'variable':
        return this.#variables.read(record, site);
      case 'choice':
      case 'aggregate':
      case 'plain-variable':
      case 'operand':
      case 'option':
      case 'clause':
        state.frames.top.pending.push(state.entry(record, Tag.value));
        return;
      case 'row':
        return this.#reads.row(record);
      case 'call':
        return calls.callResult(record, siteNumber, returned);
      case 'range':
        return this.#reads.range(record, site);
      case 'each':
        return this.#reads.each(record, site);
      case 'assign':
        return this.#variables.assign(record, siteNumber);
      case 'unbind':
        return this.#variables.unbind(site);
      case 'element':
      case 'argument':
        return this.#variables.endInnerStatement(record, siteNumber);
      case 'test':
        return this.#variables.test(record, siteNumber);
      case 'discard':
      case 'catch':
        state.frames.top.pending = [];
        return;
      case 'print':
        return this.#print(record);
      case 'return':
        return calls.returnValue(record, siteNumber);
      case 'set':
        return changes.set(record);
      case 'change':
        return changes.change(record, siteNumber);
      case 'quiet-set':
        return changes.quietSet(record);
      case 'forget':
        return changes.forget(record);
      case 'build':
        return changes.build(record, siteNumber);
      case 'copy-source':
        return changes.copySource(record, siteNumber);
      case 'copy':
        return changes.copy(record, site);
      case 'iteration':
        return this.loops.iteration(record, siteNumber);
      case 'turn':
        return state.details.addAlone(state.entry(record, Tag.end));
      case 'loop-edge':
        return this.loops.edge(site.loop);
      case 'parameter':
        return calls.parameter(record);
      case 'enter':
        return calls.enter(record, siteNumber);
      case 'leave':
        return calls.leave(record);
      case 'resume':
        return calls.resume(record, site);
      case 'suspend':
        return calls.suspend(record);
      case 'finish':
        return calls.finish(record);
      case 'cache-hit':
        return calls.cacheHit(record);
      case 'cache-result':
        return calls.cacheResult(record);
      case 'cache-store':
        return calls.cacheStore(record, siteNumber);
      case 'missing':
        return this.#missing(record);
    }
  }
}
