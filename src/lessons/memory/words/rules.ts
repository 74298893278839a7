import type { Rule } from '../model/strategy';

/** The rules go by name, since the branches go by number. */
export const RULE_NAMES: Record<Rule, string> = {
  1: 'Explore',
  2: 'Match',
  3: 'Gamble',
  4: 'Collect',
};
