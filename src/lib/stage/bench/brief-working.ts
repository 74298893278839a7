import { sum } from '../../base/numbers';
import type { WorkingLine } from '../scene';

/** About how many characters a workbench has room for on a phone. */
const ROOM = 110;

const lengthOf = (lines: WorkingLine[]) =>
  sum(lines.flatMap(({ pieces }) => pieces.map(({ text }) => text.length)));

/** A step's working for a workbench. The quiet lines that lead up to it stay only where they fit. */
export function briefWorking(working: WorkingLine[] = []): WorkingLine[] {
  const lines = working.filter(({ isDetail }) => !isDetail);
  const ownStart = lines.findIndex(({ isQuiet }) => !isQuiet);
  let start = 0;
  while (start < ownStart && lengthOf(lines.slice(start)) > ROOM) start += 1;
  return lines.slice(start);
}
