/** An editorial that is being written in the browser, and that no build has run. */
import type { Scene } from '../../stage/scene';
import type { RunProgram } from '../../trace/program-run';
import type { DocumentSource } from '../markdown/source';
import { recordedRunsOf } from './carried';
import { proofread, type Proof } from './proofread/proofread';
import { Runs } from './proofread/runs';
import { editorialScene } from './stage/scene';
import { withFailures, type Editorial } from './text/editorial';
import { fileReaderFor, readEditorial } from './text/read';

export const DRAFT_ID = 'write';

export const readDraft = ({ markdown, files }: Omit<DocumentSource, 'pictures'>) =>
  readEditorial(markdown, fileReaderFor(files));

export const sceneOfDraft = (editorial: Editorial, { failures, runs }: Proof) =>
  editorialScene(DRAFT_ID, withFailures(editorial, failures).programs, recordedRunsOf(runs));

/** Runs a draft's programs anew, as another window must. */
export async function draftScene(
  source: DocumentSource,
  run: RunProgram,
): Promise<Scene | undefined> {
  const editorial = readDraft(source);
  return sceneOfDraft(editorial, await proofread(editorial, new Runs(run), { isQuick: true }));
}
