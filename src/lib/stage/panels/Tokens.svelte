<!-- One line of code, coloured. -->
<script lang="ts">
  import type { Listing } from '../scene';

  const { tokens }: Pick<Listing['lines'][number], 'tokens'> = $props();
</script>

{#each tokens as [text, kind], index (index)}<span class={kind}>{text}</span>{/each}

<style>
  .keyword {
    color: var(--accent);
    font-weight: 600;
  }
  .comment {
    color: var(--muted);
  }
  .literal {
    color: var(--literal, var(--muted));
  }
  .removed {
    color: var(--bad);
  }
</style>
