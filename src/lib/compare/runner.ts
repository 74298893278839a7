import { executionsIn, type Execution } from '../check/execution';
import { LIMITS, lossOf } from '../program';
import type { RunRequest } from '../trace/program-run';
import { inPart, type Part } from './contest';

export type Run = (request: RunRequest) => Promise<unknown>;

/** A batch is sent no more input than this, as it may stop after its first. */
const MOST_CHARACTERS = 200_000;
const CHECKING_SECONDS = 2;

/** Runs one of a comparison's programs on many inputs. Errors name that program. */
export class Runner {
  /** Set once a run in a batch has gone otherwise than by itself. */
  needsFreshRuns = false;
  /** Has C++ check each index, which is slow. A run that this makes too slow counts as ended well. */
  checksIndices = false;

  constructor(
    private readonly part: Part,
    private readonly request: RunRequest,
    private readonly run: Run,
  ) {}

  async #send(request: Partial<RunRequest>): Promise<{ data: unknown; runs: Execution[] }> {
    // What is wrong with the language itself, such as a file that is missing, is no program's fault.
    const data = await this.run({ ...this.request, ...request });
    try {
      return { data, runs: executionsIn(data, this.request.language) };
    } catch (error) {
      throw inPart(this.part, error);
    }
  }

  /** Nothing that ran before can have any effect on this run. */
  async alone(input: string, seconds: number): Promise<Execution> {
    if (!this.checksIndices) return (await this.#send({ input, seconds })).runs[0];
    const [run] = (await this.#send({ kind: 'checked', input, seconds: CHECKING_SECONDS })).runs;
    const isOutOfRange = run.ending?.kind === 'crash' && !run.ending.lacks;
    return { output: run.output, ms: run.ms, ending: isOutOfRange ? run.ending : undefined };
  }

  /** The log of a traced run. */
  traced(input: string, seconds: number): Promise<unknown> {
    return this.run({ ...this.request, kind: 'table', input, seconds });
  }

  /** Gives a function for the run on each input, to be called in order. It runs ahead in batches. */
  onEach(inputs: string[]): (at: number, seconds: number) => Promise<Execution> {
    const runs: Execution[] = [];
    let hasLostBatch = false;
    return async (at, seconds) => {
      if (this.needsFreshRuns || this.checksIndices) return this.alone(inputs[at], seconds);
      while (!runs[at]) {
        const laterInputs = hasLostBatch ? [] : followersOf(inputs, at);
        const sent = await this.#send({ input: inputs[at], laterInputs, seconds });
        // If a whole batch is lost, nothing says which input did that.
        if (lossOf(sent.data) && laterInputs.length > 0) hasLostBatch = true;
        else for (const [offset, run] of sent.runs.entries()) runs[at + offset] = run;
      }
      return runs[at];
    };
  }
}

function followersOf(inputs: string[], at: number): string[] {
  let room = MOST_CHARACTERS;
  return inputs.slice(at + 1, at + LIMITS.batch).filter(({ length }) => {
    room -= length;
    return room >= 0;
  });
}
