import { packRuns } from '../../program';
import { withSetting } from '../export/embed/snippets';
import type { LoggedRun } from '../../trace/program-run';
import { sealed } from '../export/embed/seal';
import type { DocumentSource } from '../markdown/source';

/** The single file, set to open on a lecture, with its pictures and the runs of any programs in it. */
export function lectureFile(
  singleFile: string,
  { markdown, pictures }: DocumentSource,
  loggedRuns: LoggedRun[],
): string {
  const withRuns = withSetting(
    singleFile,
    'run',
    loggedRuns.length > 0 ? packRuns(loggedRuns) : '',
  );
  const withLecture = withSetting(withRuns, 'lecture', markdown);
  return sealed(withSetting(withLecture, 'pictures', JSON.stringify(pictures)));
}
