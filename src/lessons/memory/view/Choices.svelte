<script lang="ts">
  import { boxOf, cutTop } from '$lib/figures/geometry';
  import type { ViewProps } from '$lib/stage/scene';
  import { clamp } from '$lib/trace/numbers';
  import { spellState } from '../model/read-state';
  import { unknownIn } from '../model/recurrence';
  import type { Choice, ChoicesFrame } from '../model/tracers/choices';
  import { CHOICE_NAMES, DECISIONS, movesText } from '../text/choices';
  import Bars, { type Bar } from './Bars.svelte';
  import { groupOf, groupsOf, knownGroup, turnedCard } from './card-groups';
  import ChoiceCards from './ChoiceCards.svelte';
  import StatePicker from './StatePicker.svelte';

  /** The strategy's own choice at each decision. */
  const RULES = ['unknown', 'take', 'explore', 'collect'];

  const { frame, width, height, actions }: ViewProps<unknown, ChoicesFrame> = $props();

  const { event, state, valued } = $derived(frame);
  const [cardsBox, barsBox] = $derived(
    cutTop(boxOf(width, height), clamp(height * 0.3, 72, 150), 4),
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
  const barOf = ({ id, moves, loss }: Choice, index: number): Row => ({
    id,
    name: CHOICE_NAMES[id],
    value: moves.value,
    loss: loss.value,
    text: `${movesText(moves)}${loss.value ? ` (+${movesText(loss)})` : ''}`,
    isStrong: index === 0,
  });
  const { title, bars } = $derived.by((): { title: string; bars: Row[] } => {
    if (event.type === 'state-shown')
      return {
        title: 'Four decisions to test',
        bars: DECISIONS.map((name, rule) => ({ name, id: RULES[rule] })),
      };
    if (event.type === 'strategy-judged') {
      const others = valued.flatMap(({ rule, choices }) =>
        choices
          .slice(1, 2)
          .map((choice) => ({ ...barOf(choice, 1), name: `${rule}. ${CHOICE_NAMES[choice.id]}` })),
      );
      const { value } = event.strategy;
      return {
        title: 'Moves left on average',
        bars: [
          {
            id: '',
            name: 'Follow the strategy',
            value,
            text: movesText(event.strategy),
            isStrong: true,
          },
          ...others,
        ],
      };
    }
    const isOpen = event.type === 'decision-faced';
    const bars = event.choices.map((choice, index) =>
      isOpen ? { id: choice.id, name: CHOICE_NAMES[choice.id] } : barOf(choice, index),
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
