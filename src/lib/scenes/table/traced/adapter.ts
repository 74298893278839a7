import type { ProgramFrame, ProgramTrace } from '../../../program';
import type { TableAdapter } from '../adapter';
import NoTable from './NoTable.svelte';
import { tracedPicture } from './picture';
import { questionAt } from './questions';
import type { TableMeaning } from './table-meaning';
import { narrate } from './words';

/** Reads a traced program. `meaningOf` says what its table means, where the lesson knows that. */
export const tracedAdapter = <Own>(
  meaningOf: (trace: ProgramTrace, options: Own) => TableMeaning | undefined = () => undefined,
): TableAdapter<ProgramTrace, ProgramFrame, Own> => ({
  pictureOf: (trace, width, options) => tracedPicture(trace, width, meaningOf(trace, options)),
  NoTable,
  narrate: (frame, options) => narrate(frame, meaningOf(frame.trace, options)),
  questionAt,
});
