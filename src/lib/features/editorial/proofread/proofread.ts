/** The proofreader: it runs an editorial's programs, and checks all that the text says of them. */
import { UNWATCHED, type LoggedRun } from '../../../trace/program-run';
import type { TextProblem } from '../../markdown/problem';
import { solutionOf, withFailures, type Editorial, type Failures } from '../text/editorial';
import { failureOfMistake } from './mistakes';
import { Reading } from './reading';
import type { Runs } from './runs';
import { checkShown } from './shown';
import { compareSolutions } from './solutions';

export interface Proof {
  failures: Failures;
  /** The runs that the text shows. */
  runs: LoggedRun[];
  problems: TextProblem[];
}

/** A quick reading gives what a page needs in order to play, and leaves the slow checks out. */
export async function proofread(
  editorial: Editorial,
  runs: Runs,
  { isQuick = false, monitor = UNWATCHED } = {},
): Promise<Proof> {
  const reading = new Reading(runs, monitor, isQuick);
  const failures: Failures = {};
  for (const program of editorial.programs) {
    const solution = solutionOf(editorial.programs, program);
    if (program.role === 'mistake' && solution !== program)
      failures[program.name] = await failureOfMistake(program, solution, reading);
  }
  const { programs } = withFailures(editorial, failures);
  const shownRuns = await checkShown(programs, editorial.phrases, reading);
  const firstSolutions = programs.filter(
    ({ name, solves, role }) => name === solves && role === 'solution',
  );
  if (!isQuick)
    for (const solution of firstSolutions) await compareSolutions(solution, programs, reading);
  return { failures, runs: shownRuns, problems: reading.problems };
}
