/** The entry to the languages for pages. Code that runs in Node has `node.ts` and `from-source.ts`. */
export { withCarriedRuns } from './carried-runs';
export { languageOfFile, LANGUAGES, languageWithId } from './registry';
export { runnerBeside, type ProgramRunner } from './runner';
export { isEditOf } from './pasted/edits';
export type { CodeEditor, LineMarks } from './sandbox/editor-contract';
