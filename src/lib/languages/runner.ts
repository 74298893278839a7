/** Runs programs for a page. A language's files are fetched when it is first needed. */
import { InputError } from '../base/input-error';
import type { LanguageId, RunProgram } from '../trace/program-run';
import type { OpenEditor } from './sandbox/editor-contract';
import { noRuntimeMessage } from './sandbox/no-runtime';
import type { Sandbox } from './sandbox/sandbox';

export interface ProgramRunner {
  run: RunProgram;
  /** Starts a language in the background. Rejects with an `InputError` where it cannot start. */
  warm(language: LanguageId): Promise<void>;
  loadEditor(language: LanguageId): Promise<OpenEditor>;
}

/** `address` gives a file that the languages' folders lie beside, if this copy has an address. */
export function runnerBeside(address: () => string | undefined): ProgramRunner {
  const sandboxes = new Map<LanguageId, Sandbox>();

  async function sandboxFor(id: LanguageId): Promise<Sandbox> {
    const baseAddress = address();
    if (!baseAddress || !/^https?:/.test(baseAddress)) throw new InputError(noRuntimeMessage(id));
    const { createSandbox } = await import('./create-sandbox');
    const sandbox = sandboxes.get(id) ?? createSandbox(id, baseAddress);
    sandboxes.set(id, sandbox);
    return sandbox;
  }

  return {
    run: async (request, monitor) => (await sandboxFor(request.language)).run(request, monitor),
    warm: async (language) => (await sandboxFor(language)).warm(),
    loadEditor: async (language) => (await sandboxFor(language)).loadEditor(),
  };
}
