<script lang="ts">
  import { boxOf, cutTop } from '$lib/figures/geometry';
  import type { ViewProps } from '$lib/stage/scene';
  import { clamp } from '$lib/base/numbers';
  import { spellState } from '../model/read-state';
  import { unknownIn } from '../model/recurrence';
  import type { Choice, ChoicesFrame } from './tracer';
  import { CHOICE_NAMES, DECISIONS, fromHere, pricesOf } from './words';
  import Bars, { type Bar } from '../figures/Bars.svelte';
  import { groupOf, groupsOf, knownGroup, turnedCard } from '../figures/card-groups';
  import ChoiceCards from './ChoiceCards.svelte';
  import StatePicker from '../figures/StatePicker.svelte';

  /** The strategy's own choice at each decision. */
  const RULES = ['unknown', 'take', 'explore', 'collect'];

  const { frame, width, height, actions }: ViewProps<unknown, ChoicesFrame> = $props();

  const { event, state, valued } = $derived(frame);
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
        title: 'Four decisions to test',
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
        bars: [{ ...own, name: 'Follow the strategy' }, ...others],
      };
    }
    const isOpen = event.type === 'decision-faced';
    const bars = barsOf(fromHere(event.choices)).map((bar) =>
      isOpen ? { id: bar.id, name: bar.name } : bar,
    );
    return { title: `${DECISIONS[event.rule - 1]}${bars.length ? '' : ': not here'}`, bars };
  });
</script>

<StatePicker
  box={cardsBox}
  {state}
  {groups}
  onpick={(to) =>
    actions.setInput(
      spellState(to),
      event.type === 'state-shown' ? 0 : 'rule' in event ? `rule-${event.rule}` : 'end',
    )}
/>
<Bars box={barsBox} {title} {bars}>
  {#snippet picture(row, height)}<ChoiceCards
      id={bars[row].id}
      known={state.known}
      {height}
    />{/snippet}
</Bars>
