<!-- One state's cards, and a bar for each choice that could be made there. -->
<script lang="ts">
  import { boxOf, cutTop } from '$lib/figures/geometry';
  import { clamp } from '$lib/base/numbers';
  import { unknownIn, type State } from '../model/recurrence';
  import type { Choice, ChoicesEvent, Decision, TablesEvent } from './tracer';
  import { CHOICE_NAMES, DECISIONS, fromHere, pricesOf } from './words';
  import Bars, { type Bar } from '../figures/Bars.svelte';
  import { groupOf, groupsOf, knownGroup, turnedCard } from '../figures/card-groups';
  import ChoiceCards from './ChoiceCards.svelte';
  import StatePicker from '../figures/StatePicker.svelte';

  /** The strategy's own choice at each decision. */
  const RULES = ['unknown', 'take', 'explore', 'collect'];

  interface Props {
    event: Exclude<ChoicesEvent, TablesEvent>;
    state: State;
    valued: Decision[];
    width: number;
    height: number;
    onpick(state: State): void;
  }
  const { event, state, valued, width, height, onpick }: Props = $props();

  const [cardsBox, barsBox] = $derived(
    cutTop(boxOf(width, height), clamp(height * 0.32, 68, 170), 4),
  );

  const groups = $derived.by(() => {
    if (!('rule' in event) || event.rule === 1 || event.choices.length === 0)
      return groupsOf(state);
    const first = turnedCard('1st', event.rule === 2 ? 0 : state.known);
    const turned = event.rule === 4 ? [first, turnedCard('2nd', 0)] : [first];
    return [
      ...knownGroup(state),
      ...turned,
      ...groupOf(unknownIn(state) - turned.length, 'unknown'),
    ];
  });

  type Row = Bar & { id: string };
  const barsOf = (choices: Choice[]) =>
    pricesOf(choices).map((price, index): Row => ({
      id: choices[index].id,
      name: CHOICE_NAMES[choices[index].id],
      value: choices[index].moves.value,
      loss: choices[index].loss.value,
      text: `${price.moves}${price.loss ? ` (+${price.loss})` : ''}`,
      isStrong: index === 0,
    }));
  const { title, bars } = $derived.by((): { title: string; bars: Row[] } => {
    if (event.type === 'state-shown')
      return {
        title: 'The four rules to test',
        bars: DECISIONS.map((name, rule) => ({ name, id: RULES[rule] })),
      };
    if (event.type === 'strategy-judged') {
      const broken = valued.filter(({ choices }) => choices.length > 1);
      const moves = event.strategy;
      const [own, ...others] = barsOf([
        { id: '', moves, onward: moves, loss: { value: 0 } },
        ...broken.map(({ choices }) => choices[1]),
      ]);
      return {
        title: 'Moves left, before any card is turned',
        bars: [{ ...own, name: 'Follow the four rules' }, ...others],
      };
    }
    const isOpen = event.type === 'decision-faced';
    const bars = barsOf(fromHere(event.choices)).map((bar) =>
      isOpen ? { id: bar.id, name: bar.name } : bar,
    );
    return {
      title: bars.length > 0 ? DECISIONS[event.rule - 1] : 'This rule is not used in this state',
      bars,
    };
  });
</script>

<StatePicker box={cardsBox} {state} {groups} {onpick} />
<Bars box={barsBox} {title} {bars}>
  {#snippet picture(row, height)}<ChoiceCards
      id={bars[row].id}
      known={state.known}
      {height}
    />{/snippet}
</Bars>
