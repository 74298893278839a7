<!-- The row of states, and under it the cell in hand: its faces, and then its equation. -->
<script lang="ts">
  import Arrow from '$lib/figures/Arrow.svelte';
  import { boxOf, cutLeft, cutTop } from '$lib/figures/geometry';
  import ValueRow, { type ValueBox } from '$lib/figures/ValueRow.svelte';
  import { clamp, decimal, range } from '$lib/base/numbers';
  import Balance from './Balance.svelte';
  import Faces from './Faces.svelte';
  import type { DieFrame } from './tracer';
  import Waits from './Waits.svelte';

  interface Props {
    frame: DieFrame;
    width: number;
    height: number;
    isPredicting: boolean;
    onpick(missing: number): void;
  }
  const { frame, width, height, isPredicting, onpick }: Props = $props();

  const { event, faces, values, equations } = $derived(frame);
  const [rowBox, lower] = $derived(cutTop(boxOf(width, height), clamp(height * 0.42, 100, 190)));

  let pointed = $derived.by((): number | undefined => void frame);
  const inspected = $derived(
    pointed !== undefined && pointed < values.length && !isPredicting ? pointed : undefined,
  );
  const own = $derived(
    'missing' in event && typeof event.missing === 'number' ? event.missing : faces,
  );
  const missing = $derived(inspected ?? own);
  const isSolved = $derived(missing < values.length);
  const equation = $derived(
    isSolved
      ? equations[missing - 1]
      : 'fixed' in event && event.type.startsWith('equation')
        ? event
        : undefined,
  );
  const hasNew = $derived(
    (missing > 0 && event.type !== 'cell-opened') || (isSolved && missing > 0),
  );
  const hasRepeat = $derived(
    hasNew && missing < faces && (isSolved || event.type !== 'new-weighed'),
  );

  const boxOfCell = (index: number): ValueBox => ({
    text:
      index < values.length
        ? decimal(values[index].value, values[index].value < 100 ? 2 : 1)
        : index === own
          ? '?'
          : undefined,
    look: index === missing ? 'focus' : hasNew && index === missing - 1 ? 'read' : undefined,
  });
  const [newBox, seenBox] = $derived(cutLeft(lower, width * clamp(missing / faces, 0.36, 0.64), 4));
  const largest = $derived(Math.floor(Math.min(96, width / Math.min(faces + 2.5, 9))));
</script>

<ValueRow
  box={rowBox}
  title="E[m]: rolls to come, with m faces missing"
  length={faces + 1}
  boxOf={boxOfCell}
  focus={own}
  narrowest={46}
  below={height < 300 ? 32 : 46}
  {pointed}
  onpoint={(index) => (pointed = index)}
  onactivate={(index) => isPredicting || onpick(index)}
>
  {#snippet overlay(placeOf, pitch)}
    {const [here, before, after] = $derived([0, -1, 1].map((offset) => placeOf(missing + offset)))}
    {const drop = $derived(height < 300 ? 12 : 20)}
    {#if here && before && hasNew}
      <g class="tone-2">
        <Arrow
          from={before}
          to={{ x: here.x - pitch * 0.36, y: here.y + 3 }}
          bend={-drop}
          isStrong
        />
        <text
          class="toned strong end appears"
          x={Math.max(28, here.x - pitch * 0.5)}
          y={here.y + drop + 12}
        >
          new
        </text>
      </g>
    {/if}
    {#if here && hasRepeat}
      <g class="tone-3">
        <Arrow
          from={{ x: here.x - pitch * 0.1, y: here.y }}
          to={{ x: here.x + pitch * 0.3, y: here.y + 4 }}
          bend={-drop}
          isStrong
        />
        <text
          class="toned strong middle appears"
          x={Math.min(width - 24, here.x + pitch * 0.1)}
          y={here.y + drop + 12}
        >
          repeat
        </text>
      </g>
    {/if}
    {#if here && after && inspected !== undefined}
      <g class="tone-2">
        <Arrow
          from={{ x: here.x + pitch * 0.44, y: here.y }}
          to={{ x: after.x, y: after.y + 3 }}
          bend={-drop}
        />
      </g>
    {/if}
  {/snippet}
</ValueRow>
{#if event.type === 'answer-found' && inspected === undefined}
  <Waits box={lower} {values} />
{:else if equation}
  <Balance
    box={lower}
    {faces}
    {equation}
    isGathered={event.type !== 'equation-written' || isSolved}
    value={values.at(missing)}
  />
{:else if missing === 0 || missing === faces}
  <Faces
    box={lower}
    title={missing === 0 ? 'Every face has shown' : 'Every face is new'}
    {faces}
    shown={range(1, faces).map((face) => ({ face, isMissing: missing > 0 }))}
    {largest}
  />
{:else}
  <Faces
    box={newBox}
    title={hasNew ? `New: ${missing}/${faces}` : 'Missing'}
    {faces}
    shown={range(1, missing).map((face) => ({ face, isMissing: true, tone: 2 }))}
    {largest}
    tone={2}
  />
  <Faces
    box={seenBox}
    title={hasRepeat ? `A repeat: ${faces - missing}/${faces}` : 'Seen'}
    {faces}
    shown={range(missing + 1, faces).map((face) => ({ face, tone: 3 }))}
    {largest}
    tone={3}
  />
{/if}
