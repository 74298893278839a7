<!-- Builds a position by adding and deleting branches. The stage's string follows each change. -->
<script lang="ts">
  import { boxOf, cutTop } from '$lib/figures/geometry';
  import type { BuilderProps } from '$lib/stage/scene';
  import { untrack } from 'svelte';
  import { ROOT, sizeOf, solveForest, textWithout } from '../../model/forest';
  import { stringReader, textOf } from '../../model/read-strings';
  import BracketString from './BracketString.svelte';
  import { glyphsOf } from './glyphs';
  import { Pointer } from './pointer.svelte';
  import { sprigsOf } from './sprigs';
  import Tree from './Tree.svelte';

  const { job, onchange }: BuilderProps = $props();

  const MOST_PAIRS = 20;
  const HEIGHT = 330;
  const given = untrack(() => stringReader().read(job.text, job)[job.caseIndex]);
  let text = $state(given.pairs > MOST_PAIRS ? '' : textOf(given));
  let selected = $state(ROOT);
  let width = $state(300);

  const forest = $derived(solveForest(text));
  // The root is given a number too, so that it can be picked.
  const root = $derived(
    sprigsOf(text, (pair) => ({
      isFocus: pair === selected,
      ...(pair === ROOT && { pair, badge: 'top' }),
    })),
  );
  const pointer = new Pointer(
    () => root,
    (pair) => (selected = pair),
    true,
  );
  const [stringBox, treeBox] = $derived(cutTop(boxOf(width, HEIGHT), 64));

  function change(to: string) {
    text = to;
    onchange(to || 'empty');
  }
  function add() {
    if (forest.pairs === MOST_PAIRS) return;
    const at = selected === ROOT ? text.length : forest.close[selected];
    change(`${text.slice(0, at)}()${text.slice(at)}`);
  }
  function remove() {
    if (selected === ROOT) return;
    const [left, parent] = [textWithout(forest, selected), forest.parent[selected]];
    selected = parent;
    change(left);
  }
</script>

<p>Pick a node, then hang a branch from it or delete it. The limit here is {MOST_PAIRS} pairs.</p>
<div class="figure" style:height="{HEIGHT}px" bind:clientWidth={width}>
  <BracketString box={stringBox} glyphs={glyphsOf({ ...root, pair: undefined })} {pointer} />
  <Tree box={treeBox} {root} {pointer} fades />
</div>
<div class="buttons">
  <button class="button primary" aria-disabled={forest.pairs === MOST_PAIRS} onclick={add}>
    Add a branch
  </button>
  <button class="button" aria-disabled={selected === ROOT} onclick={remove}>
    Delete{selected !== ROOT && sizeOf(forest, selected) > 1
      ? ` these ${sizeOf(forest, selected)}`
      : ''}
  </button>
</div>

<style>
  .figure {
    position: relative;
    margin-block: 8px;
  }
  .buttons {
    display: flex;
    gap: 8px;
    justify-content: center;
  }
</style>
