import type { ProgramFrame, ProgramTrace } from '../../../program';
import type { TableAdapter } from '../adapter';
import NoTable from './NoTable.svelte';
import { tracedPicture } from './picture';
import { questionsAt } from './questions';
import { narrate } from './words';

/** Reads a traced program. */
export const tracedAdapter: TableAdapter<ProgramTrace, ProgramFrame, unknown> = {
  pictureOf: tracedPicture,
  NoTable,
  narrate,
  questionsAt,
};
