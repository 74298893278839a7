import type { Complaint } from '../trace/refusal';

/** What a stage has to tell its reader went wrong. */
export class Notices {
  #complaint = $state.raw<Complaint>();
  #problems = $state.raw<string[]>([]);

  /** Why the last input was refused. */
  get complaint(): Complaint | undefined {
    return this.#complaint;
  }

  /** What went wrong with the last link opened, or the last thing asked of the stage. */
  get problems(): string[] {
    return this.#problems;
  }

  complain(complaint: Complaint): void {
    this.#complaint = complaint;
  }

  report(...problems: string[]): void {
    this.#problems = problems;
  }

  clear(): void {
    [this.#complaint, this.#problems] = [undefined, []];
  }
}
