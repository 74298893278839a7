/** The scene of any program that fills a table or recurses, in the lab and in an editorial. */
import type {
  LabTrace,
  ProgramFrame,
  Submission,
  TableOptions,
  TableTracer,
} from '../../../program';
import { graphControlsFor } from '../graph/controls';
import { withGraphs } from '../graph/picture';
import { programTableScene } from '../recursion/scene';
import type { TableSceneParts } from '../scene';
import { tracedAdapter } from '../traced/adapter';

export const labTableScene = (
  tracer: TableTracer,
  parts: Partial<TableSceneParts<Submission, LabTrace, ProgramFrame, TableOptions>> = {},
) =>
  programTableScene(tracer, {
    adapter: withGraphs(tracedAdapter),
    controlsFor: graphControlsFor,
    pace: 1500,
    ...parts,
  });
