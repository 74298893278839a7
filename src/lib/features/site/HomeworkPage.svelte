<!-- The page `homework/`, which an assignment's link opens. -->
<script lang="ts" module>
  /** A course platform, which knows the student and keeps their work. */
  export interface Platform {
    name: string;
    store: AttemptStore;
  }
</script>

<script lang="ts">
  import { ownSaveWarning } from '../../ui/presence';
  import { onMount, untrack } from 'svelte';
  import { askBeforeLeaving, tabStorage } from '../../base/storage';
  import { InputError, unlessRefused } from '../../base/input-error';
  import { counted } from '../../trace/numbers';
  import type { ProgramRunner } from '../../languages';
  import { getCourse } from '../course/course.svelte';
  import {
    questionCountOf,
    readAssignment,
    refusalOfName,
    titleOf,
    type Assignment,
  } from '../homework/assignment/assignment';
  import { Preparation } from '../homework/assignment/preparation.svelte';
  import PreparationStatus from '../homework/assignment/PreparationStatus.svelte';
  import type { QuestionBank } from '../homework/assignment/question-bank';
  import ResumeFromFile from '../backup/ResumeFromFile.svelte';
  import HandInPanel from '../homework/student/HandInPanel.svelte';
  import {
    storedAttempts,
    loadStoredAttempts,
    storeFor,
  } from '../homework/student/stored-attempts';
  import Questions from '../homework/student/Questions.svelte';
  import { rulesInWords } from '../homework/assignment/rules';
  import {
    OnlyGradeSavedError,
    HomeworkAttempt,
    type AttemptStore,
  } from '../homework/student/homework-attempt.svelte';

  interface Props {
    bank: QuestionBank;
    /** Stands in for the address's fragment. */
    keys?: string;
    platform?: Platform;
    /** For a page that is in no course. */
    runner?: ProgramRunner;
  }
  const { bank, keys, platform, runner }: Props = $props();

  const preparation = new Preparation(untrack(() => runner ?? getCourse().runner).run);
  let assignment = $state.raw<Assignment>();
  let attempt = $state.raw<HomeworkAttempt>();
  let refusal = $state<string>();
  let typedName = $state('');
  let nameRefusal = $state<string>();
  /**
   * Stores the student's name for this tab only, so a reload goes on but a new tab asks. A computer
   * may be shared.
   */
  const STUDENT_NAME_KEY = 'chalktrace:working-as';
  const storedNames = $derived(
    assignment ? storedAttempts(assignment).map(({ name }) => name) : [],
  );

  function begin(name: string) {
    const tidyName = name.trim().replace(/\s+/g, ' ');
    nameRefusal = refusalOfName(tidyName);
    if (!assignment || nameRefusal) return;
    attempt = new HomeworkAttempt(
      assignment,
      tidyName,
      bank.questionsFor(assignment, tidyName),
      platform?.store ?? storeFor(assignment, tidyName),
    );
    attempt.save();
    tabStorage.write(STUDENT_NAME_KEY, tidyName);
  }
  function mergeAndSave() {
    attempt?.mergeStored();
    attempt?.save();
  }
  async function open() {
    mergeAndSave();
    if (!platform) await loadStoredAttempts();
    assignment = undefined;
    attempt = undefined;
    refusal = undefined;
    const fragment = keys ?? location.hash.slice(1);
    const linked = unlessRefused(() => readAssignment(fragment)) ?? {};
    if (!(await preparation.prepare(bank, linked))) return;
    try {
      assignment = bank.readDrawableAssignment(fragment);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      refusal = error.message;
      return;
    }
    const lastName = tabStorage.read(STUDENT_NAME_KEY);
    const name = platform?.name || storedNames.find((storedName) => storedName === lastName);
    if (name) begin(name);
  }
  function changeName() {
    mergeAndSave();
    attempt = undefined;
    tabStorage.remove(STUDENT_NAME_KEY);
  }
  function onkeydown({ key }: KeyboardEvent) {
    if (key === 'Enter') begin(typedName);
  }
  onMount(() => {
    open();
    return () => {
      preparation.cancel();
      mergeAndSave();
    };
  });
  onMount(() =>
    askBeforeLeaving(
      () => !!attempt?.saveError && !(attempt.saveError instanceof OnlyGradeSavedError),
    ),
  );
  // Another tab may have answered, or imported answers.
  $effect(() => {
    void storedNames;
    untrack(() => attempt?.mergeStored());
  });
</script>

<svelte:head>
  <title>{assignment ? titleOf(assignment) : 'Homework'} · Chalktrace</title>
</svelte:head>
<svelte:window onhashchange={open} onpagehide={mergeAndSave} ononline={mergeAndSave} />
<svelte:document onvisibilitychange={mergeAndSave} />

<article>
  <div class="head">
    <h1 class="page-title">{assignment ? titleOf(assignment) : 'Homework'}</h1>
    {#if attempt}
      <p translate="no">{attempt.handIn.name}</p>
      {#if !platform?.name}<button class="button small" onclick={changeName}>Not you?</button>{/if}
    {/if}
  </div>
  <PreparationStatus {preparation} onretry={open} />
  {#if refusal}
    <p role="alert">{refusal}</p>
  {:else if attempt}
    {const currentAttempt = $derived(attempt)}
    {#if attempt.saveError instanceof OnlyGradeSavedError}
      <p role="alert" data-only-grade>{attempt.saveError.message}</p>
    {:else if attempt.saveError}
      <p role="alert" data-unsaved {@attach ownSaveWarning.mark}>
        <strong>Your work is not saved.</strong>
        {attempt.saveError.message} It is kept while this tab stays open, and Finish gives you a copy.
        <button class="button small" onclick={() => currentAttempt.save()}>Try again</button>
      </p>
    {/if}
    <Questions {attempt}>
      {#snippet ending()}<HandInPanel
          attempt={currentAttempt}
          isOnPlatform={!!platform}
        />{/snippet}
    </Questions>
  {:else if assignment}
    <div class="start">
      <p>
        This homework has {counted(questionCountOf(assignment), 'question')}.
        {rulesInWords(bank.questionsFor(assignment, ''), assignment.hasHints)}
        You can stop, and go on later in this browser.
      </p>
      <label for="student-name">Your name, as your teacher knows it</label>
      <div class="row">
        <input id="student-name" autocomplete="name" bind:value={typedName} {onkeydown} />
        <button class="button primary" onclick={() => begin(typedName)}>Start</button>
      </div>
      {#if nameRefusal}<p role="alert">{nameRefusal}</p>{/if}
      <div class="row">
        {#each storedNames as name (name)}<button class="button" onclick={() => begin(name)}>
            Go on as {name}
          </button>{/each}
      </div>
      {#if !platform}<ResumeFromFile {assignment} {bank} onresume={begin} />{/if}
    </div>
  {/if}
</article>

<style>
  article {
    max-width: 860px;
    margin: auto;
    overflow-wrap: anywhere;
  }
  .head {
    display: flex;
    flex-wrap: wrap;
    gap: 0 10px;
    align-items: center;
    margin: 4px 0 8px;
  }
  h1 {
    flex: 1 1 auto;
    font-size: clamp(1.2rem, 4vw, 1.75rem);
  }
  .start {
    display: grid;
    gap: 10px;
    max-width: 560px;
    font-size: 17px;
  }
  label {
    margin: 8px 0 -6px;
    font-weight: 600;
  }
  .row {
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
  }
  input {
    flex: 1;
  }
  [role='alert'] {
    margin-bottom: 8px;
    padding: 8px 12px;
    border: 1px solid var(--bad);
    border-radius: 10px;
    background: var(--bad-wash);
  }
</style>
