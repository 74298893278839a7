/** A count in words, for the names and descriptions that a tracer gives. */
import { grouped } from '../base/numbers';

const PLURALS = new Intl.PluralRules('en');

/** The form of a word that goes with a count. */
export const plural = (count: number, singular: string, pluralForm = `${singular}s`) =>
  PLURALS.select(count) === 'one' ? singular : pluralForm;

/** "1 pair", "2,500 cards". */
export const counted = (count: number, noun: string, nouns?: string) =>
  `${grouped(count)} ${plural(count, noun, nouns)}`;
