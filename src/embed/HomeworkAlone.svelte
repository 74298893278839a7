<!-- An assignment with nothing around it, and so no way to the lessons: in a frame, or in its package. -->
<script lang="ts">
  import type { QuestionBank } from '$lib/features/homework/assignment/question-bank';
  import HomeworkPage, { type Platform } from '$lib/features/site/HomeworkPage.svelte';
  import '$lib/features/course/prose.css';
  import { surviveTranslation } from '$lib/ui/translation';

  const props: { bank: QuestionBank; keys?: string; platform?: Platform } = $props();
</script>

<main {@attach surviveTranslation}><HomeworkPage {...props} /></main>

<style>
  main {
    padding: 4px 8px;
  }
</style>
