<!-- Builds a position by adding and deleting branches. The stage changes only when it is used. -->
<script lang="ts">
  import { boxOf, cutTop } from '$lib/figures/geometry';
  import type { BuilderProps } from '$lib/stage/scene';
  import { counted } from '$lib/trace/numbers';
  import { untrack } from 'svelte';
  import { ROOT, sizeOf, solveForest, textWithout } from '../model/forest';
  import { stringReader, textOf, withCase } from '../model/read-strings';
  import BracketString from './BracketString.svelte';
  import { glyphsOf } from './glyphs';
  import { Pointer } from '$lib/figures/tree/pointer.svelte';
  import { treeOf } from './pair-tree';
  import PairTree from './PairTree.svelte';

  const { job, refusalOf, onclose }: BuilderProps = $props();

  const MOST_PAIRS = 20;
  const HEIGHT = 300;
  const cases = untrack(() => stringReader().read(job.text, job));
  const given = untrack(() => cases[job.caseIndex]);
  /** None, until the reader agrees to start afresh in place of a string too large to draw. */
  let text = $state(given.pairs > MOST_PAIRS ? undefined : textOf(given));
  let refusal = $state<string>();
  let selected = $state(ROOT);
  let width = $state(300);

  const forest = $derived(solveForest(text ?? ''));
  // The root is given a number too, so that it can be picked.
  const root = $derived(
    treeOf(text ?? '', (pair) => ({
      isFocus: pair === selected,
      ...(pair === ROOT && { id: pair, badge: 'top' }),
    })),
  );
  const pointer = new Pointer(
    () => root,
    (pair) => (selected = pair),
    true,
  );
  const [stringBox, treeBox] = $derived(cutTop(boxOf(width, HEIGHT), 64));

  function change(to: string): boolean {
    refusal =
      to.length > 2 * MOST_PAIRS
        ? `A tree built by hand has at most ${MOST_PAIRS} pairs.`
        : refusalOf(to || 'empty');
    // A scene that takes no empty string may still be built up from one.
    const isTaken = !refusal || to === '';
    if (isTaken) text = to;
    return isTaken;
  }
  function add(to: string) {
    const at = selected === ROOT ? to.length : forest.close[selected];
    change(`${to.slice(0, at)}()${to.slice(at)}`);
  }
  function remove() {
    if (selected === ROOT) return;
    const parent = forest.parent[selected];
    if (change(textWithout(forest, selected))) selected = parent;
  }
  function use(built: string) {
    refusal = refusalOf(built || 'empty');
    if (!refusal) onclose(withCase(job.text, cases, job.caseIndex, built));
  }
</script>

{#if text === undefined}
  <p>
    This string has {counted(given.pairs, 'pair')}, and a tree built by hand has at most {MOST_PAIRS}.
    You can build a new one. Your input stays as it is until you use the new tree.
  </p>
  <div class="buttons">
    <button class="button primary" onclick={() => (text = '')}>Start a new tree</button>
    <button class="button" onclick={() => onclose()}>Cancel</button>
  </div>
{:else}
  {const built = $derived(text)}
  <p>
    Pick a node, then hang a branch from it or delete it.
    {cases.length > 1 ? `This is case ${job.caseIndex + 1}, and the others stay as they are.` : ''}
  </p>
  <div class="figure" style:height="{HEIGHT}px" bind:clientWidth={width}>
    <BracketString box={stringBox} glyphs={glyphsOf({ ...root, id: undefined })} {pointer} />
    <PairTree box={treeBox} {root} {pointer} fades />
  </div>
  <div class="buttons">
    <button class="button" data-repeats onclick={() => add(built)}>Add a branch</button>
    <button class="button" aria-disabled={selected === ROOT} onclick={remove}>
      Delete{selected !== ROOT && sizeOf(forest, selected) > 1
        ? ` these ${sizeOf(forest, selected)}`
        : ''}
    </button>
    <button class="button cancel" onclick={() => onclose()}>Cancel</button>
    <button class="button primary" onclick={() => use(built)}>Use this tree</button>
  </div>
  <p class="refusal" role="status">{refusal}</p>
{/if}

<style>
  .figure {
    position: relative;
    margin-block: 8px;
  }
  .buttons {
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
    margin-block: 8px;
  }
  .cancel {
    margin-left: auto;
  }
  .refusal {
    min-height: 1.4em;
    color: var(--bad);
  }
</style>
