/** Where a value that was read came from, if the picture alone does not say. */
import {
  callText,
  contentIn,
  Flag,
  hasFlag,
  isWriteEntry,
  nameAt,
  NONE,
  passAt,
  START_LABEL,
  Tag,
  tagAt,
  valueAt,
  valueOf,
  type Grid,
  type ProgramFrame,
  type Run,
  type StepRead,
} from '../../../program';

export const isCallResult = ({ sites, dataflow }: Run, entry: number) =>
  sites[dataflow.sites[entry]].role === 'call';

/** A base case that is never stored goes by its call, and not by the cell that it would have. */
export const nameOfRead = (run: Run, entry: number) =>
  isCallResult(run, entry) && hasFlag(run.dataflow, entry, Flag.unstored)
    ? callText(run, entry)
    : nameAt(run, entry);

export function originInWords(
  { trace: { run }, place }: ProgramFrame,
  grid: Grid,
  write: number,
  read: StepRead,
): string | undefined {
  const { dataflow } = run;
  const name = nameOfRead(run, read.entry);
  if (tagAt(dataflow, read.entry) === Tag.range) return undefined;
  if (hasFlag(dataflow, read.entry, Flag.unstored))
    return isCallResult(run, read.entry)
      ? `${name} is a base case, and is not stored.`
      : `${name} is not stored, so that is a default.`;
  if (read.place === NONE) return undefined;
  const held = contentIn(run, grid, read.place, write - 1);
  // Two lists that hold the same are no change.
  if (held && valueOf(run, held.kind, held.value).text !== valueAt(run, read.entry).text)
    return `${name} has changed since it was read.`;
  if (!grid.passes || place === NONE || read.place === place) return undefined;
  const pass = passAt(grid, read.place);
  const { start, label } = grid.passes.passes[pass];
  const link = dataflow.links[read.entry];
  if (pass === passAt(grid, place))
    return isWriteEntry(dataflow, link) && link >= start
      ? `This pass has already set ${name}.`
      : undefined;
  if (label === START_LABEL) return `${name} is as it was before the first pass.`;
  return pass === passAt(grid, place) - 1
    ? `${name} is as the pass before left it.`
    : `${name} is as an earlier pass left it.`;
}
