/** Pages import this only when a program is first run or edited, as it brings in every language. */
import type { LanguageId } from '../trace/program-run';
import { languageWithId } from './registry';
import { Sandbox } from './sandbox/sandbox';

/** A language's folder in the build has the name of its id, and lies beside `address`. */
export const createSandbox = (id: LanguageId, address: string) =>
  new Sandbox(languageWithId(id), new URL(`${id}/`, address).href);
