/** The entry to the languages for pages. Code that runs in Node has `node.ts` and `from-source.ts`. */
export { withCarriedRuns } from './carried-runs';
export { DEFAULT_LANGUAGE, languageOfFile, languageWithId } from './registry';
export { runnerBeside, type ProgramRunner } from './runner';
export type { CodeEditor, LineMarks } from './sandbox/editor-contract';
