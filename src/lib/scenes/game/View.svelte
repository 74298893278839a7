<script lang="ts">
  import { numbersIn } from '../../engines/game/numbers';
  import type { GrundyFrame } from '../../engines/game/tracer';
  import type { ViewProps } from '../../stage/scene';
  import Positions from './Positions.svelte';

  const { frame, width, height }: ViewProps<unknown, GrundyFrame> = $props();

  const { event, positions, values, asked } = $derived(frame);
  /** A name such as “6 pins” counts as its number. */
  const labels = $derived(positions.map(({ key, name }) => (name.startsWith(key) ? key : name)));
</script>

<Positions
  {width}
  {height}
  {positions}
  {values}
  {asked}
  valued={values.length}
  numbers={numbersIn(labels)}
  best={event.type === 'winner-found' ? event.winningMoves[0] : undefined}
/>
