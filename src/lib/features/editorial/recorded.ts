import type { RecordedRun } from '../../program';
import {
  withFailures,
  type Editorial,
  type EditorialProgram,
  type Failures,
} from './text/editorial';
import { fileReaderFor, readEditorial } from './text/read';

/** A chapter of one Markdown file that the course's build has run, imported as `frog.md?editorial`. */
export interface RecordedEditorial extends Pick<Editorial, 'title' | 'summary'> {
  markdown: string;
  failures: Failures;
  programs(): EditorialProgram[];
  runs: RecordedRun[];
}

export const editorialOf = ({ markdown, failures }: RecordedEditorial) =>
  withFailures(readEditorial(markdown, fileReaderFor()), failures);
