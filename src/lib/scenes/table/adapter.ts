import type { Component } from 'svelte';
import type { Box } from '../../figures/geometry';
import type { Narration } from '../../stage/scene';
import type { TablePicture } from './picture';
import type { CellQuestion } from './questions';

/** How the table scene reads one kind of trace. `stated/` and `traced/` each have one. */
export interface TableAdapter<Trace, Frame, Own> {
  /** The trace's table, laid out for a figure of this width, if the trace has a table. */
  pictureOf(trace: Trace, width: number, options: Own): TablePicture<Frame> | undefined;
  /** Drawn for a trace that has no table. */
  NoTable?: Component<{ box: Box }>;
  narrate(frame: Frame, options: Own): Narration;
  /** What predict mode can ask at a step about the steps after it. */
  questionsAt(frame: Frame, step: number): CellQuestion<Frame>[];
}
