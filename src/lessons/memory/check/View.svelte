<script lang="ts">
  import { frameAt, lastStep } from '$lib/program';
  import { boxOf, cutLeft, cutTop } from '$lib/figures/geometry';
  import { EMPTY, heatOf, type CellLook } from '$lib/figures/table/look';
  import Verdict, { verdictHeight } from '$lib/scenes/check/Verdict.svelte';
  import TableFigure from '$lib/scenes/table/TableFigure.svelte';
  import { tracedPicture } from '$lib/scenes/table/traced/picture';
  import type { ViewProps } from '$lib/stage/scene';
  import type { CheckOptions } from '$lib/check/tracer';
  import MovesTable from '../figures/MovesTable.svelte';
  import { indexOf, keyOf, possibleFrom, type State } from '../model/recurrence';
  import problem from './problem';
  import { isWrong, type CheckFrame, type CheckTrace } from './tracer';

  const {
    trace,
    frame,
    width,
    height,
    actions,
    isPredicting,
  }: ViewProps<CheckTrace, CheckFrame, CheckOptions> = $props();

  const { right, theirs, extra, report } = $derived(trace);
  /** Their table is drawn alone if it cannot be matched with ours. */
  const alone = $derived(extra?.alone);
  const pictureAlone = $derived(alone && tracedPicture(alone, width));
  const [head, room] = $derived(cutTop(boxOf(width, height), verdictHeight(width)));
  /** Side by side while the cells stay wide enough, and else one above the other. */
  const isBeside = $derived(
    width / 2 > 50 + 34 * Math.min(right.cards / 2 + 1, 6) || room.height < 240,
  );
  const boxes = $derived(
    !theirs
      ? [room, room]
      : isBeside
        ? cutLeft(room, width / 2 - 3, 6)
        : cutTop(room, room.height / 2),
  );
  const state = $derived(frame.type === 'cell-compared' ? frame.state : undefined);
  const filled = $derived(
    state ? indexOf(state) + 1 : frame.type === 'verdict-given' && isPredicting ? 0 : Infinity,
  );
  const flows = $derived(
    state && state.cards > 0
      ? possibleFrom(state).map(({ branch, next }) => ({ from: next, to: state, branch }))
      : [],
  );
  const common = $derived({
    deck: right.cards,
    narrowest: right.cards <= 12 ? 30 : undefined,
    focus: state ?? { cards: right.cards, known: 0 },
    isWhole: !state,
    onactivate: (one: State) => actions.seek(`cell-${keyOf(one)}`),
  });
  const lookIn =
    (values: Float64Array) =>
    (one: State): CellLook => {
      const index = indexOf(one);
      if (index >= filled || Number.isNaN(values[index])) return {};
      const isOff = values === theirs && isWrong(trace, index);
      return Number.isFinite(values[index])
        ? { value: { value: values[index] }, isWrong: isOff }
        : { sign: '∞', isWrong: isOff };
    };
</script>

<Verdict box={head} {problem} {report} />
{#if alone && pictureAlone}
  <TableFigure
    box={room}
    frame={frame.type === 'own-step' ? frame.own : frameAt(alone, lastStep(alone))}
    picture={pictureAlone}
    onseek={(where) => actions.seek(where)}
  />
{:else}
  {#if theirs}
    <MovesTable
      {...common}
      box={boxes[0]}
      title={extra ? 'Your table' : 'With that mistake'}
      look={lookIn(theirs)}
      heat={(index) =>
        index >= filled || Number.isNaN(theirs[index]) ? EMPTY : Number(isWrong(trace, index))}
      isError
      flows={[]}
    />
  {/if}
  <MovesTable
    {...common}
    box={boxes[1]}
    title="The right table"
    look={lookIn(right.values)}
    heat={theirs
      ? (index) => (index < filled ? 0 : EMPTY)
      : heatOf(right, (index) => index < filled)}
    {flows}
  />
{/if}
