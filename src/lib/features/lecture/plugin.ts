/** The reveal.js plugin that joins a deck to its stages. Lectures use it, and so can any other deck. */
import type { RevealApi } from 'reveal.js';
import type { Clicker } from '../../stage/session/clicker';

/** Something on a slide that a click can move: a stage, or the slide's words. */
export type ClickTarget = Pick<Clicker, 'forward' | 'back' | 'enter' | 'prompt'>;

const KEY_CODES = { space: 32, pageUp: 33, pageDown: 34, left: 37, right: 39 };
const DIRECTIONS = new Map<number, 1 | -1>([
  [KEY_CODES.space, 1],
  [KEY_CODES.pageUp, -1],
  [KEY_CODES.pageDown, 1],
  [KEY_CODES.left, -1],
  [KEY_CODES.right, 1],
]);

/** `stagesOn` gives a slide's stages, in order. */
export function stagePlugin(stagesOn: (slide: HTMLElement) => ClickTarget[]) {
  let deck: RevealApi;
  let shownIndex = -1;
  const currentStages = () => (deck.getCurrentSlide() ? stagesOn(deck.getCurrentSlide()) : []);

  /** Adds the hidden answer and the next step to the slide's notes, and has the speaker view read them. */
  function updateNotes() {
    const slide = deck.getCurrentSlide();
    const { answer, next } =
      currentStages()
        .map(({ prompt }) => prompt)
        .find((prompt) => prompt.answer ?? prompt.next) ?? {};
    slide?.querySelector('[data-brief]')?.remove();
    if (!slide || currentStages().length === 0) return;
    const aside = Object.assign(document.createElement('aside'), { className: 'notes' });
    aside.dataset.brief = '';
    const notes = { Answer: answer, Next: next ?? 'the next slide.' };
    for (const [label, text] of Object.entries(notes)) {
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
    const hasFragmentToHide = () => direction < 0 && deck.availableFragments().prev;
    const stages = deck.isOverview() || hasFragmentToHide() ? [] : currentStages();
    // The first stage that can use the click takes it, and the others are not asked.
    const isUsed =
      direction > 0
        ? stages.some((stage) => stage.forward(true))
        : stages.toReversed().some((stage) => stage.back());
    if (isUsed) updateNotes();
    else if (isSideways && direction > 0) deck.right();
    else if (isSideways) deck.left();
    else if (direction > 0) deck.next();
    else deck.prev();
  }

  function enterSlide() {
    const index = deck.getSlidePastCount();
    if (index !== shownIndex)
      for (const stage of currentStages()) stage.enter(index > shownIndex ? 1 : -1);
    shownIndex = index;
    updateNotes();
  }

  function init(reveal: RevealApi) {
    deck = reveal;
    for (const [code, direction] of DIRECTIONS) {
      const isSideways = code === KEY_CODES.left || code === KEY_CODES.right;
      deck.addKeyBinding(code, (event) => {
        const isShiftSpace = event.shiftKey && code === KEY_CODES.space;
        click(isShiftSpace ? -1 : direction, isSideways);
      });
    }
    for (const type of ['ready', 'slidechanged']) deck.on(type, enterSlide);
    deck.on('stepchange', updateNotes);
  }
  return { id: 'chalktrace', init, click, brief: updateNotes };
}
