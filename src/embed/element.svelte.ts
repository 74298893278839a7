import { stagePlugin } from '$lib/features/lecture/plugin';
import { isTaken } from '$lib/stage/player/keys';
import { runnerBeside } from '$lib/languages';
import { ATTRIBUTES } from '$lib/features/export/embed/snippets';
import { Clicker } from '$lib/stage/session/clicker';
import { isOn, keysOf, writeLink } from '$lib/stage/link';
import { Session } from '$lib/stage/session/session.svelte';
import { flushSync, mount, unmount } from 'svelte';
import Guest from './Guest.svelte';
import { findScene, GuestHost } from './guest-host.svelte';
import { singleFile } from './self';
import { adoptStyles } from './styles';
import { workersFrom } from './workers';

const OBSERVED = [...ATTRIBUTES, 'options'];
const SWITCHES = ['autoplay', 'predict'];
/** Changing one of these starts again from the attributes. Any other leaves the reader's work. */
const DEFINING = ['scene', 'input', 'seed', 'options'];

/** A letter picks from a list, and a slip in a number field must not turn the host's page. */
const isTyped = ({ target, key }: KeyboardEvent) =>
  key.length === 1 && target instanceof Element && target.matches('select, [type=number]');

/** A host sees only the element, and not the field inside it, so it would fire its shortcuts. */
function keepKeysInside(root: ShadowRoot): void {
  const held = new Set<string>();
  const keep = (event: Event) => {
    if (!(event instanceof KeyboardEvent)) return;
    if (event.type === 'keydown')
      held[isTaken(event) || isTyped(event) ? 'add' : 'delete'](event.code);
    if (held.has(event.code)) event.stopPropagation();
  };
  for (const type of ['keydown', 'keypress', 'keyup']) root.addEventListener(type, keep);
}

/** Defines `<chalk-trace>`, unless another copy of the script, which is at `source`, already has. */
export function defineElement(source?: string): void {
  if (customElements.get('chalk-trace')) return;
  const file = () => new URL('chalktrace.html', source ?? document.baseURI).href;
  const copies = { script: source ? () => source : undefined, singleFile };
  const spawnWorker = workersFrom(source);
  const runner = runnerBeside(() => source);

  class ChalkTrace extends HTMLElement {
    static observedAttributes = OBSERVED;

    #box = Object.assign(document.createElement('div'), { className: 'threshold' });
    #shown?: { session: Session; clicker: Clicker; remove(): void };
    /** What was on stage when the element left the page, in case it is only being moved. */
    #left?: URLSearchParams;
    #changed = new Set<string>();
    /** Settles once the changes so far are on stage. */
    #pending?: Promise<void>;
    #host = new GuestHost(file, { copies, spawnWorker, runner }, (scene, report, score) =>
      this.#tell('answer', { scene, ...report, score: score ?? null }),
    );

    constructor() {
      super();
      const root = this.attachShadow({ mode: 'open' });
      adoptStyles(root);
      keepKeysInside(root);
      root.append(this.#box);
    }

    connectedCallback() {
      // A property set before the script loaded hides the class's own.
      for (const name of OBSERVED.filter((key) => Object.hasOwn(this, key))) {
        const value: unknown = Reflect.get(this, name);
        Reflect.deleteProperty(this, name);
        Reflect.set(this, name, value);
      }
      this.#schedule();
    }

    disconnectedCallback() {
      this.#left = this.#state();
      this.#shown?.remove();
      this.#shown = undefined;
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
      return (isCurrent ? this.#shown?.session.player.step : null) ?? this.getAttribute('step');
    }
    set step(value: number | string | null) {
      reflect(this, 'step', value);
    }

    next() {
      this.#drive('next');
    }
    previous() {
      this.#drive('previous');
    }
    play() {
      this.#drive('play');
    }
    pause() {
      this.#drive('pause');
    }

    /** For the reveal.js plugin. */
    static clickerOf(element: Element): Clicker | undefined {
      return #shown in element ? element.#shown?.clicker : undefined;
    }

    #drive(action: 'next' | 'previous' | 'play' | 'pause') {
      if (this.#pending) this.#pending.then(() => this.#drive(action));
      else this.#shown?.session.player[action]();
    }

    #tell(type: string, detail: object) {
      // Outside our own update, so that a listener may change the element.
      queueMicrotask(() =>
        this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true })),
      );
    }

    #state(): URLSearchParams | undefined {
      const { session } = this.#shown ?? {};
      return session ? writeLink(session.scene, session.state, Infinity) : this.#left;
    }

    #schedule() {
      this.#pending ??= Promise.resolve().then(() => this.#update());
    }

    /** The link keys to show: the attributes, or those that changed laid over what is on stage. */
    #params(): URLSearchParams {
      const state = DEFINING.some((name) => this.#changed.has(name)) ? undefined : this.#state();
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
      const isNew = this.#shown?.session.scene.id !== scene.id;
      const session = isNew || !this.#shown ? new Session(scene, this.#host) : this.#shown.session;
      session.open(params);
      if (problem) session.source.refuse({ message: problem, fixes: [] });
      if (isNew) this.#show(session);
    }

    #show(session: Session) {
      this.#shown?.remove();
      const onstep = (step: number) =>
        this.#tell('stepchange', {
          scene: session.scene.id,
          step,
          steps: session.track.timeline.last,
          caption: session.narration.caption,
        });
      const props = { session, host: this.#host, onstep };
      const guest = mount(Guest, { target: this.#box, props });
      const remove = () => {
        session.close();
        unmount(guest);
      };
      this.#shown = { session, clicker: new Clicker(session, { isByGrain: true }), remove };
      flushSync();
    }
  }

  for (const name of OBSERVED.filter((key) => key !== 'step')) {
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
    [...slide.querySelectorAll('chalk-trace')].flatMap((one) => ChalkTrace.clickerOf(one) ?? []);
  Object.assign(window, { RevealChalktrace: () => stagePlugin(stagesOn) });
}

function reflect(element: HTMLElement, name: string, value: unknown): void {
  if (value === null || value === undefined || value === false) element.removeAttribute(name);
  else element.setAttribute(name, value === true ? '' : String(value));
}
