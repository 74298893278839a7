/**
 * Gets values to a platform's server. Moodle sends only those that have changed since it last
 * tried, whether or not that try arrived, and it may answer "true" to a commit that went nowhere.
 */
import { InputError } from '$lib/base/input-error';
import { DATA, PLACE, STATUS, type Runtime, type Values } from './runtime';

const STATUS_BELOW: Values = { passed: 'completed', incomplete: 'browsed' };
const INTERACTION_OTHERS: Partial<Values> = {
  type: 'performance',
  time: '00:00:00',
  result: 'neutral',
};

/** Another value, a hair short of the true one. */
function nudged(key: string, value: string): string {
  if (key === STATUS) return STATUS_BELOW[value] ?? 'incomplete';
  if (key === DATA || key === PLACE || key.endsWith('.student_response')) return `${value} `;
  if (key.startsWith('cmi.interactions.'))
    return key.endsWith('.id') ? `${value}_` : (INTERACTION_OTHERS[key.split('.')[3]] ?? '0');
  return Math.abs(Number(value) - 0.01).toFixed(2);
}

function attempt(act: () => void): void {
  try {
    act();
  } catch {
    // It is the next commit whose failure is told.
  }
}

export class Courier {
  #values: Values = {};
  /** Interactions that are not yet known to have arrived. */
  #enclosed: Values = {};
  #isEnclosing = false;
  #arrival?: Promise<void>;
  #resending?: Promise<void>;

  constructor(
    private readonly runtime: Runtime,
    private readonly isReachable: () => Promise<boolean>,
    /** Whether the page's API may take values for sent that never reached the server. */
    public isInDoubt = false,
  ) {}

  /** Adds values to the next delivery, which does not fail if the platform refuses them. */
  enclose(values: Values): void {
    this.#enclosed = { ...this.#enclosed, ...values };
    this.#isEnclosing = true;
    this.#offer(values);
  }

  #offer(values: Values): void {
    for (const [key, value] of Object.entries(values))
      attempt(() => this.runtime.set({ [key]: value }));
  }

  /** The API has the values on return, so that leaving sends them. Fails with an `InputError`. */
  deliver(values: Values): Promise<void> {
    const isSame = JSON.stringify(values) === JSON.stringify(this.#values);
    if (isSame && this.#arrival && !this.isInDoubt && !this.#isEnclosing) return this.#arrival;
    this.#isEnclosing = false;
    this.runtime.set(values);
    this.#values = values;
    if (this.isInDoubt) return (this.#resending ??= this.#resend());
    return (this.#arrival = this.#send(this.#arrival));
  }

  /** A commit carries only changes, so it has arrived only if the one before it has. */
  async #send(earlier?: Promise<void>): Promise<void> {
    try {
      const sent = this.#enclosed;
      this.runtime.commit();
      await Promise.all([earlier, this.#reach()]);
      if (this.#enclosed === sent) this.#enclosed = {};
    } catch (error) {
      // Now, and not on leaving: two commits from a closing page may arrive in either order.
      if (!this.isInDoubt) this.#unsend();
      this.isInDoubt = true;
      throw error;
    }
  }

  async #resend(): Promise<void> {
    try {
      // A commit blocks the page until it fails, so none is made while the server is away.
      await this.#reach();
      // The platform may have committed by itself meanwhile.
      this.#unsend();
      // The round trip keeps the true values from overtaking the nudged ones.
      await this.#reach();
    } finally {
      this.#resending = undefined;
    }
    this.isInDoubt = false;
    return (this.#arrival = this.#send());
  }

  /** Makes the API take every value for unsent, by committing others and putting them back. */
  #unsend(): void {
    const all = Object.entries({ ...this.#values, ...this.#enclosed });
    this.#offer(Object.fromEntries(all.map(([key, value]) => [key, nudged(key, value)])));
    attempt(() => this.runtime.commit());
    this.#offer(Object.fromEntries(all));
  }

  async #reach(): Promise<void> {
    if (!(await this.isReachable())) throw new InputError('The course platform cannot be reached.');
  }
}
