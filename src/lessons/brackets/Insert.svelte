<!-- The opening's picture: one move, before and after. -->
<script lang="ts">
  import { cutTop } from '$lib/figures/geometry';
  import Plates from '$lib/figures/Plates.svelte';
  import BracketString from './figures/BracketString.svelte';
  import { glyphsOf } from './figures/glyphs';
  import { Pointer } from '$lib/figures/tree/pointer.svelte';
  import { treeOf } from './figures/pair-tree';
  import PairTree from './figures/PairTree.svelte';

  const ROOTS = [
    treeOf('(()(()))()', (pair) => ({ look: pair === 2 || pair === 3 ? 'doomed' : undefined })),
    treeOf('(())()'),
  ];
</script>

<Plates
  captions={['A move deletes a pair and its inside…', '…and leaves a shorter string.']}
  height={190}
>
  {#snippet plate(index, box)}
    {const [string, tree] = $derived(cutTop(box, 52))}
    <BracketString box={string} glyphs={glyphsOf(ROOTS[index])} widest={24} />
    <PairTree box={tree} root={ROOTS[index]} pointer={new Pointer(() => ROOTS[index])} />
  {/snippet}
</Plates>
