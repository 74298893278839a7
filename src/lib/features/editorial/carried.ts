/** Editorials as a built page carries them: their text as it was written, and the proofreader's runs. */
import { packRuns, unpackRuns, type RecordedRun } from '../../program';
import type { LoggedRun } from '../../trace/program-run';
import type { Lesson, Page, PageEntry, PageParts } from '../course/page';
import { pictureFinderFor } from '../markdown/pictures';
import type { TextProblem } from '../markdown/problem';
import type { DocumentSource } from '../markdown/source';
import { editorialPage, pageFinderFor } from './page/page';
import type { Proof } from './proofread/proofread';
import { editorialScene } from './stage/scene';
import { withFailures, type Editorial, type Failures } from './text/editorial';
import { fileReaderFor, readEditorial } from './text/read';

/** The id of a lone editorial, or of a folder's index. The folder's other pages go under it. */
export const SITE_ID = 'editorial';

export interface SiteEntry extends PageEntry {
  /** The path of its Markdown, and that of its page's folder, within the site. */
  path: string;
  folder: string;
}

export interface CarriedEditorial {
  id: string;
  source: DocumentSource;
  failures: Failures;
  /** As `packRuns` gives them. */
  runs: string;
  /** Only a preview has these. */
  problems?: TextProblem[];
}

export interface CarriedSite {
  /** Every page, in order. The first has the id `SITE_ID`. */
  entries: SiteEntry[];
  /** The pages that are in this file. */
  editorials: CarriedEditorial[];
  /** The id of the page that this file opens on. */
  start: string;
  /** The way from this file to the top of its site. A file that stands alone has none. */
  root?: string;
  /** The teachers' pages that have folders in the site. */
  tools?: string[];
  /** The address that tells of each save, in a preview. */
  changes?: string;
}

export const carry = (
  id: string,
  source: DocumentSource,
  { failures, runs }: Proof,
): CarriedEditorial => ({
  id,
  source,
  failures,
  runs: packRuns(runs),
});

/** A site of one editorial, in one file. */
export function loneSite(
  { title, summary }: Editorial,
  source: DocumentSource,
  proof: Proof,
): CarriedSite {
  const entry = { id: SITE_ID, title, summary, path: '', folder: '' };
  return { entries: [entry], editorials: [carry(SITE_ID, source, proof)], start: SITE_ID };
}

export const recordedRunsOf = (runs: LoggedRun[]): RecordedRun[] =>
  runs.map(({ request, log }) => ({ request, log: () => log }));

export function lessonOf({ entries: [opening, ...chapters] }: CarriedSite): Lesson {
  const showcase = { id: opening.id, fragment: '' };
  return { ...opening, isGraded: false, chapters, optional: [], extras: [], showcase };
}

/** Gives `undefined` for a page that this file does not carry. */
export function openCarried(
  site: CarriedSite,
  id: string,
): { page: Page; parts: PageParts } | undefined {
  const carried = site.editorials.find((editorial) => editorial.id === id);
  const entry = site.entries.find((one) => one.id === id);
  if (!carried || !entry) return undefined;
  const { source, failures, runs, problems } = carried;
  const read = readEditorial(source.markdown, fileReaderFor(source.files), entry.title);
  const editorial = withFailures(read, failures);
  const { page } = editorialPage(editorial, {
    id,
    findPicture: pictureFinderFor(source.pictures),
    pageOfFile: pageFinderFor(entry.path, site.entries),
    problemsInPlace: problems,
  });
  const scene = editorialScene(id, editorial.programs, recordedRunsOf(unpackRuns(runs)));
  return { page, parts: { scene, source } };
}
