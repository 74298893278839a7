/** Python for a page. Nothing is fetched until it is asked for. */
import type { RunPython } from '../trace/python';
import { Refusal } from '../trace/refusal';
import type { OpenEditor } from './editor';

export interface Python {
  run: RunPython;
  /** Starts it in the background. Rejects with a `Refusal` where it cannot start. */
  warm(): Promise<void>;
  loadEditor(): Promise<OpenEditor>;
}

export const NO_PYTHON =
  'This copy of Chalktrace carries no Python, so it plays only what was recorded. Editing works in the lab of the whole site, and in any published copy that has the site’s “python” folder beside it.';

/** `beside` gives the address that the build's `python/` folder lies beside, if there is one. */
export function pythonBeside(beside: () => string | undefined): Python {
  function folder(): string {
    const address = beside();
    if (!address || !/^https?:/.test(address)) throw new Refusal(NO_PYTHON);
    return new URL('python/', address).href;
  }
  let made: import('./sandbox').Sandbox | undefined;
  async function sandbox() {
    const address = folder();
    const { Sandbox } = await import('./sandbox');
    return (made ??= new Sandbox(address));
  }
  return {
    run: async (order, watching) => (await sandbox()).run(order, watching),
    warm: async () => (await sandbox()).warm(),
    loadEditor: async () => (await import('./files')).fetchEditor(folder()),
  };
}
