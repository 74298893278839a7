/**
 * A probe is a place where the traced program calls a hook. It is given a variable, a cell or a
 * value, or nothing. `run/actions/` has what each action does with that.
 */
import type { WrittenSite } from '../../../program';

export type Action =
  // Values.
  | 'mark' // Logs that its site was reached.
  | 'value' // Logs the value: as a cell's if it is one, and otherwise as a variable's.
  | 'result' // Logs the value that a call gives.
  | 'counter' // Logs a loop's counter, if that is a single value.
  | 'option' // Keeps the value for the choice that follows.
  | 'choice'
  | 'choose-target' // As `choice`, where the result is in the target that was kept last.
  | 'first-true' // The result of `a || b`, whose options may not all have been worked out.
  // Ways to a cell.
  | 'row'
  | 'bind' // A reference or a pointer will stand for the cell.
  | 'check' // The index is only checked.
  | 'touch' // The container is passed on, perhaps as a pointer, which tells no length.
  | 'walk' // A loop is about to go through the container.
  | 'hold' // Keeps the container or the iterator for a `range` or a `found`.
  | 'range'
  | 'found' // The iterator points into the container that is held.
  // Stores. Each takes the places that `target` has kept.
  | 'target' // Keeps the place, and logs its old value if there is a site for that.
  | 'source' // The next store may be a copy of this.
  | 'store'
  | 'declare'
  | 'declare-sized' // The place is the first cell of an array of run-time length.
  | 'exchange'
  | 'input'
  // Changes by the library.
  | 'changing'
  | 'append'
  | 'pop'
  | 'change'
  | 'reorder'
  // Calls.
  | 'copied-parameter'
  | 'enter'
  | 'leave'
  | 'memo-key'
  | 'memo'; // The hook `recall` does its work.

export interface Probe {
  action: Action;
  line: number;
  site: number;
  /** The site to log at if the place is a cell, where that is another. */
  cellSite: number;
  /** Further sites. Each action says what they are. */
  otherSites: number[];
  /** For an assignment whose value is used: the sites that read its target again. */
  result?: Pick<Probe, 'site' | 'cellSite'>;
  /** How many options or targets it takes. */
  count: number;
  /** Whether a change is found by comparing the container with its earlier self. */
  compares: 'never' | 'always' | 'unless-dict';
  /** What the program calls the container or the function. */
  name: string;
  /** How many indices are written after that name, and the site that asks for the cell. */
  depth: number;
  missingSite: number;
  /** It takes a row of an array of run-time length, and another index follows. */
  hasNextIndex: boolean;
  /** The library checks the index, as in `at`. */
  isChecked: boolean;
  /** The place is given by a reference or a pointer, so it may be a cell that was bound earlier. */
  isAlias: boolean;
  /** The place may later be reached by a reference or a pointer. */
  bindsCell: boolean;
  /** Nothing is read or written yet, so an index of an array may be out of range. */
  isLenient: boolean;
  /** What is stored may come from a table. */
  isFromTable: boolean;
  /** The source gives up its contents, as with `std::move`. */
  isMove: boolean;
  /** The place has been filled whole, perhaps with the memory that follows it. */
  isFill: boolean;
  /** The function depends on its arguments alone, so its memo is never emptied. */
  isSteady: boolean;
  /** The argument is the caller's own variable, and no copy. */
  isReference: boolean;
}

/** The first sites, for records that belong to no one place. Their names are their roles. */
export const SHARED_ROLES = [
  'none',
  'cache-hit',
  'cache-result',
  'missing',
  'set',
  'quiet-set',
  'forget',
  'start',
] as const;

export const sharedSite = (role: (typeof SHARED_ROLES)[number]) => SHARED_ROLES.indexOf(role);

/** All that a run needs to know of how its program was instrumented. */
export interface Plan {
  sites: WrittenSite[];
  probes: Probe[];
  variableScopes: number[];
  maskNames: string[];
}

export const EMPTY_PLAN: Plan = { sites: [], probes: [], variableScopes: [], maskNames: [] };
