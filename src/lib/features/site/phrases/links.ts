/** Compares the links of a chapter's phrases with other links, and with what is on stage. */
import { plainWords } from '../../../base/text';
import { defaultJob, readLink } from '../../../stage/link';
import type { Scene } from '../../../stage/scene';
import {
  changedKeys,
  lostKeys,
  namesInputOrProgram,
  playedKeys,
  withLinkChanges,
} from '../../../stage/session/jobs';
import type { Job } from '../../../trace/recording';
import { textOfHtml } from '../../course/html-text';

/** The phrases in a page's HTML, in order. */
export const phrasesIn = (html: string) =>
  [...html.matchAll(/<a class="moment"[^>]* data-fragment="([^"]*)">(.*?)<\/a>/gs)].map(
    ([, fragment, inside]) => ({
      keys: new URLSearchParams(fragment),
      words: textOfHtml(inside).trim(),
    }),
  );

/**
 * Whether a phrase tells of what a link opens: pressing it would change none of the link's input,
 * options and step, and it has the words that the link gives in `text`.
 */
export function isPhraseFor(
  scene: Scene,
  link: URLSearchParams,
  phrase: URLSearchParams,
  phraseWords: string,
): boolean {
  const { job, step } = readLink(scene, link);
  const wantedWords = plainWords(link.get('text') ?? '').join(' ');
  // A phrase with no step of its own is too loose a match, unless the link asks for it by its words.
  const isSameStep = phrase.has('step') ? phrase.get('step') === step : wantedWords !== '';
  return (
    (step === undefined || isSameStep) &&
    changedKeys(job, withLinkChanges(scene, job, phrase)).length === 0 &&
    plainWords(phraseWords).join(' ').includes(wantedWords)
  );
}

/**
 * The keys that count as the reader's in a link that came from elsewhere: all that it changes, but
 * for an input or a game that is one of the page's own examples.
 */
export function keysFromOutside(scene: Scene, job: Job, phrases: URLSearchParams[]): string[] {
  const opening = defaultJob(scene);
  const examples = [opening, ...phrases.map((phrase) => readLink(scene, phrase).job)];
  const isExample = examples.some((example) => lostKeys(scene, job, example).length === 0);
  const examplesKeys = isExample ? lostKeys(scene, job, opening) : [];
  return changedKeys(job, opening).filter((key) => !examplesKeys.includes(key));
}

interface Place {
  /** The links of the phrases that have been read. The last is the one being read. */
  read: URLSearchParams[];
  /** The links of the phrases further down. */
  unread: URLSearchParams[];
}

/**
 * What scrolling to a place in the text changes: what the phrase there names, and whatever a phrase
 * further down has left on stage. It has no keys if there is nothing to change.
 */
export function linkAtPlace(
  scene: Scene,
  job: Job,
  readersKeys: readonly string[],
  { read, unread }: Place,
): URLSearchParams {
  const link = new URLSearchParams(read.at(-1));
  const expected = read.reduce(
    (jobSoFar, phrase) => withLinkChanges(scene, jobSoFar, phrase),
    defaultJob(scene),
  );
  const leftovers = changedKeys(job, expected).filter(
    (key) => !readersKeys.includes(key) && unread.some((phrase) => phrase.has(key)),
  );
  const hasLeftoverGame = playedKeys(scene, job).some((key) => leftovers.includes(key));
  if (hasLeftoverGame && !namesInputOrProgram(scene, link))
    link.set('input', readersKeys.includes('input') ? job.text : expected.text);
  for (const [key, { perInput, isSubject }] of Object.entries(scene.tracer.options ?? {})) {
    const isSetting = !perInput && !isSubject;
    if (isSetting && leftovers.includes(key)) link.set(key, expected.options[key]);
  }
  return link;
}
