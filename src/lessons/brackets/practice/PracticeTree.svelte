<!-- A question's string and tree: to read, to pick from, to label, or growing as it is typed. -->
<script lang="ts">
  import type { Box } from '$lib/figures/geometry';
  import BlankField from '$lib/quiz/BlankField.svelte';
  import type { FigureAnswer } from '$lib/quiz/question';
  import { plain } from '$lib/base/text';
  import { ROOT, solveForest } from '../model/forest';
  import { winningPairs } from '../model/targets';
  import type { Task } from './tasks';
  import { pairsByClosing } from './words';
  import BracketString from '../figures/BracketString.svelte';
  import { glyphsOf } from '../figures/glyphs';
  import { underString } from '../figures/layout';
  import { Pointer } from '$lib/figures/tree/pointer.svelte';
  import { treeOf, type PairNode } from '../figures/pair-tree';
  import { layOutTree } from '$lib/figures/tree/layout';
  import PairTree from '../figures/PairTree.svelte';

  interface Props {
    box: Box;
    task: Extract<Task, { text: string }>;
    answer: FigureAnswer;
  }
  const { box, task, answer }: Props = $props();

  const LONGEST_DRAWN = 24;

  /** What is typed so far, with its open brackets closed. */
  function completed(typed: string): string {
    let text = '';
    let depth = 0;
    for (const mark of plain(typed).match(/[()]/g)?.slice(0, LONGEST_DRAWN) ?? []) {
      if (mark === ')' && depth === 0) break;
      [text, depth] = [text + mark, depth + (mark === '(' ? 1 : -1)];
    }
    return text + ')'.repeat(depth);
  }
  const text = $derived(task.type === 'string-asked' ? completed(answer.draft) : task.text);
  const forest = $derived(solveForest(text));
  const isMove = $derived(task.type === 'move-asked');

  function styleOf(pair: number): Partial<PairNode> {
    const isPicked = isMove && answer.draft.trim() === String(forest.open[pair] + 1);
    if (!answer.isSettled && task.type === 'labels-asked') return { badge: '' };
    if (!answer.isSettled) return { isFocus: isPicked };
    const isWinning = isMove && winningPairs(forest).includes(pair);
    const badge = String(pair === ROOT ? forest.grundy : forest.value[pair]);
    return { badge, look: isWinning ? 'won' : pair === ROOT ? undefined : 'gold' };
  }
  const root = $derived(treeOf(text, styleOf));
  const pick = (pair: number) => answer.write(String(forest.open[pair] + 1));
  const pointer = $derived(new Pointer(() => root, isMove ? pick : undefined, isMove));

  const { string, rest } = $derived(underString(box.width, box.height));
  const { nodes, radius } = $derived(layOutTree(root, rest.width, rest.height));
  const size = $derived(Math.max(24, 2 * radius + 8));
</script>

<BracketString box={string} glyphs={glyphsOf(root)} {pointer} isNumbered />
<PairTree box={rest} {root} {pointer} />
{#if task.type === 'labels-asked' && !answer.isSettled}
  {#each [...pairsByClosing(text), ROOT] as pair, index (pair)}
    {const node = $derived(nodes.find(({ item }) => (item.id ?? ROOT) === pair) ?? nodes[0])}
    <div
      style:left="{rest.x + node.x - size / 2}px"
      style:top="{rest.y + node.y - size / 2}px"
      style:width="{size}px"
      style:height="{size}px"
      style:--blank-radius={pair === ROOT ? '6px' : '50%'}
    >
      <BlankField {answer} {index} label={node.item.name} />
    </div>
  {/each}
{/if}

<style>
  div {
    position: absolute;
  }
</style>
