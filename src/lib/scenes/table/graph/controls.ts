import { graphOf, type ProgramTrace, type TableOptions } from '../../../program';
import type { OptionControl } from '../../../stage/scene';

/** A table that lies on a tree or a graph gets a switch to its grid. */
export const graphControlsFor = (trace: ProgramTrace): OptionControl<TableOptions>[] =>
  graphOf(trace) ? [{ key: 'grid', label: 'Grid' }] : [];
