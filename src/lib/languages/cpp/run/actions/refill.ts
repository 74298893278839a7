/**
 * A container that is filled afresh, as by `memset` or an assignment, counts as a new one. So the
 * fill is its start, and each test case has a table of its own.
 */
import type { Container } from '../heap/containers';
import type { Place } from '../heap/value-types';
import type { Recorder } from '../log/recorder';

/** Ends a container and its rows. If nothing has read them, it is as if they had never been. */
export function retire(recorder: Recorder, container: Container, isVoid = !container.isRead): void {
  const { containers } = recorder;
  const { parent, key, loggedRows, initialRows } = container;
  containers.drop(container);
  container.isVoid = isVoid && !container.isValue;
  if (container.isVoid && parent?.loggedRows?.get(key) === container) parent.loggedRows.delete(key);
  const isOwnRow = (row: Container) => (row.parent ?? container) === container && !row.isGone;
  const rows = [...(loggedRows?.values() ?? []), ...(initialRows?.values() ?? [])];
  for (const row of rows) if (isOwnRow(row)) retire(recorder, row, isVoid);
}

/** Ends the containers inside a variable or a cell, among them those of a record's vectors. */
export function retireWithin(recorder: Recorder, place: Place): void {
  const { containers, memory } = recorder;
  for (const container of containers.within(place.address, place.type.size)) {
    // A cell lies at the start of its own container.
    const isAround =
      container.isInOnePiece &&
      container.type.element.size >= place.type.size &&
      !(place.type.hasCells && container.layout === place.type.element.layout);
    if (!container.isGone && !isAround) retire(recorder, container);
  }
  for (const field of place.type.kind === 'record' ? memory.fieldsOf(place) : []) {
    const container =
      field.type.hasCells && field.type.kind !== 'pointer' && containers.known(field);
    if (container) retire(recorder, container);
  }
}

/** `fill(dp[0], dp[n], x)` names a row, and fills the rows after it too. */
export function retireFilled(recorder: Recorder, start: number, bytes: number): void {
  for (const container of recorder.containers.within(start, bytes)) {
    const isCovered = container.type.element.size < bytes;
    if (!container.isGone && isCovered) retire(recorder, container);
  }
}

/** For a change that no record tells of, to a container that no record has named. */
export function forgetContents(container: Container): void {
  container.initial = undefined;
  container.object = 0;
}
