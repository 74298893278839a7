/** The entry to the languages for the command's child process. */
export { builtCppIn } from './cpp/node';
export { builtPythonIn } from './python/node';
