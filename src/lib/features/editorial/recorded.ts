import type { RecordedRun } from '../../program';
import type { Proof } from './proofread/proofread';
import type { Editorial } from './text/editorial';

/** A chapter of one Markdown file that the course's build has run, imported as `frog.md?editorial`. */
export interface RecordedEditorial extends Pick<Editorial, 'title' | 'summary' | 'programs'> {
  markdown: string;
  failures: Proof['failures'];
  runs: RecordedRun[];
}
