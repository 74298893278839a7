import { runToEnd, withoutTimes } from '../../program';
import { runRequest } from '../../testing/runs';
import { compare } from '../compare';
import { readContest } from '../contest';
import { firstCellOf, replayFindings } from '../shown';

/** Compares two programs in the languages that the tests share. No run takes any time, so a busy machine changes nothing. */
export async function compared({ mine, right, inputs, checker = '' }, settings = {}) {
  const { seed = 1, run = runRequest, earlier } = settings;
  const contest = readContest({ mine, right, inputs, checker }, {}, seed);
  const findings = await compare(contest, async (request) => withoutTimes(await run(request)), {
    earlier,
  });
  const comparison = runToEnd(replayFindings(findings, contest));
  const cell = firstCellOf(comparison.smallest?.pairing);
  return { ...comparison, ...comparison.report, cell };
}
