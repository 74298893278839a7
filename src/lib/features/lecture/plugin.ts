/** The reveal.js plugin that joins a deck to its stages. Lectures use it, and so can any other deck. */
import type { RevealApi } from 'reveal.js';
import type { Clicker } from '../../stage/session/clicker';

export type Driven = Pick<Clicker, 'forward' | 'back' | 'enter' | 'prompt'>;

/** PageDown, Space and →; PageUp and ←. */
const KEYS = { 34: 1, 32: 1, 39: 1, 33: -1, 37: -1 } as const;
const ARROWS = [37, 39];

/** `stagesOn` gives a slide's stages, in order. */
export function stagePlugin(stagesOn: (slide: HTMLElement) => Driven[]) {
  let deck: RevealApi;
  let shown = -1;
  const current = () => (deck.getCurrentSlide() ? stagesOn(deck.getCurrentSlide()) : []);

  /** Adds the hidden answer and the next step to the slide's notes, and has the speaker view read them. */
  function brief() {
    const slide = deck.getCurrentSlide();
    const { answer, next } =
      current()
        .map(({ prompt }) => prompt)
        .find((one) => one.answer ?? one.next) ?? {};
    slide?.querySelector('[data-brief]')?.remove();
    if (!slide || current().length === 0) return;
    const aside = Object.assign(document.createElement('aside'), { className: 'notes' });
    aside.dataset.brief = '';
    for (const [label, text] of Object.entries({
      Answer: answer,
      Next: next ?? 'the next slide.',
    })) {
      if (!text) continue;
      const line = document.createElement('p');
      const name = document.createElement('strong');
      name.append(`${label}: `);
      line.append(name, text);
      aside.append(line);
    }
    slide.append(aside);
    // The speaker view has no event of its own for notes that have changed.
    deck.dispatchEvent({ type: 'resumed' });
  }

  /** One click: through the stages, then through the deck. Going back, a slide's fragments go first. */
  function click(direction: 1 | -1, isSideways = false) {
    const isOurs = !deck.isOverview() && !(direction < 0 && deck.availableFragments().prev);
    const stages = isOurs ? current() : [];
    const isUsed =
      direction > 0
        ? stages.some((stage) => stage.forward(true))
        : stages.findLast((stage) => stage.back());
    if (isUsed) brief();
    else if (isSideways) deck[direction > 0 ? 'right' : 'left']();
    else deck[direction > 0 ? 'next' : 'prev']();
  }

  function arrive() {
    const index = deck.getSlidePastCount();
    if (index !== shown) for (const stage of current()) stage.enter(index > shown ? 1 : -1);
    shown = index;
    brief();
  }

  function init(reveal: RevealApi) {
    deck = reveal;
    for (const [code, direction] of Object.entries(KEYS))
      deck.addKeyBinding(Number(code), (event) =>
        click(event.shiftKey && code === '32' ? -1 : direction, ARROWS.includes(Number(code))),
      );
    for (const type of ['ready', 'slidechanged']) deck.on(type, arrive);
    deck.on('stepchange', brief);
  }
  return { id: 'chalktrace', init, click, brief };
}
