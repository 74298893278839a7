<!-- The end of an assignment: all that the hand-in holds, and the ways to hand it in. -->
<script lang="ts">
  import { answerInWords } from '../../../quiz/question';
  import { counted, plural } from '../../../trace/numbers';
  import CopyNotice from '../../../ui/CopyNotice.svelte';
  import { saveFile, slugOf } from '../../../ui/save-file';
  import { titleOf } from '../assignment/assignment';
  import { codeOf } from '../assignment/code';
  import { fileTextOf } from '../assignment/hand-in';
  import { OnlyGradeSavedError, type HomeworkAttempt } from './homework-attempt.svelte';

  const { attempt, isOnPlatform }: { attempt: HomeworkAttempt; isOnPlatform: boolean } = $props();

  const { handIn, marks, questions, assignment } = $derived(attempt);
  const openCount = $derived(marks.filter(({ isClosed }) => !isClosed).length);
  const { heading, advice } = $derived(wordsFor(attempt));
  let notice: CopyNotice;

  function wordsFor({ saveError, isSaving }: HomeworkAttempt) {
    if (!isOnPlatform)
      return {
        heading: 'Hand it in',
        advice:
          'Nothing has been sent anywhere. Give your teacher the file, or paste the code where they ask for it.',
      };
    if (saveError)
      return {
        heading:
          saveError instanceof OnlyGradeSavedError
            ? 'Your course has your grade'
            : 'Your course does not have all your answers',
        advice: 'Save the file or copy the code, so that you can give them to your teacher.',
      };
    return {
      heading: isSaving ? 'Sending your answers to your course' : 'Your course has your answers',
      advice: 'Each is sent as you give it. You can also keep a copy.',
    };
  }

  const save = () =>
    saveFile(
      `${slugOf(`${handIn.name} ${titleOf(assignment)}`)}.json`,
      new Blob([fileTextOf(handIn)], { type: 'application/json' }),
    );
</script>

<div class="ending" data-takes-focus>
  <h2>{heading}</h2>
  {#if openCount > 0}
    <p data-unfinished>
      <strong>{counted(openCount, 'question')} {plural(openCount, 'is', 'are')} still open.</strong>
      You can come back to {plural(openCount, 'it', 'them')}.
    </p>
  {/if}
  <p>{advice}</p>
  <div class="actions">
    <button class={['button', { primary: !isOnPlatform || !!attempt.saveError }]} onclick={save}>
      Save the file
    </button>
    <button class="button" onclick={() => notice.copy(codeOf(handIn), 'Code')}>
      Copy the hand-in code
    </button>
    <CopyNotice bind:this={notice} />
  </div>
  <h3>What it holds</h3>
  <p>
    The name <strong translate="no">{handIn.name}</strong>, the assignment’s link, a random id for
    this attempt, and these answers:
  </p>
  <ol>
    {#each questions as { title, question }, index (index)}
      <li>
        {title}:
        <code translate="no">
          {handIn.answers[index]
            .map((answer) => (answer === null ? '(hint)' : answerInWords(question, answer)))
            .join(', then ') || '(none)'}
        </code>
      </li>
    {/each}
  </ol>
  {#if handIn.studentId}
    <p>It also holds your id in the course, <strong translate="no">{handIn.studentId}</strong>.</p>
  {/if}
</div>

<style>
  .ending {
    display: grid;
    gap: 8px;
    padding: 8px 14px 16px;
    overflow-wrap: anywhere;
  }
  h2 {
    font: 600 22px var(--serif);
  }
  h3 {
    margin-top: 8px;
    font-size: 16px;
  }
  .actions {
    position: relative;
    display: flex;
    gap: 8px;
  }
  code {
    font-size: 13px;
  }
</style>
