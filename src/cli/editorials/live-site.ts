import { InputError } from '$lib/base/input-error';
import { carry, type CarriedEditorial } from '$lib/features/editorial/carried';
import { proofread } from '$lib/features/editorial/proofread/proofread';
import { Runs } from '$lib/features/editorial/proofread/runs';
import type { TextProblem } from '$lib/features/markdown/problem';
import type { RunProgram } from '$lib/trace/program-run';
import { dirname, join } from 'node:path';
import { printProblems } from './build';
import { readSite, type ReadPage } from './read';
import { pagesOfSite, type SitePage } from './site';

interface Proofread {
  /** The page as it was read, to tell whether a save has changed it. */
  key: string;
  carried: CarriedEditorial;
  /** The slow checks have been made too. */
  isWhole: boolean;
}

const keyOf = ({ source, problems }: ReadPage) => JSON.stringify([source, problems]);

/** A site that is read again at each save. Only the pages that changed are proofread again. */
export class LiveSite {
  #pages: ReadPage[] = [];
  readonly #proofs = new Map<string, Proofread>();
  readonly #runs: { quick: Runs; slow: Runs };
  /** Stops the slow checks, which a newer save makes pointless. */
  #slowChecks = new AbortController();
  /** Settles once the saves so far can be shown. */
  #shown: Promise<unknown> = Promise.resolve();

  /** The slow checks have a sandbox of their own, so that a save never waits for them. */
  constructor(
    private readonly path: string,
    runners: { quick: RunProgram; slow: RunProgram },
    private readonly onchange: () => void,
  ) {
    const quick = new Runs(runners.quick);
    this.#runs = { quick, slow: quick.through(runners.slow) };
  }

  /** Rejects with an `InputError` if the files cannot be read. The site then stays as it was. */
  refresh(): Promise<void> {
    const refreshed = this.#shown.then(() => this.#readAgain());
    this.#shown = refreshed.catch(() => {});
    return refreshed;
  }

  /** The pictures and the programs that its pages name. */
  get filesBeside(): string[] {
    return this.#pages.flatMap(({ file, source: { files, pictures } }) =>
      Object.keys({ ...files, ...pictures }).map((name) => join(dirname(file), name)),
    );
  }

  async pageIn(folder: string): Promise<SitePage | undefined> {
    await this.#shown;
    const entries = this.#pages.map(({ entry }) => entry);
    const editorials = entries.flatMap(({ id }) => this.#proofs.get(id)?.carried ?? []);
    return pagesOfSite(entries, editorials).find((page) => page.folder === folder);
  }

  async #readAgain(): Promise<void> {
    const pages = await readSite(this.path);
    const changed = pages.filter((page) => this.#proofs.get(page.entry.id)?.key !== keyOf(page));
    if (changed.length === 0 && pages.length === this.#pages.length) return;
    this.#slowChecks.abort();
    this.#slowChecks = new AbortController();
    const { signal } = this.#slowChecks;
    for (const page of changed) await this.#proofread(page, true, signal);
    this.#pages = pages;
    this.onchange();
    this.#checkSlowly([...new Set([...changed, ...pages])], signal).catch((error: unknown) => {
      if (!signal.aborted) console.error(error instanceof InputError ? error.message : error);
    });
  }

  async #checkSlowly(pages: ReadPage[], signal: AbortSignal): Promise<void> {
    for (const page of pages.filter(({ entry }) => !this.#proofs.get(entry.id)?.isWhole)) {
      printProblems(page.file, await this.#proofread(page, false, signal));
      this.onchange();
    }
  }

  async #proofread(page: ReadPage, isQuick: boolean, signal: AbortSignal): Promise<TextProblem[]> {
    const monitor = { signal, onactivity() {} };
    const proof = await proofread(page.editorial, this.#runs[isQuick ? 'quick' : 'slow'], {
      isQuick,
      monitor,
    });
    signal.throwIfAborted();
    const problems = [...page.problems, ...proof.problems];
    const carried = { ...carry(page.entry.id, page.source, proof), problems };
    this.#proofs.set(page.entry.id, { key: keyOf(page), carried, isWhole: !isQuick });
    return problems;
  }
}
