import type { Action, Probe } from '../../instrument/probes';
import type { Cell, Container } from '../heap/containers';
import type { ValueType } from '../heap/value-types';
import type { Recorder } from '../log/recorder';

/** What the probes do. One that is only reached is given a place of no type. */
export type Actions = Record<Action, (probe: Probe, place: Cell) => void>;

/** A place that is about to be stored in. */
export interface Target {
  place: Cell;
  /** The container that the place was before the store. */
  earlier?: Container;
}

/** What one probe or hook leaves for a later one. */
export interface Waiting {
  targets: Target[];
  extents: number[];
  /** The types of the arrays of run-time length, by address. */
  sizedTypes: Map<number, ValueType>;
}

/** Logs a place's value: as a read if it is a cell, and otherwise as that of a variable. */
export function logValue(recorder: Recorder, site: number, cellSite: number, place: Cell): void {
  if (place.container) recorder.read(cellSite, place, place.container);
  else if (recorder.wants(site)) recorder.add(site, recorder.values.ofVariable(place));
}
