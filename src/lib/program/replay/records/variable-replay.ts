/** Follows values into and out of variables and fields, and the tests that they go through. */
import { Kind } from '../../log/contract';
import type { Site } from '../../log/site';
import type { ChangeReplay } from './change-replay';
import { containerOfValue } from '../data/containers';
import { kindAt, NONE, Tag, tagAt } from '../data/dataflow';
import type { ReadReplay } from './read-replay';
import { MOST_LINKS, type ReplayState } from './replay-state';

export class VariableReplay {
  /** By object and field: the statement that gave the field its value. */
  readonly #fieldSources = new Map<string, number>();

  constructor(
    private readonly state: ReplayState,
    private readonly changes: ChangeReplay,
    private readonly reads: ReadReplay,
  ) {}

  #fieldAt(record: number): string {
    const { containerIds, keys } = this.state.log;
    return `${containerIds[record]} ${keys[record]}`;
  }

  /** A variable may have been set with no record, so its last statement counts only if the value agrees. */
  #sourceAt(record: number, { isField, variable }: Site): number {
    const { state } = this;
    const statement = isField
      ? (this.#fieldSources.get(this.#fieldAt(record)) ?? NONE)
      : state.frames.sourceOf(variable);
    if (statement === NONE) return NONE;
    // A variable may hold just one part of the tuple that its statement gave.
    const mayBeUnpacked = kindAt(state.dataflow, statement) === Kind.object;
    const value = { kind: state.log.kinds[record], value: state.log.values[record] };
    return mayBeUnpacked || state.hasValue(statement, value) ? statement : NONE;
  }

  read(record: number, site: Site): void {
    const { state } = this;
    const { pending } = state.frames.top;
    const entry = state.linked(record, this.#sourceAt(record, site));
    pending.push(entry);
    const isInTest = state.sites[site.statement].role === 'test';
    const tests = state.frames.ownerOf(site.variable).bestSoFarTests?.get(site.variable);
    if (tests && !isInTest)
      for (const link of tests.slice(-MOST_LINKS)) pending.push({ ...entry, tag: Tag.guard, link });
    if (entry.kind === Kind.object) this.reads.addFeeds(entry);
  }

  test(record: number, siteNumber: number): void {
    const { state } = this;
    const { binds, clears } = state.sites[siteNumber];
    const values = clears === 'own' ? state.takeInner(siteNumber) : state.take(siteNumber);
    const statement = state.end(record, values);
    const frame = state.frames.top;
    frame.tests ??= new Map();
    frame.tests.set(siteNumber, statement);
    if (statement === NONE) return;
    for (const variable of binds) {
      const owner = state.frames.ownerOf(variable);
      owner.bestSoFarTests ??= new Map();
      const earlierTests = owner.bestSoFarTests.get(variable);
      if (earlierTests) earlierTests.push(statement);
      else owner.bestSoFarTests.set(variable, [statement]);
    }
  }

  /** Notes that a variable's value is also a cell's, so that printing the variable marks that cell. */
  #noteStored(statement: number, write: number): void {
    const { dataflow } = this.state;
    const isUnstoredVariable =
      tagAt(dataflow, statement) === Tag.end &&
      dataflow.containers[statement] === NONE &&
      dataflow.links[statement] === NONE;
    const isWriteOfSameValue =
      tagAt(dataflow, write) === Tag.write && dataflow.values[statement] === dataflow.values[write];
    if (isUnstoredVariable && isWriteOfSameValue) dataflow.links[statement] = write;
  }

  /** In `dp[i] = best = x`, the variable and the cell get one value, whichever of them comes first. */
  #noteTarget(entry: number, { clears, statement }: Site): void {
    const frame = this.state.frames.top;
    const earlier = frame.earlierTarget;
    if (earlier?.statement === statement && earlier.entry !== NONE && entry !== NONE) {
      this.#noteStored(earlier.entry, entry);
      this.#noteStored(entry, earlier.entry);
    }
    frame.earlierTarget = clears === 'none' ? { statement, entry } : undefined;
  }

  write(record: number, siteNumber: number): void {
    const site = this.state.sites[siteNumber];
    const [first] = this.state.frames.top.pending;
    const entry = this.changes.write(record, siteNumber);
    const isFromVariable = first?.tag === Tag.link && first.site === site.leadingVariable;
    if (isFromVariable && entry !== NONE) this.#noteStored(first.link, entry);
    this.#noteTarget(entry, site);
  }

  assign(record: number, siteNumber: number): void {
    const { state } = this;
    const site = state.sites[siteNumber];
    const { variable, guards, isField } = site;
    const values = state.take(siteNumber).map((value) => this.reads.unpacked(value, record, site));
    if (isField) this.changes.field(record, siteNumber, [...values]);
    const statement = state.end(record, values);
    if (!isField) state.frames.bind(variable, statement);
    else if (statement === NONE) this.#fieldSources.delete(this.#fieldAt(record));
    else this.#fieldSources.set(this.#fieldAt(record), statement);

    const isNewBest = guards.some((test) => state.sites[test]?.binds.includes(variable));
    if (!isNewBest) state.frames.ownerOf(variable).bestSoFarTests?.delete(variable);
    this.#noteTarget(statement, site);

    const { kinds, values: logged } = state.log;
    const made = state.heap.containers[containerOfValue(state.heap, kinds[record], logged[record])];
    if (made?.createdAt === NONE && made.depth === 0) made.createdAt = state.dataflow.length;
  }

  /** An element or an argument is a statement of its own, whose value goes on into the one around it. */
  endInnerStatement(record: number, siteNumber: number): void {
    const { state } = this;
    const statement = state.end(record, state.takeInner(siteNumber));
    for (const variable of state.sites[siteNumber].binds) state.frames.bind(variable, statement);
    state.frames.top.pending.push(state.linked(record, statement));
  }

  unbind({ binds }: Site): void {
    for (const variable of binds) this.state.frames.bind(variable, NONE);
  }
}
