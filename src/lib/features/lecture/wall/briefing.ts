/** What the speaker is shown of the wall: the slide as it is, and as the next click leaves it. */
import { DEFAULT_WALL_PANELS, type Presenter } from '../../present/presenter.svelte';
import type { WordsPlace } from '../slide/words-clicker';
import type { DeckStages } from './deck-stages.svelte';
import type { Briefing, View } from '../speaker/messages';

interface Wall {
  index: number;
  stages: DeckStages;
  presenter: Presenter;
  words: WordsPlace;
  /** Where the next click leaves the words, if it moves them. */
  nextWords?: WordsPlace;
}

function nextView(now: View, { index, stages, nextWords }: Wall): View {
  const stage = stages.at(index);
  const { asked } = now;
  if (asked?.isVeiled) return { ...now, asked: { ...asked, isVeiled: false } };
  if (asked?.question && !asked.isAnswered)
    return { ...now, asked: { ...asked, isAnswered: true } };
  if (stage?.nextStep !== undefined)
    return { ...now, keys: stage.keysAt(stage.nextStep), asked: undefined };
  if (nextWords) return { ...now, words: nextWords };
  const following = stages.at(index + 1);
  // Until it is recorded, the slide's own link is all that is known of it.
  const isKnown = following && !following.session.source.isRecording && !following.isAway;
  return {
    index: index + 1,
    keys: isKnown ? following.keysAt(following.range[0]) : undefined,
    panels: [...(following?.panels ?? []), ...DEFAULT_WALL_PANELS],
    words: { unfolded: 0, scrolled: 0 },
  };
}

export function briefingOf(wall: Wall): Briefing {
  const { index, stages, presenter, words } = wall;
  const stage = stages.at(index);
  const isKnown = stage && !stage.session.source.isRecording;
  const now = {
    index,
    keys: isKnown ? stage.keysAt() : undefined,
    panels: [...presenter.panels],
    asked: isKnown ? stage.session.quizzing.asked : undefined,
    words,
  };
  return {
    now,
    next: nextView(now, wall),
    isBlank: presenter.isBlank,
    answer: stage?.prompt.answer,
  };
}
