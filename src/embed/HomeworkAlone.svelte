<!-- An assignment with nothing around it, and so no way to the lessons: in a frame, or in its package. -->
<script lang="ts">
  import type { Bank } from '$lib/homework/bank';
  import HomeworkPage, { type Platform } from '$lib/homework/HomeworkPage.svelte';
  import '$lib/course/prose.css';
  import { surviveTranslation } from '$lib/ui/translation';

  const props: { bank: Bank; keys?: string; platform?: Platform } = $props();
</script>

<main {@attach surviveTranslation}><HomeworkPage {...props} /></main>

<style>
  main {
    padding: 4px 8px;
  }
</style>
