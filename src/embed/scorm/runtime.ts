/** A SCORM 1.2 platform's API, with its failures turned into refusals. */
import { InputError } from '$lib/base/input-error';

export interface ScormApi {
  LMSInitialize(empty: ''): string;
  LMSFinish(empty: ''): string;
  LMSCommit(empty: ''): string;
  LMSGetValue(key: string): string;
  LMSSetValue(key: string, value: string): string;
}

export type ScormValues = Record<string, string>;

export const SCORE = 'cmi.core.score.raw';
export const STATUS = 'cmi.core.lesson_status';
export const LOCATION = 'cmi.core.lesson_location';
export const SUSPEND_DATA = 'cmi.suspend_data';

function apiFrom(frame: (Window & { API?: ScormApi }) | null): ScormApi | undefined {
  if (!frame) return undefined;
  try {
    if (frame.API?.LMSInitialize) return frame.API;
  } catch {
    // A frame of another origin cannot be read, but the frames above it may be.
  }
  return frame.parent === frame ? undefined : apiFrom(frame.parent);
}

export const findApi = () => apiFrom(window) ?? apiFrom(window.top?.opener ?? null);

/** A platform that throws has failed like one that answers "false". */
function succeeds(call: () => string): boolean {
  try {
    return String(call()) === 'true';
  } catch {
    return false;
  }
}

/** A duration as hh:mm:ss. */
const timespanOf = (seconds: number) =>
  [seconds / 3600, (seconds / 60) % 60, seconds % 60]
    .map((part) => String(Math.floor(part)).padStart(2, '0'))
    .join(':');

export class ScormRuntime {
  #state: 'new' | 'open' | 'finished' = 'new';

  constructor(private readonly api: ScormApi) {}

  get(key: string): string {
    let value = '';
    this.#callOrThrow(() => {
      value = String(this.api.LMSGetValue(key) ?? '');
      // Reading has no result that says it failed, so it fails only by throwing.
      return 'true';
    });
    return value;
  }

  set(values: ScormValues): void {
    for (const [key, value] of Object.entries(values)) {
      this.#callOrThrow(() => this.api.LMSSetValue(key, value));
    }
  }

  commit(): void {
    this.#callOrThrow(() => this.api.LMSCommit(''));
  }

  finish(): void {
    if (this.#state !== 'open') return;
    this.#state = 'finished';
    succeeds(() =>
      this.api.LMSSetValue('cmi.core.session_time', timespanOf(performance.now() / 1000)),
    );
    succeeds(() => this.api.LMSFinish(''));
  }

  /** Opens the visit if it is new, and makes a call. Throws an `InputError` if either fails. */
  #callOrThrow(call: () => string): void {
    if (this.#state === 'new') {
      // After a reload the session is open already: it cannot be begun, but it can be written to.
      succeeds(() => this.api.LMSInitialize(''));
      if (succeeds(() => this.api.LMSSetValue('cmi.core.exit', 'suspend'))) this.#state = 'open';
    }
    if (this.#state !== 'open') {
      throw new InputError(
        'The course platform has closed this visit. Open the lesson from your course again.',
      );
    }
    if (!succeeds(call)) throw new InputError('The course platform did not accept it.');
  }
}
