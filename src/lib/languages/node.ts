/** The entry to the languages for Node: the build, the tests and the command's child process. */
export { pythonIn } from './python/node';
export { wrappedPathOf, wrapperOf } from './sandbox/wrapped';
