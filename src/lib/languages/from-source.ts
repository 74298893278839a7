/** The entry to the languages for the build and the tests, which have no built folder to run from. */
export { currentPackedToolchain, installedCpp } from './cpp/installed';
export {
  currentSnapshot,
  installedPython,
  pythonSourcesHash,
  readPyodideFile,
} from './python/installed';
export type { InterpreterParts } from './python/runtime/interpreter';
export { wrappedPathOf, wrapperOf } from './sandbox/wrapped';
