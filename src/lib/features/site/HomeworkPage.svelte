<!-- `homework/`: what an assignment's link opens. -->
<script lang="ts" module>
  /** A course platform, which knows the student and keeps their work. */
  export interface Platform {
    name: string;
    store: WorkStore;
  }
</script>

<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { askBeforeLeaving, tabStorage } from '../../base/storage';
  import { counted } from '../../trace/numbers';
  import { InputError } from '../../base/input-error';
  import {
    countOf,
    readAssignment,
    refusalOfName,
    titleOf,
    type Assignment,
  } from '../homework/assignment/assignment';
  import type { QuestionBank } from '../homework/assignment/question-bank';
  import ResumeFromFile from '../backup/ResumeFromFile.svelte';
  import HandInPanel from '../homework/student/HandInPanel.svelte';
  import { keptWork, loadKeptWork, storeFor } from '../homework/student/stored-work';
  import Questions from '../homework/student/Questions.svelte';
  import { rulesInWords } from '../homework/assignment/rules';
  import {
    OnlyGradeSaved,
    HomeworkAttempt,
    type WorkStore,
  } from '../homework/student/homework-attempt.svelte';

  interface Props {
    bank: QuestionBank;
    /** Stands in for the address's fragment. */
    keys?: string;
    platform?: Platform;
  }
  const { bank, keys, platform }: Props = $props();

  let assignment = $state.raw<Assignment>();
  let work = $state.raw<HomeworkAttempt>();
  let refusal = $state<string>();
  let typed = $state('');
  let nameRefusal = $state<string>();
  /** A reload goes on as the same student. Another tab asks, as a computer may be shared. */
  const WORKING_AS = 'chalktrace:working-as';
  const names = $derived(assignment ? keptWork(assignment).map(({ name }) => name) : []);

  function begin(name: string) {
    const tidy = name.trim().replace(/\s+/g, ' ');
    nameRefusal = refusalOfName(tidy);
    if (!assignment || nameRefusal) return;
    work = new HomeworkAttempt(
      assignment,
      tidy,
      bank.questionsFor(assignment, tidy),
      platform?.store ?? storeFor(assignment, tidy),
    );
    work.save();
    tabStorage.write(WORKING_AS, tidy);
  }
  function leave() {
    work?.catchUp();
    work?.save();
  }
  async function open() {
    leave();
    if (!platform) await loadKeptWork();
    [assignment, work, refusal] = [undefined, undefined, undefined];
    try {
      const read = readAssignment(keys ?? location.hash.slice(1));
      bank.questionsFor(read, '');
      assignment = read;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return void (refusal = error.message);
    }
    const last = tabStorage.read(WORKING_AS);
    const name = platform?.name || names.find((one) => one === last);
    if (name) begin(name);
  }
  function changeName() {
    leave();
    work = undefined;
    tabStorage.remove(WORKING_AS);
  }
  onMount(() => (open(), leave));
  onMount(() =>
    askBeforeLeaving(() => !!work?.saveError && !(work.saveError instanceof OnlyGradeSaved)),
  );
  // Another tab may have answered, or imported answers.
  $effect(() => {
    void names;
    untrack(() => work?.catchUp());
  });
</script>

<svelte:head>
  <title>{assignment ? titleOf(assignment) : 'Homework'} · Chalktrace</title>
</svelte:head>
<svelte:window onhashchange={open} onpagehide={leave} ononline={leave} />
<svelte:document onvisibilitychange={leave} />

<article>
  <div class="head">
    <h1 class="page-title">{assignment ? titleOf(assignment) : 'Homework'}</h1>
    {#if work}
      <p translate="no">{work.handIn.name}</p>
      {#if !platform?.name}<button class="button small" onclick={changeName}>Not you?</button>{/if}
    {/if}
  </div>
  {#if refusal}
    <p role="alert">{refusal}</p>
  {:else if work}
    {const own = $derived(work)}
    {#if work.saveError instanceof OnlyGradeSaved}
      <p role="alert" data-only-grade>{work.saveError.message}</p>
    {:else if work.saveError}
      <p role="alert" data-unsaved>
        <strong>Your work is not saved.</strong>
        {work.saveError.message} It is kept while this tab stays open, and Finish gives you a copy.
        <button class="button small" onclick={() => own.save()}>Try again</button>
      </p>
    {/if}
    <Questions {work}>
      {#snippet ending()}<HandInPanel work={own} isOnPlatform={!!platform} />{/snippet}
    </Questions>
  {:else if assignment}
    <div class="start">
      <p>
        This homework has {counted(countOf(assignment), 'question')}.
        {rulesInWords(bank.questionsFor(assignment, ''), assignment.hasHints)}
        You can stop, and go on later in this browser.
      </p>
      <label for="student-name">Your name, as your teacher knows it</label>
      <div class="row">
        <input
          id="student-name"
          autocomplete="name"
          bind:value={typed}
          onkeydown={({ key }) => key === 'Enter' && begin(typed)}
        />
        <button class="button primary" onclick={() => begin(typed)}>Start</button>
      </div>
      {#if nameRefusal}<p role="alert">{nameRefusal}</p>{/if}
      <div class="row">
        {#each names as name (name)}<button class="button" onclick={() => begin(name)}>
            Go on as {name}
          </button>{/each}
      </div>
      {#if !platform}<ResumeFromFile {assignment} {bank} onname={begin} />{/if}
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
