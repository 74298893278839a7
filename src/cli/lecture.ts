import { checkLink, linksOn, RUN_TOO_LARGE } from '$lib/features/lecture/check-link';
import { isLectureFile, lectureFile } from '$lib/features/lecture/file';
import { readLecture } from '$lib/features/lecture/format';
import { byLine, type LectureProblem } from '$lib/features/lecture/markdown/problem';
import { LectureRenderer, type RenderedSlide } from '$lib/features/lecture/renderer';
import { isSurelyTooLong, tooLongRemark } from '$lib/features/lecture/slide/too-long';
import type { Scene } from '$lib/stage/scene';
import { counted } from '$lib/trace/numbers';
import type { LoggedRun, RunProgram } from '$lib/trace/program-run';
import { preparationOf, runJob, type Job, type JobOutcome } from '$lib/trace/recording';
import { InputError } from '$lib/base/input-error';
import scenes from 'catalogue:scenes';
import { readFileSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { statOf, writeAtomically } from './files';
import { picturesIn } from './lecture-pictures';
import { programRunnerOf, NO_MONITOR } from './program-runner';
import { readText } from './streams';
import { UsageError } from './usage';

const NOT_RUN =
  'This program was not run, so its slide will not play offline. To run it and carry its trace, add --run-programs.';

async function record({ tracer }: Scene, job: Job, runProgram?: RunProgram): Promise<JobOutcome> {
  const prepare = tracer.prepare && preparationOf(tracer, job);
  try {
    if (prepare && !runProgram) throw new InputError(NOT_RUN);
    const lastRun = runProgram && (await prepare?.(runProgram, NO_MONITOR));
    return runJob(tracer, { ...job, lastRun });
  } catch (error) {
    if (error instanceof InputError) return { refusal: { message: error.message, fixes: [] } };
    throw error;
  }
}

/** Opens every link. Returns their problems, and the runs of their programs. */
async function checkLinks(slides: RenderedSlide[], runProgram?: RunProgram) {
  const problems: LectureProblem[] = [];
  const runs = new Map<string, LoggedRun>();
  for (const link of slides.flatMap(linksOn)) {
    const parts = await scenes.get(link.scene)?.();
    const { faults, loggedRuns, isTooLarge } = await checkLink(
      link,
      parts && { ...parts, id: link.scene },
      (scene, job) => record(scene, job, runProgram),
    );
    if (isTooLarge) faults.push(RUN_TOO_LARGE);
    problems.push(...faults.map((message) => ({ line: link.line, message })));
    for (const loggedRun of loggedRuns) runs.set(JSON.stringify(loggedRun.request), loggedRun);
  }
  return { problems, runs: [...runs.values()] };
}

/** Only an empty file, or a lecture that Chalktrace wrote, is ever replaced. */
function checkReplaceable(path: string, name: string): void {
  const file = statOf(path);
  if (file?.isDirectory()) throw new UsageError('--out must name a file, not a folder.');
  if (!file) return;
  if (file.isFile() && (file.size === 0 || isLectureFile(readFileSync(path, 'utf8')))) return;
  throw new InputError(
    `${name} is not a lecture as Chalktrace wrote it, so it is not replaced. Nothing was written. Give --out another name.`,
  );
}

export async function lecture(
  file: string,
  flags: { out?: string; 'run-programs'?: boolean },
  build: string,
) {
  if (!flags.out) throw new UsageError('lecture needs --out FILE.html.');
  const out = resolve(flags.out);
  checkReplaceable(out, flags.out);
  const markdown = (await readText(file)).replace(/\r\n?/g, '\n');
  const { findPicture, pictures } = picturesIn(dirname(file));
  const renderer = new LectureRenderer({ findPicture, addressOf: (page) => page });
  const { slides, problems: textProblems, refusal } = renderer.render(readLecture(markdown));
  if (slides.length === 0)
    throw new InputError(`${file}: ${refusal ?? 'There are no slides in it.'}`);

  const runProgram = flags['run-programs'] ? programRunnerOf(build) : undefined;
  const { problems: linkProblems, runs } = await checkLinks(slides, runProgram);
  const lengthProblems = slides.filter(isSurelyTooLong).map(tooLongRemark);
  const problems = byLine([...textProblems, ...linkProblems, ...lengthProblems]);
  for (const { line, message } of problems)
    console.error(`chalktrace: ${file}, line ${line}: ${message}`);

  const singleFile = readFileSync(join(build, 'chalktrace.html'), 'utf8');
  const html = lectureFile(singleFile, { markdown, pictures }, runs);
  // The output is checked again, as checking the links may have taken minutes.
  checkReplaceable(out, flags.out);
  writeAtomically(out, (part) => writeFileSync(part, html), `.${basename(out)}.chalktrace.part`);
  console.log(`Wrote ${counted(slides.length, 'slide')} to ${flags.out}.`);
  const errorCount = problems.filter(({ isRemark }) => !isRemark).length;
  if (errorCount > 0)
    throw new InputError(
      `${file} has ${counted(errorCount, 'error')}. The rest of the lecture plays.`,
    );
}
