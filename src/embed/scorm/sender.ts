/**
 * Sends values to a platform's server, and sends them again after a failure. That takes a trick:
 * Moodle sends only the values that have changed since its last try, whether or not that try
 * arrived, and it may answer "true" to a commit that went nowhere.
 */
import { InputError } from '$lib/base/input-error';
import { SUSPEND_DATA, LOCATION, STATUS, type ScormRuntime, type ScormValues } from './runtime';

const NUDGED_STATUSES: ScormValues = { passed: 'completed', incomplete: 'browsed' };
const NUDGED_INTERACTION_FIELDS: Partial<ScormValues> = {
  type: 'performance',
  time: '00:00:00',
  result: 'neutral',
};

const NUMBER_NUDGE = 0.01;

/** Another valid value, close to the true one, so that it does little harm if it is stored. */
function nudged(key: string, value: string): string {
  if (key === STATUS) return NUDGED_STATUSES[value] ?? 'incomplete';
  if (key === SUSPEND_DATA || key === LOCATION || key.endsWith('.student_response'))
    return `${value} `;
  if (key.startsWith('cmi.interactions.')) {
    if (key.endsWith('.id')) return `${value}_`;
    const [, , , field] = key.split('.');
    return NUDGED_INTERACTION_FIELDS[field] ?? '0';
  }
  return Math.abs(Number(value) - NUMBER_NUDGE).toFixed(2);
}

function ignoreFailure(act: () => void): void {
  try {
    act();
  } catch {
    // The student is told when the next commit fails.
  }
}

export class ScormSender {
  #values: ScormValues = {};
  /** Interactions that are not yet known to have arrived. */
  #interactions: ScormValues = {};
  /** Whether interactions have been added since the last `send`. */
  #hasNewInteractions = false;
  /** Settles once the last commit is known to have arrived, or to have failed. */
  #arrival?: Promise<void>;
  #resending?: Promise<void>;

  constructor(
    private readonly runtime: ScormRuntime,
    private readonly isReachable: () => Promise<boolean>,
    /**
     * Whether a commit has failed, so that the API may count values as sent that never reached the
     * server.
     */
    public mayHaveLostValues = false,
  ) {}

  /** Adds values to the next commit. That commit does not fail if the platform refuses them. */
  addInteraction(values: ScormValues): void {
    this.#interactions = { ...this.#interactions, ...values };
    this.#hasNewInteractions = true;
    this.#trySet(values);
  }

  #trySet(values: ScormValues): void {
    for (const [key, value] of Object.entries(values))
      ignoreFailure(() => this.runtime.set({ [key]: value }));
  }

  /**
   * Sends values, or fails with an `InputError`. The API has them as soon as this returns, so
   * leaving the page sends them too.
   */
  send(values: ScormValues): Promise<void> {
    const isSame = JSON.stringify(values) === JSON.stringify(this.#values);
    if (isSame && this.#arrival && !this.mayHaveLostValues && !this.#hasNewInteractions)
      return this.#arrival;
    this.#hasNewInteractions = false;
    this.runtime.set(values);
    this.#values = values;
    if (this.mayHaveLostValues) {
      this.#resending ??= this.#resend();
      return this.#resending;
    }
    this.#arrival = this.#commit(this.#arrival);
    return this.#arrival;
  }

  /** A commit carries only changes, so it has arrived only if the one before it has. */
  async #commit(earlier?: Promise<void>): Promise<void> {
    try {
      const sent = this.#interactions;
      this.runtime.commit();
      await Promise.all([earlier, this.#checkReachable()]);
      if (this.#interactions === sent) this.#interactions = {};
    } catch (error) {
      // This is done now, and not on leaving, as two commits from a closing page may arrive in
      // either order.
      if (!this.mayHaveLostValues) this.#markAllUnsent();
      this.mayHaveLostValues = true;
      throw error;
    }
  }

  async #resend(): Promise<void> {
    try {
      // A commit blocks the page until it fails, so none is made while the server is away.
      await this.#checkReachable();
      // The platform may have committed by itself meanwhile.
      this.#markAllUnsent();
      // The round trip keeps the true values from overtaking the nudged ones.
      await this.#checkReachable();
    } finally {
      this.#resending = undefined;
    }
    this.mayHaveLostValues = false;
    this.#arrival = this.#commit();
    return this.#arrival;
  }

  /**
   * Makes the API count every value as unsent, by committing slightly different ones and then
   * setting the true ones again.
   */
  #markAllUnsent(): void {
    const all = Object.entries({ ...this.#values, ...this.#interactions });
    this.#trySet(Object.fromEntries(all.map(([key, value]) => [key, nudged(key, value)])));
    ignoreFailure(() => this.runtime.commit());
    this.#trySet(Object.fromEntries(all));
  }

  async #checkReachable(): Promise<void> {
    if (!(await this.isReachable())) throw new InputError('The course platform cannot be reached.');
  }
}
