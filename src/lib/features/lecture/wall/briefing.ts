/** What the speaker is shown of the wall: the slide as it is, and as the next click leaves it. */
import { DEFAULT_WALL_PANELS, type Presenter } from '../../present/presenter.svelte';
import type { WordsPosition } from '../slide/words-clicker';
import type { DeckStages } from './deck-stages.svelte';
import type { Briefing, SlideState } from '../speaker/messages';

interface WallState {
  index: number;
  stages: DeckStages;
  presenter: Presenter;
  words: WordsPosition;
  /** Where the next click leaves the words, if it moves them. */
  nextWords?: WordsPosition;
}

function nextSlideState(now: SlideState, { index, stages, nextWords }: WallState): SlideState {
  const stage = stages.at(index);
  const { asked } = now;
  if (asked?.isVeiled) return { ...now, asked: { ...asked, isVeiled: false } };
  if (asked?.question && !asked.isAnswered)
    return { ...now, asked: { ...asked, isAnswered: true } };
  if (stage?.nextKeys !== undefined) return { ...now, keys: stage.nextKeys, asked: undefined };
  if (nextWords) return { ...now, words: nextWords };
  const nextStage = stages.at(index + 1);
  // Until the next slide's stage is recorded, only the slide's own link is known.
  const isKnown = nextStage && !nextStage.session.source.isRecording && !nextStage.isAway;
  return {
    index: index + 1,
    keys: isKnown ? nextStage.keysAt(nextStage.range[0]) : undefined,
    panels: [...(nextStage?.panels ?? []), ...DEFAULT_WALL_PANELS],
    words: { unfolded: 0, scrolled: 0 },
  };
}

export function briefingOf(wall: WallState): Briefing {
  const { index, stages, presenter, words } = wall;
  const stage = stages.at(index);
  const isKnown = stage && !stage.session.source.isRecording;
  const now = {
    index,
    keys: isKnown ? stage.keysAt() : undefined,
    panels: [...presenter.panels],
    asked: isKnown ? stage.session.questions.roomQuestion : undefined,
    words,
  };
  return {
    now,
    next: nextSlideState(now, wall),
    isBlank: presenter.isBlank,
    answer: stage?.prompt.answer,
  };
}
