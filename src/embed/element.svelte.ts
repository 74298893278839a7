import { stagePlugin } from '$lib/features/lecture/plugin';
import { isKeyHandled } from '$lib/stage/player/keys';
import { runnerBeside } from '$lib/languages';
import { ATTRIBUTES } from '$lib/features/export/embed/snippets';
import { Clicker } from '$lib/stage/session/clicker';
import { isOn, keysOf, writeLink } from '$lib/stage/link';
import { Session } from '$lib/stage/session/session.svelte';
import { flushSync, mount, unmount } from 'svelte';
import GuestStage from './GuestStage.svelte';
import { findScene, GuestHost } from './guest-host.svelte';
import { singleFile } from './running-script';
import { adoptStyles } from './styles';
import { workersFrom } from './workers';

const OBSERVED_ATTRIBUTES = [...ATTRIBUTES, 'options'];
const SWITCHES = ['autoplay', 'predict', 'edit'];
/**
 * Changing one of these attributes starts again from all the attributes. Changing another keeps the
 * reader's work.
 */
const RESTARTING_ATTRIBUTES = ['scene', 'input', 'seed', 'options'];

/**
 * Whether a character is typed in a list or a number field, where it must not turn the host's page.
 */
const isTyped = ({ target, key }: KeyboardEvent) =>
  key.length === 1 && target instanceof Element && target.matches('select, [type=number]');

/**
 * Stops the keys that the stage uses from reaching the host, which cannot see that a field has the
 * focus, and would fire its shortcuts.
 */
function keepKeysInside(root: ShadowRoot): void {
  const keptKeys = new Set<string>();
  const keep = (event: Event) => {
    if (!(event instanceof KeyboardEvent)) return;
    if (event.type === 'keydown') {
      if (isKeyHandled(event) || isTyped(event)) keptKeys.add(event.code);
      else keptKeys.delete(event.code);
    }
    if (keptKeys.has(event.code)) event.stopPropagation();
  };
  for (const type of ['keydown', 'keypress', 'keyup']) root.addEventListener(type, keep);
}

/**
 * Defines `<chalk-trace>`, unless another copy of the script already has. `scriptAddress` is this script's
 * address.
 */
export function defineElement(scriptAddress?: string): void {
  if (customElements.get('chalk-trace')) return;
  const file = () => new URL('chalktrace.html', scriptAddress ?? document.baseURI).href;
  const copies = { script: scriptAddress ? () => scriptAddress : undefined, singleFile };
  const spawnWorker = workersFrom(scriptAddress);
  const runner = runnerBeside(() => scriptAddress);

  class ChalkTrace extends HTMLElement {
    static observedAttributes = OBSERVED_ATTRIBUTES;

    #container = Object.assign(document.createElement('div'), { className: 'threshold' });
    #mounted?: { session: Session; clicker: Clicker; remove(): void };
    /** What was on stage when the element left the page, in case it is only being moved. */
    #stateWhenRemoved?: URLSearchParams;
    #changed = new Set<string>();
    /** Settles once the changes so far are on stage. */
    #pending?: Promise<void>;
    #host = new GuestHost(file, { copies, spawnWorker, runner }, (scene, report, score) =>
      this.#dispatch('answer', { scene, ...report, score: score ?? null }),
    );

    constructor() {
      super();
      const root = this.attachShadow({ mode: 'open' });
      adoptStyles(root);
      keepKeysInside(root);
      root.append(this.#container);
    }

    connectedCallback() {
      // A property set before the script loaded hides the class's own.
      for (const name of OBSERVED_ATTRIBUTES.filter((key) => Object.hasOwn(this, key))) {
        const value: unknown = Reflect.get(this, name);
        Reflect.deleteProperty(this, name);
        Reflect.set(this, name, value);
      }
      this.#schedule();
    }

    disconnectedCallback() {
      this.#stateWhenRemoved = this.#state();
      this.#mounted?.remove();
      this.#mounted = undefined;
    }

    attributeChangedCallback(name: string, before: string | null, now: string | null) {
      // The reader may have stepped away since `step` was last set to this value.
      if (before === now && name !== 'step') return;
      this.#changed.add(name);
      this.#schedule();
    }

    /** Reads as the position on stage. Takes a number, `end` or a moment's name. */
    get step(): number | string | null {
      const isCurrent = !this.#changed.has('step');
      return (isCurrent ? this.#mounted?.session.player.step : null) ?? this.getAttribute('step');
    }
    set step(value: number | string | null) {
      reflect(this, 'step', value);
    }

    next() {
      this.#controlPlayer('next');
    }
    previous() {
      this.#controlPlayer('previous');
    }
    play() {
      this.#controlPlayer('play');
    }
    pause() {
      this.#controlPlayer('pause');
    }

    /** Gives the reveal.js plugin the clicker of an element. */
    static clickerOf(element: Element): Clicker | undefined {
      return #mounted in element ? element.#mounted?.clicker : undefined;
    }

    #controlPlayer(action: 'next' | 'previous' | 'play' | 'pause') {
      if (this.#pending) this.#pending.then(() => this.#controlPlayer(action));
      else this.#mounted?.session.player[action]();
    }

    #dispatch(type: string, detail: object) {
      // The event is sent after our own update, so that a listener may change the element.
      queueMicrotask(() =>
        this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true })),
      );
    }

    #state(): URLSearchParams | undefined {
      const { session } = this.#mounted ?? {};
      return session ? writeLink(session.scene, session.state, Infinity) : this.#stateWhenRemoved;
    }

    #schedule() {
      this.#pending ??= Promise.resolve().then(() => this.#update());
    }

    /** The link keys to show: the attributes, or those that changed laid over what is on stage. */
    #params(): URLSearchParams {
      const state = RESTARTING_ATTRIBUTES.some((name) => this.#changed.has(name))
        ? undefined
        : this.#state();
      const params = state ?? keysOf(this.getAttribute('options') ?? '');
      for (const name of ATTRIBUTES.filter((key) => !state || this.#changed.has(key))) {
        const value = this.getAttribute(name);
        if (value === null) params.delete(name);
        else params.set(name, value);
      }
      return params;
    }

    async #update(): Promise<void> {
      const name = this.getAttribute('scene') ?? '';
      const { scene, problem } = await findScene(name);
      if (name !== (this.getAttribute('scene') ?? '')) return this.#update();
      this.#pending = undefined;
      if (!this.isConnected) return;

      const params = this.#params();
      this.#changed.clear();
      const current = this.#mounted?.session;
      const session = current?.scene.id === scene.id ? current : new Session(scene, this.#host);
      session.open(params);
      if (problem) session.source.refuse({ message: problem, fixes: [] });
      if (session !== current) this.#show(session);
    }

    #show(session: Session) {
      this.#mounted?.remove();
      const onstep = (step: number) =>
        this.#dispatch('stepchange', {
          scene: session.scene.id,
          step,
          steps: session.track.timeline.last,
          caption: session.narration.caption,
        });
      const props = { session, host: this.#host, onstep };
      const guest = mount(GuestStage, { target: this.#container, props });
      const remove = () => {
        session.close();
        unmount(guest);
      };
      this.#mounted = { session, clicker: new Clicker(session, { isByGrain: true }), remove };
      flushSync();
    }
  }

  for (const name of OBSERVED_ATTRIBUTES.filter((key) => key !== 'step')) {
    Object.defineProperty(ChalkTrace.prototype, name, {
      get(this: HTMLElement) {
        const value = this.getAttribute(name);
        return SWITCHES.includes(name) ? isOn(value) : value;
      },
      set(this: HTMLElement, value: unknown) {
        reflect(this, name, value);
      },
    });
  }
  customElements.define('chalk-trace', ChalkTrace);
  const stagesOn = (slide: HTMLElement) =>
    [...slide.querySelectorAll('chalk-trace')]
      .map((element) => ChalkTrace.clickerOf(element))
      .filter((clicker) => clicker !== undefined);
  Object.assign(window, { RevealChalktrace: () => stagePlugin(stagesOn) });
}

function reflect(element: HTMLElement, name: string, value: unknown): void {
  if (value === null || value === undefined || value === false) element.removeAttribute(name);
  else element.setAttribute(name, value === true ? '' : String(value));
}
