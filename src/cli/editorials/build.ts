/** `chalktrace build`: proofreads a Markdown file or a folder of them, and writes a site or one file. */
import { InputError } from '$lib/base/input-error';
import { carry, type CarriedEditorial } from '$lib/features/editorial/carried';
import { proofread } from '$lib/features/editorial/proofread/proofread';
import { Runs } from '$lib/features/editorial/proofread/runs';
import { RUNTIME_FOLDER } from '$lib/features/editorial/site-address';
import { byLine, type TextProblem } from '$lib/features/markdown/problem';
import { counted } from '$lib/trace/numbers';
import { join } from 'node:path';
import { filesIn } from '../files';
import { checkReplaceable, writeOwnFile } from '../own-file';
import { programRunnerOf } from '../program-runner';
import { showProgress } from '../report';
import { UsageError } from '../usage';
import { checkTarget, writeFolder, type FolderFile } from '../write-folder';
import { sitePage, standalonePage } from './html';
import { readSite, type ReadPage } from './read';
import { needsCpp, pagesOfSite } from './site';

export function printProblems(file: string, problems: TextProblem[]): void {
  for (const { line, message, isRemark } of byLine(problems))
    console.error(
      `${file}:${line}: ${isRemark ? 'Remark: ' : ''}${message.replace(/[^\P{Cc}\n]/gu, ' ')}`,
    );
}

/** Prints every problem, and throws an `InputError` unless all are only remarks. */
export async function proofreadSite(pages: ReadPage[], build: string): Promise<CarriedEditorial[]> {
  const runs = new Runs(programRunnerOf(build, { isQuiet: true }));
  const carried: CarriedEditorial[] = [];
  let errorCount = 0;
  for (const { file, entry, source, editorial, problems: textProblems } of pages) {
    showProgress(`Proofreading ${file}.`);
    const proof = await proofread(editorial, runs).finally(() => showProgress(''));
    const problems = byLine([...textProblems, ...proof.problems]);
    printProblems(file, problems);
    errorCount += problems.filter(({ isRemark }) => !isRemark).length;
    carried.push(carry(entry.id, source, proof));
  }
  if (errorCount > 0)
    throw new InputError(`Nothing was written, because of ${counted(errorCount, 'error')}.`);
  return carried;
}

function runtimeFiles(build: string, hasCpp: boolean): [string, FolderFile][] {
  const languages = hasCpp ? ['python', 'cpp'] : ['python'];
  const names = [
    'chalktrace.js',
    'licences.txt',
    ...languages.flatMap((id) => filesIn(join(build, id), `${id}/`)),
  ];
  return names.map((name) => [RUNTIME_FOLDER + name, { from: join(build, name) }]);
}

export async function buildSite(
  path: string,
  out: string | undefined,
  build: string,
): Promise<void> {
  if (!out?.trim()) throw new UsageError('build needs --out DIR, or --out FILE.html.');
  const isOneFile = /\.html?$/i.test(out);
  if (isOneFile) checkReplaceable(out);
  else checkTarget(out, build);
  const pages = await readSite(path);
  const editorials = await proofreadSite(pages, build);
  const entries = pages.map(({ entry }) => entry);
  const pageCount = counted(entries.length, 'page');
  if (isOneFile) {
    writeOwnFile(out, standalonePage({ entries, editorials, start: entries[0].id }, build));
    return console.log(`Wrote ${pageCount} to ${out}, which needs no network.`);
  }
  const htmlFiles = pagesOfSite(entries, editorials).map(
    ({ folder, site }): [string, FolderFile] => [
      `${folder}index.html`,
      { text: sitePage(site, build) },
    ],
  );
  writeFolder(new Map([...htmlFiles, ...runtimeFiles(build, needsCpp(pages))]), out, 'build');
  console.log(`Wrote ${pageCount} to ${out}. Any static host can serve that folder.`);
}
