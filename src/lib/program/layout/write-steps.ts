/**
 * The steps of a write. The first write of a decision opens it, each candidate is then weighed, and
 * the last write settles it. Any other write is stored in the step of its own candidate.
 */
import { decisionOf, type Decision, type Updates } from '../decisions/decision';
import { siteOf } from '../decisions/statement';
import { turnAfter, turnBefore } from '../decisions/turn';
import { isSameCell, kindAt, NONE, startOf, Tag, tagAt } from '../replay/data/dataflow';
import type { Run } from '../replay/run';
import { numberOf, SMALLEST_SENTINEL } from '../replay/values';

/** A write that brings more candidates than this weighs them all in one step. */
export const MOST_WEIGHED_IN_TURN = 12;

export interface WritePlan {
  opens: boolean;
  /** How many steps weigh candidates before the one in which the value is stored. */
  weighings: number;
}

interface Table {
  run: Run;
  updates: Updates;
  isPushing: boolean;
}

export function planOf(decision: Decision, hasReads: boolean, isPushing: boolean): WritePlan {
  const { candidates, firstNew, isFirst, isLast } = decision;
  const brought = candidates.length - firstNew;
  const settles = isLast && !isPushing && candidates.length > 1;
  const weighings = settles ? brought : Math.max(0, brought - 1);
  return {
    opens: isFirst && (brought > 1 || (hasReads && !isPushing)),
    weighings: brought > MOST_WEIGHED_IN_TURN ? 1 : weighings,
  };
}

/** Whether a statement is one formula of cells that it reads itself, with nothing to weigh. */
function isOneFormula({ dataflow, sites }: Run, write: number): boolean {
  for (let entry = write - 1; entry >= 0 && tagAt(dataflow, entry) < Tag.end; entry -= 1) {
    const isOwnKey = dataflow.keys[entry] === dataflow.keys[write];
    const isOwn = isOwnKey && dataflow.containers[entry] === dataflow.containers[write];
    if (isOwn || tagAt(dataflow, entry) >= Tag.link || sites[dataflow.sites[entry]].selects)
      return false;
  }
  return true;
}

/** The number that a write's cell held, or `NaN` if that is not at hand. */
function heldBefore(run: Run, write: number): number {
  const { dataflow } = run;
  let entry = dataflow.links[write];
  for (let read = startOf(dataflow, write); entry === NONE && read < write; read += 1)
    if (tagAt(dataflow, read) === Tag.read && isSameCell(dataflow, read, write)) entry = read;
  return entry === NONE ? NaN : numberOf(run, kindAt(dataflow, entry), dataflow.values[entry]);
}

/** Two writes that have the same number here ran the same statements, and have the same steps. */
function shapeOf({ run, updates }: Table, write: number, hasReads: boolean): number {
  const { dataflow } = run;
  const isLast = updates.isLast(write);
  let shape = 0;
  const add = (number: number) => (shape = (Math.imul(shape, 1_000_003) + number + 1) | 0);
  const addStatement = (statement: number) => {
    add(dataflow.sites[statement]);
    add(statement - startOf(dataflow, statement));
    if (siteOf(run, statement).role === 'test') add(dataflow.values[statement]);
  };
  for (const fact of [hasReads, isLast, updates.earlierOf(write) === NONE]) add(Number(fact));
  add(Number(updates.isFromEarlierPass(write)));
  // An infinity or a 0 that the cell held may be left out of its candidates.
  const held = Math.abs(heldBefore(run, write));
  add(held >= SMALLEST_SENTINEL ? 2 : Number(held === 0));
  turnBefore(run, write).statements.forEach(addStatement);
  addStatement(write);
  if (isLast) turnAfter(run, write).statements.forEach(addStatement);
  return shape;
}

/** Makes a function that counts a write's steps. A run has millions of writes, but few shapes. */
export function stepCounter(table: Table): (write: number, hasReads: boolean) => number {
  const { run, updates, isPushing } = table;
  const countsByShape = new Map<number, number>();
  const hasConditions = run.sites.some(
    ({ role, conditions }) => role === 'write' && conditions.length > 0,
  );
  return (write, hasReads) => {
    if (!hasConditions && isOneFormula(run, write)) return hasReads && !isPushing ? 2 : 1;
    const shape = shapeOf(table, write, hasReads);
    let count = countsByShape.get(shape);
    if (count === undefined) {
      const { opens, weighings } = planOf(decisionOf(run, updates, write, 1), hasReads, isPushing);
      count = Number(opens) + weighings + 1;
      countsByShape.set(shape, count);
    }
    return count;
  };
}
