/** The entry to the languages for the command's child process. */
export { builtPythonIn } from './python/node';
