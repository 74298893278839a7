<script lang="ts">
  import { mex } from '$lib/engines/game/game';
  import { boxOf, cutInTwo, cutLeft } from '$lib/figures/geometry';
  import type { TaskFigureProps } from '$lib/quiz/practice-set';
  import { grundyOf } from '../model/forest';
  import type { Task } from './tasks';
  import BinaryColumns from '../figures/BinaryColumns.svelte';
  import MexLines from '$lib/figures/MexLines.svelte';
  import { pileOf } from '$lib/figures/piles/pile';
  import Piles from '$lib/figures/piles/Piles.svelte';
  import PracticeTree from './PracticeTree.svelte';

  const { frame: task, width, height, answer }: TaskFigureProps<Task> = $props();

  const box = $derived(boxOf(width, height));
</script>

{#if task.type === 'xor-asked'}
  {const [pilesBox, binaryBox] = $derived(answer?.isSettled ? cutInTwo(box, 0.6, 0.55) : [box])}
  <Piles box={pilesBox} piles={task.piles.map((size, pile) => pileOf(`pile-${pile}`, size))} />
  {#if binaryBox}<BinaryColumns box={binaryBox} values={task.piles} isAdded />{/if}
{:else if task.type === 'mex-asked'}
  {const tokens = $derived(task.reached.map((value, move) => ({ key: String(move), value })))}
  {const gap = $derived(answer?.isSettled ? mex(task.reached) : undefined)}
  <MexLines
    {box}
    lines={[{ title: 'Where the moves lead', tokens, gap }]}
    most={Math.max(...task.reached) + 2}
  />
{:else if answer}
  {const [treeBox, goalBox] = $derived(
    task.type === 'string-asked' ? cutLeft(box, width * 0.7) : [box],
  )}
  {#key answer.question.id}<PracticeTree box={treeBox} {task} {answer} />{/key}
  {#if goalBox}
    <Piles
      box={goalBox}
      piles={[{ ...pileOf('goal', grundyOf(task.text)), remark: 'your goal' }]}
    />
  {/if}
{/if}
