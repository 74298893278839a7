import { grouped } from '$lib/base/numbers';
import { letterOf } from '../model/ranks';
import { unknownIn, type State } from '../model/recurrence';
import type { CardGroup } from './CardGroups.svelte';

export const groupOf = (count: number, name: string, look?: CardGroup['look']): CardGroup[] =>
  count > 0 ? [{ label: `${grouped(count)} ${name}`, count, look }] : [];

export const knownGroup = ({ known }: State) =>
  groupOf(known, 'known', (index) => ({ isKnown: true, rank: letterOf(index) }));

export const turnedCard = (label: string, rank: number): CardGroup => ({
  label,
  count: 1,
  look: () => ({ isFaceUp: true, rank: letterOf(rank) }),
});

export const groupsOf = (state: State) => [
  ...knownGroup(state),
  ...groupOf(unknownIn(state), 'unknown'),
];
