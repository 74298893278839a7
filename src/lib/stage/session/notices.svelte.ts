import type { InputMessage } from '../../base/input-error';

/** The error messages that a stage shows. */
export class Notices {
  #refusal = $state.raw<InputMessage>();
  #problems = $state.raw<string[]>([]);

  /** Why the last input was refused. */
  get refusal(): InputMessage | undefined {
    return this.#refusal;
  }

  /** What went wrong with the last link opened, or the last thing asked of the stage. */
  get problems(): string[] {
    return this.#problems;
  }

  refuse(refusal: InputMessage): void {
    this.#refusal = refusal;
  }

  report(...problems: string[]): void {
    this.#problems = problems;
  }

  clear(): void {
    this.#refusal = undefined;
    this.#problems = [];
  }
}
