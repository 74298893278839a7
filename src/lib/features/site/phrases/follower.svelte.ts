import { lostKeys, playedKeys, withLinkChanges } from '../../../stage/session/jobs';
import type { Session } from '../../../stage/session/session.svelte';
import { linkAtPlace } from './links';

export const linkOf = (phrase: HTMLElement) => new URLSearchParams(phrase.dataset.fragment);

/**
 * Moves a stage to the phrases of its text, and marks the one that it shows. Scrolling never
 * replaces what the reader has typed or played. A press does, and Back then brings it back.
 */
export class PhraseFollower {
  /** The phrase that last moved the stage, and the link that it led to. */
  #followed = $state.raw<{ phrase: HTMLElement; link?: string }>();
  /** The phrase that was scrolled to last, if showing it would have replaced the reader's work. */
  #skipped = $state.raw<{ phrase: HTMLElement; link: URLSearchParams }>();

  /** Call this while a component is being set up. */
  constructor(
    private readonly session: Session,
    private readonly keepForBack: (readersKeys: readonly string[]) => void,
  ) {
    $effect(() => {
      const phrase = this.shown;
      phrase?.setAttribute('aria-current', 'true');
      return () => phrase?.removeAttribute('aria-current');
    });
  }

  /** The followed phrase, while the stage is on its way there or has not moved since. */
  readonly shown = $derived.by(() => {
    if (!this.#followed) return undefined;
    const { phrase, link } = this.#followed;
    const hasMovedOn = link !== undefined && link !== String(this.session.link);
    return hasMovedOn ? undefined : phrase;
  });

  /** The session's `readersKeys`, and the input if the field holds a text that is not on stage. */
  get readersKeys(): readonly string[] {
    const { source, readersKeys } = this.session;
    return source.text === source.targetJob.text ? readersKeys : [...readersKeys, 'input'];
  }

  /** What the stage is keeping for the reader, where it would otherwise have followed the text. */
  get kept(): 'game' | 'input' | undefined {
    const keys = this.#skipped ? this.#readersKeysLostTo(this.#skipped.link) : [];
    // A refusal is already on show, and leaves a phone little room for the text.
    if (keys.length === 0 || this.session.notices.refusal) return undefined;
    const played = playedKeys(this.session.scene, this.session.source.targetJob);
    return keys.some((key) => played.includes(key)) ? 'game' : 'input';
  }

  press(phrase: HTMLElement, link = linkOf(phrase)): void {
    if (this.#readersKeysLostTo(link).length > 0) this.keepForBack(this.readersKeys);
    this.#show(link, phrase);
  }

  /** Shows the phrase that a link from another page asks for. The link's own step comes first. */
  open(phrase: HTMLElement, link: URLSearchParams): void {
    const step = link.get('step') ?? linkOf(phrase).get('step');
    this.#show(new URLSearchParams(step ? { step } : {}), phrase);
  }

  /** Follows a scroll to one of `phrases`, or to above them all. */
  reach(phrase: HTMLElement | undefined, phrases: HTMLElement[]): void {
    const { scene, source } = this.session;
    const links = phrases.map(linkOf);
    const readCount = phrase ? phrases.indexOf(phrase) + 1 : 0;
    const place = { read: links.slice(0, readCount), unread: links.slice(readCount) };
    const link = linkAtPlace(scene, source.targetJob, this.readersKeys, place);
    const isSafe = this.#readersKeysLostTo(link).length === 0;
    this.#skipped = phrase && !isSafe ? { phrase, link } : undefined;
    if (isSafe && link.size > 0) this.#show(link, phrase);
  }

  /** Gives up the reader's work for the phrase that was skipped. */
  resume(): void {
    if (this.#skipped) this.press(this.#skipped.phrase, this.#skipped.link);
  }

  /** Stops saying that a phrase was skipped, until the next one is. */
  dismiss(): void {
    this.#skipped = undefined;
  }

  #readersKeysLostTo(link: URLSearchParams): string[] {
    const { scene, source } = this.session;
    const asTyped = { ...source.targetJob, text: source.text };
    const lost = lostKeys(scene, asTyped, withLinkChanges(scene, source.targetJob, link));
    return lost.filter((key) => this.readersKeys.includes(key));
  }

  #show(link: URLSearchParams, phrase?: HTMLElement): void {
    this.#skipped = undefined;
    this.#followed = phrase && { phrase };
    this.session.showPhrase(link, () => {
      this.#followed = phrase && { phrase, link: String(this.session.link) };
    });
  }
}
