/** Runs that a downloaded file carries, so that it needs no language of its own. */
import { toUint8Array } from 'js-base64';
import { packText, toBase64Url, unpackText } from '../base/packed-text';
import type { LoggedRun, RunMonitor, RunProgram, RunRequest } from '../trace/program-run';

const COLUMNS = { Int32Array, Uint32Array, Uint8Array, Float64Array };
/** At 21 bytes a record, this is about 50,000 writes. */
const MOST_CARRIED_BYTES = 5_000_000;

/** Runs requests, and keeps them with their logs for as long as a file could carry them. */
export function keepingLogs(run: RunProgram) {
  const sizeOf = (part: unknown) =>
    ArrayBuffer.isView(part) ? part.byteLength : String(part).length;
  let loggedRuns: LoggedRun[] | undefined = [];
  let bytes = 0;
  return {
    async run(request: RunRequest, monitor: RunMonitor) {
      const log = await run(request, monitor);
      const parts = [request.input, request.laterInputs, ...Object.values(log ?? {})];
      for (const part of parts) bytes += sizeOf(part);
      loggedRuns = bytes > MOST_CARRIED_BYTES ? undefined : loggedRuns?.concat({ request, log });
      return log;
    },
    loggedRuns: () => loggedRuns,
  };
}

/** A log with the times of its runs left out, so that the same run always gives the same log. */
export function withoutTimes(log: unknown): unknown {
  const { earlierRuns } = log as { earlierRuns?: string };
  const runs: object[] | undefined = earlierRuns && JSON.parse(earlierRuns);
  return {
    ...(log as object),
    elapsed: undefined,
    earlierRuns: runs && JSON.stringify(runs.map((run) => ({ ...run, ms: 0 }))),
  };
}

/** A request with its own limit is part of a search, which chooses its next inputs by those times. */
const withNeededTimes = ({ request, log }: LoggedRun): LoggedRun => ({
  request,
  log: request.seconds ? log : withoutTimes(log),
});

export const packRuns = (loggedRuns: LoggedRun[]) =>
  packText(
    JSON.stringify(loggedRuns.map(withNeededTimes), (_, part: unknown) => {
      if (!ArrayBuffer.isView(part)) return part;
      const bytes = new Uint8Array(part.buffer, part.byteOffset, part.byteLength);
      return { column: part.constructor.name, bytes: toBase64Url(bytes) };
    }),
  );

export const unpackRuns = (packed: string): LoggedRun[] =>
  JSON.parse(unpackText(packed), (_, part?: { column?: keyof typeof COLUMNS; bytes: string }) =>
    part?.column ? new COLUMNS[part.column](toUint8Array(part.bytes).buffer) : part,
  );
