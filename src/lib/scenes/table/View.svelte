<script lang="ts">
  import type { Cell } from '../../engines/table/recurrence';
  import type { SteppedFrame } from '../../engines/table/tracer';
  import { quantityAt } from '../../engines/table/working';
  import { boxOf, cutLeft, cutTop, isNarrow } from '../../figures/geometry';
  import { heatOf, type CellLook } from '../../figures/table/look';
  import { sheetOf } from '../../figures/table/sheet';
  import Table from '../../figures/table/Table.svelte';
  import { picksOf, togglePick } from '../../quiz/question';
  import type { ViewProps } from '../../stage/scene';
  import TermList from './TermList.svelte';
  import { toneOf } from './working';

  const { frame, width, height, actions, isPredicting, answer }: ViewProps<unknown, SteppedFrame> =
    $props();

  const { event, cell, terms, filled, steps } = $derived(frame);
  const { shape, table } = $derived(steps);
  const isBrief = $derived(table.exact?.every(({ length }) => length <= 3));
  const sheet = $derived({ ...sheetOf(shape), narrowest: isBrief ? 30 : undefined });
  const [tableBox, listBox] = $derived(
    isNarrow(width)
      ? cutTop(boxOf(width, height), height - (height < 280 ? 62 : 100))
      : cutLeft(boxOf(width, height), width - 230, 10),
  );

  let pointed = $derived.by((): Cell | undefined => void frame);
  const reading = $derived(
    pointed && !isPredicting && shape.indexOf(pointed) < filled
      ? steps.termsAround(pointed)
      : event.type === 'answer-found' && event.winner
        ? [...steps.pathTo(cell)]
        : terms.filter(({ isPossible }) => isPossible).map((term) => ({ cell, term })),
  );
  const flows = $derived(
    reading.flatMap(({ cell: to, term }) =>
      term.cells.map((from) => ({
        from,
        to,
        tone: toneOf(term),
        tag: `${term.number}`,
        isStrong:
          'term' in event
            ? term.number === event.term.number
            : event.type === 'answer-found' || ('winner' in event && term.number === event.winner),
      })),
    ),
  );
  const tones = $derived(new Map(flows.map(({ from, tone }) => [shape.indexOf(from), tone])));

  function look(one: Cell): CellLook {
    const index = shape.indexOf(one);
    return {
      value: index < filled ? quantityAt(table, index) : undefined,
      sign: index === shape.indexOf(cell) ? '?' : undefined,
      tone: tones.get(index),
      isPicked: answer && picksOf(answer.draft).includes(shape.keyOf(one)),
    };
  }
  function activate(one: Cell) {
    if (answer) answer.write(togglePick(answer.draft, shape.keyOf(one)));
    else if (!isPredicting)
      actions.seek(`${shape.indexOf(one) < filled ? 'cell' : 'open'}-${shape.keyOf(one)}`);
  }
</script>

<Table
  box={tableBox}
  {sheet}
  label={steps.recurrence.meaning}
  focus={cell}
  isWhole={event.type === 'table-opened' || event.type === 'answer-found'}
  {look}
  heat={heatOf(table, (index) => index < filled)}
  {flows}
  {pointed}
  isPicking={!!answer}
  onpoint={(one) => (pointed = one)}
  onactivate={activate}
/>
<TermList box={listBox} {frame} isAsking={isPredicting && !('value' in event)} />
