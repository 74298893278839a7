<!--
  An assignment without the site around it, and so with no way to the lessons. It is used in a frame
  and in a SCORM package.
-->
<script lang="ts">
  import type { QuestionBank } from '$lib/features/homework/assignment/question-bank';
  import HomeworkPage, { type Platform } from '$lib/features/site/HomeworkPage.svelte';
  import '$lib/features/course/prose.css';
  import type { ProgramRunner } from '$lib/languages';
  import { surviveTranslation } from '$lib/ui/translation';

  interface Props {
    bank: QuestionBank;
    runner: ProgramRunner;
    keys?: string;
    platform?: Platform;
  }
  const props: Props = $props();
</script>

<main {@attach surviveTranslation}><HomeworkPage {...props} /></main>

<style>
  main {
    padding: 4px 8px;
  }
</style>
