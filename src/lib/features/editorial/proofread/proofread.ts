/** The proofreader: it runs an editorial's programs, and checks all that the text says of them. */
import { UNWATCHED, type LoggedRun } from '../../../trace/program-run';
import type { TextProblem } from '../../markdown/problem';
import { solutionOf, withFailure, type Editorial, type Failure } from '../text/editorial';
import { failureOfMistake } from './mistakes';
import { Reading } from './reading';
import type { Runs } from './runs';
import { checkShown } from './shown';
import { compareSolutions } from './solutions';

export interface Proof {
  /** Where each mistake fails, by its name. */
  failures: Record<string, Failure | undefined>;
  /** The runs that the text shows. */
  runs: LoggedRun[];
  problems: TextProblem[];
}

export const withFailures = (editorial: Editorial, failures: Proof['failures']): Editorial => ({
  ...editorial,
  programs: editorial.programs.map((program) =>
    withFailure(
      program,
      Object.hasOwn(failures, program.name) ? failures[program.name] : undefined,
    ),
  ),
});

/** A quick reading gives what a page needs in order to play, and leaves the slow checks out. */
export async function proofread(
  editorial: Editorial,
  runs: Runs,
  { isQuick = false, monitor = UNWATCHED } = {},
): Promise<Proof> {
  const reading = new Reading(runs, monitor, isQuick);
  const failures: Proof['failures'] = {};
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
