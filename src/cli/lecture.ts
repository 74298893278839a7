import { isEditorial } from '$lib/features/editorial/text/is-editorial';
import { checkLink, linksOn, RUN_TOO_LARGE } from '$lib/features/lecture/check-link';
import { lectureFile } from '$lib/features/lecture/file';
import { readLecture } from '$lib/features/lecture/format';
import { byLine, type TextProblem } from '$lib/features/markdown/problem';
import { LectureRenderer, type RenderedSlide } from '$lib/features/lecture/renderer';
import { isSurelyTooLong, tooLongRemark } from '$lib/features/lecture/slide/too-long';
import { counted } from '$lib/trace/numbers';
import { UNWATCHED, type LoggedRun, type RunProgram } from '$lib/trace/program-run';
import { recordWithRun } from '$lib/trace/recording';
import { InputError } from '$lib/base/input-error';
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { loadParts } from '../lessons';
import { proofreadSite } from './editorials/build';
import { standalonePage } from './editorials/html';
import { readSite } from './editorials/read';
import { checkReplaceable, writeOwnFile } from './own-file';
import { picturesIn } from './own-folder';
import { programRunnerOf } from './program-runner';
import { readText } from './streams';
import { UsageError } from './usage';

const NOT_RUN =
  'This program was not run, so its slide will not play offline. To run it and carry its trace, add --run-programs.';

const refuseToRun: RunProgram = () => Promise.reject(new InputError(NOT_RUN));

/** Opens every link. Returns their problems, and the runs of their programs. */
async function checkLinks(slides: RenderedSlide[], runProgram: RunProgram) {
  const problems: TextProblem[] = [];
  const runs = new Map<string, LoggedRun>();
  for (const link of slides.flatMap(linksOn)) {
    const { scene } = await loadParts(link.scene);
    const { faults, loggedRuns, isTooLarge } = await checkLink(link, scene, ({ tracer }, job) =>
      recordWithRun(tracer, job, runProgram, UNWATCHED),
    );
    if (isTooLarge) faults.push(RUN_TOO_LARGE);
    problems.push(...faults.map((message) => ({ line: link.line, message })));
    for (const loggedRun of loggedRuns) runs.set(JSON.stringify(loggedRun.request), loggedRun);
  }
  return { problems, runs: [...runs.values()] };
}

/** An editorial has no stage without its programs, so they are run as `build` runs them. */
async function presentEditorial(file: string, out: string, build: string): Promise<void> {
  const pages = await readSite(file);
  const entries = pages.map(({ entry }) => entry);
  const site = { entries, editorials: await proofreadSite(pages, build), start: entries[0].id };
  writeOwnFile(out, standalonePage(site, build, 'present=1'));
  console.log(`Wrote the editorial’s slides to ${out}.`);
}

export async function lecture(
  file: string,
  flags: { out?: string; 'run-programs'?: boolean },
  build: string,
) {
  if (!flags.out) throw new UsageError('lecture needs --out FILE.html.');
  checkReplaceable(flags.out);
  const markdown = (await readText(file)).replace(/\r\n?/g, '\n');
  if (isEditorial(markdown)) return presentEditorial(file, flags.out, build);
  const { findPicture, pictures } = picturesIn(dirname(file));
  const renderer = new LectureRenderer({ findPicture, addressOf: (page) => page });
  const { slides, problems: textProblems, refusal } = renderer.render(readLecture(markdown));
  if (slides.length === 0)
    throw new InputError(`${file}: ${refusal ?? 'There are no slides in it.'}`);

  const runProgram = flags['run-programs'] ? programRunnerOf(build) : refuseToRun;
  const { problems: linkProblems, runs } = await checkLinks(slides, runProgram);
  const lengthProblems = slides.filter(isSurelyTooLong).map(tooLongRemark);
  const problems = byLine([...textProblems, ...linkProblems, ...lengthProblems]);
  for (const { line, message } of problems)
    console.error(`chalktrace: ${file}, line ${line}: ${message}`);

  const singleFile = readFileSync(join(build, 'chalktrace.html'), 'utf8');
  const html = lectureFile(singleFile, { markdown, pictures }, runs);
  writeOwnFile(flags.out, html);
  console.log(`Wrote ${counted(slides.length, 'slide')} to ${flags.out}.`);
  const errorCount = problems.filter(({ isRemark }) => !isRemark).length;
  if (errorCount > 0)
    throw new InputError(
      `${file} has ${counted(errorCount, 'error')}. The rest of the lecture plays.`,
    );
}
