<!--
  An assignment without the site around it, and so with no way to the lessons. It is used in a frame
  and in a SCORM package.
-->
<script lang="ts">
  import type { QuestionBank } from '$lib/features/homework/assignment/question-bank';
  import HomeworkPage, { type Platform } from '$lib/features/site/HomeworkPage.svelte';
  import '$lib/features/course/prose.css';
  import { runnerBeside, withCarriedRuns } from '$lib/languages';
  import { surviveTranslation } from '$lib/ui/translation';
  import { thisFileAddress } from './running-script';

  interface Props {
    bank: QuestionBank;
    /** The runs that a package carries, packed. */
    run: string;
    keys?: string;
    platform?: Platform;
  }
  const { run, ...props }: Props = $props();

  const runner = $derived(withCarriedRuns(run, runnerBeside(thisFileAddress)));
</script>

<main {@attach surviveTranslation}><HomeworkPage {...props} {runner} /></main>

<style>
  main {
    padding: 4px 8px;
  }
</style>
