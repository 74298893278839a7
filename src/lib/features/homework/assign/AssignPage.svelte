<!-- The page `assign/`, where a teacher chooses an assignment's questions, tries it and shares it. -->
<script lang="ts">
  import { flushSync, onMount, untrack } from 'svelte';
  import { getCourse } from '../../course/course.svelte';
  import Paper from '../../paper/Paper.svelte';
  import { unlessRefused } from '../../../base/input-error';
  import { keysOf } from '../../../stage/link';
  import { range } from '../../../base/numbers';
  import { counted } from '../../../trace/numbers';
  import {
    questionCountOf,
    fragmentOf,
    LIMITS,
    readAssignment,
    titleOf,
    type Assignment,
  } from '../assignment/assignment';
  import AssignmentList from '../teacher/AssignmentList.svelte';
  import { Preparation } from '../assignment/preparation.svelte';
  import PreparationStatus from '../assignment/PreparationStatus.svelte';
  import { problemFrom, type QuestionBank } from '../assignment/question-bank';
  import ShareAssignment from './ShareAssignment.svelte';
  import { loadAssignments } from '../teacher/stored-assignments';
  import Questions from '../student/Questions.svelte';
  import { rulesInWords } from '../assignment/rules';
  import { AssignmentForm } from './assignment-form.svelte';
  import { HomeworkAttempt } from '../student/homework-attempt.svelte';

  const { bank }: { bank: QuestionBank } = $props();

  const { router, runner } = getCourse();
  const preparation = new Preparation(runner.run);
  const form = new AssignmentForm(untrack(() => bank));
  const { assignment, teacherKey, notice, isValid, isTitleTooLong } = $derived(form);
  const offered = $derived(bank.kindsFor(assignment));
  const lessons = $derived([...new Set(offered.map(({ lesson }) => lesson))]);
  let sheetToPrint = $state<'questions' | 'key'>('questions');
  let timer: ReturnType<typeof setTimeout> | undefined;
  let isMounted = $state(false);

  const count = $derived(questionCountOf(assignment));
  /** The title changes no question, so typing it leaves the preview alone. */
  const untitledFragment = $derived(isValid ? fragmentOf({ ...assignment, title: '' }) : '');
  const preview = $derived.by(() => {
    if (!untitledFragment || preparation.isPending) return undefined;
    const previewed = readAssignment(untitledFragment);
    return new HomeworkAttempt(previewed, 'Preview', bank.questionsFor(previewed, ''));
  });

  /** The address never holds the teacher's key, as an address is easily passed on. */
  const writeAddress = () =>
    router.replace(router.href('assign', isValid ? fragmentOf(assignment) : ''));
  function change(changed: Partial<Assignment>, options?: { withNewNumbers: boolean }) {
    form.change(changed, options);
    writeAddress();
  }
  async function open(fragment = location.hash.slice(1)) {
    await loadAssignments();
    if (!isMounted) return;
    const from = keysOf(fragment).get('from');
    const start = await preparation.perform(async (run, monitor) => {
      const offer = from === null ? {} : await problemFrom(from, run, monitor);
      await bank.prepare(offer, run, monitor);
      await bank.prepare(unlessRefused(() => readAssignment(fragment)) ?? {}, run, monitor);
      return offer;
    });
    if (!start) return;
    form.open(fragment, start);
    // The site's router is not ready until after the page has mounted.
    timer = setTimeout(writeAddress);
  }
  onMount(() => {
    isMounted = true;
    open();
    return () => {
      isMounted = false;
      clearTimeout(timer);
      preparation.cancel();
    };
  });

  const countOfKind = (id: string) => assignment.kinds.find(([kind]) => kind === id)?.[1] ?? 0;
  function setCount(changedId: string, newCount: number) {
    const kinds = offered.map(({ id }): [string, number] => [
      id,
      id === changedId ? newCount : countOfKind(id),
    ]);
    change({ kinds: kinds.filter(([, kindCount]) => kindCount > 0) });
  }
  function onbeforeprint() {
    if (isValid) form.markAsShared();
  }
  function ondelete(isCurrent: boolean) {
    if (isCurrent) open('');
  }
  function printSheet(sheet: typeof sheetToPrint) {
    flushSync(() => (sheetToPrint = sheet));
    print();
  }
</script>

<svelte:head><title>Set homework · Chalktrace</title></svelte:head>
<svelte:window
  onhashchange={() => open()}
  {onbeforeprint}
  onafterprint={() => (sheetToPrint = 'questions')}
/>

{#if preparation.isPending}
  <div class="waiting">
    <h1 class="page-title">Set homework</h1>
    <PreparationStatus {preparation} onretry={open} />
  </div>
{/if}
<article hidden={preparation.isPending}>
  <!-- Until the link is read, a choice would be lost. -->
  <fieldset class="choices" disabled={!teacherKey}>
    <div class="head">
      <h1 class="page-title">Set homework</h1>
      <button class="button small" onclick={() => open('')}>New assignment</button>
    </div>
    {#if notice}<p class="remark" role="alert">{notice}</p>{/if}
    <label class="title">
      Title <input
        placeholder="Homework"
        bind:value={() => assignment.title, (title) => change({ title })}
      />
    </label>
    <p class="small">How many questions of each kind?</p>
    <div class="lessons">
      {#each lessons as lesson (lesson.id)}
        <fieldset>
          <legend>{lesson.title}</legend>
          {#each offered.filter((kind) => kind.lesson === lesson) as { id, title, most } (id)}
            <label>
              <select bind:value={() => countOfKind(id), (newCount) => setCount(id, newCount)}>
                {#each range(0, Math.max(most, countOfKind(id))) as choice (choice)}<option
                    value={choice}
                  >
                    {choice || '–'}
                  </option>{/each}
              </select>
              {title}
            </label>
          {/each}
        </fieldset>
      {/each}
    </div>
    <label>
      <input
        type="checkbox"
        bind:checked={() => assignment.hasHints, (hasHints) => change({ hasHints })}
      /> Allow hints
    </label>
    <label>
      <input
        type="checkbox"
        bind:checked={() => assignment.isPersonal, (isPersonal) => change({ isPersonal })}
      /> Give each student their own numbers
    </label>
    {#if preview}<p class="small">{rulesInWords(preview.questions, assignment.hasHints)}</p>{/if}
    {#if isTitleTooLong}
      <p class="remark" role="alert">The title is over the limit of {LIMITS.title} characters.</p>
    {:else if form.isCrowded}
      <p class="remark" role="alert">
        Among that many questions on this problem, one would show another’s answer. Choose fewer.
      </p>
    {:else if isValid && teacherKey}
      <ShareAssignment
        {bank}
        {assignment}
        {teacherKey}
        onprint={printSheet}
        onshare={() => form.markAsShared()}
      />
    {:else if teacherKey}
      <p class="remark" role="alert">
        {count
          ? `That is ${count} questions, over the limit of ${LIMITS.questions}.`
          : 'Choose at least one question.'}
      </p>
    {/if}
    {#if teacherKey}
      <AssignmentList current={assignment} {ondelete} />
    {/if}
  </fieldset>
  {#if preview}
    <div class="preview">
      <div class="head">
        <h2>Try it: {counted(count, 'question')}</h2>
        <button class="button small" onclick={() => change({}, { withNewNumbers: true })}>
          Other numbers
        </button>
      </div>
      <Questions attempt={preview} />
      <p class="small">
        Answers are marked in a browser, which can also work them out. That suits homework, and not
        exams. Once you have taken its link, any change makes another assignment, with new numbers.
      </p>
    </div>
  {/if}
</article>
{#if preview}
  <div class="paper" inert>
    <Paper
      title={titleOf(assignment)}
      exercises={preview.questions.map((question) => ({
        ...question,
        Figure: question.kind.set.Figure,
      }))}
      sheets={[sheetToPrint]}
    />
  </div>
{/if}

<style>
  .waiting {
    display: grid;
    gap: 8px;
    max-width: 860px;
    margin: auto;
  }
  article:not([hidden]) {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 480px), 1fr));
    gap: 20px 32px;
    max-width: 1300px;
    margin: auto;
  }
  .choices,
  .preview {
    display: grid;
    gap: 8px;
    align-content: start;
    min-width: 0;
  }
  h1 {
    flex: 1;
    font-size: 1.75rem;
  }
  label,
  .head {
    display: flex;
    gap: 8px;
    align-items: center;
  }
  .title {
    font-weight: 600;
  }
  .title input {
    flex: 1;
    font-weight: 400;
  }
  .lessons {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(220px, 1fr));
    gap: 8px;
  }
  fieldset {
    display: grid;
    gap: 3px;
    margin: 0;
    padding: 0;
    border: 0;
  }
  legend {
    padding: 0 0 4px;
    font-weight: 600;
  }
  h2 {
    flex: 1;
    font: 600 20px/2 var(--serif);
  }
  .small {
    color: var(--muted);
    font-size: 14px;
  }
  .remark {
    padding: 6px 10px;
    border-radius: 8px;
    background: var(--highlight-wash);
  }
  @media screen {
    .paper {
      display: none;
    }
  }
  @media print {
    article:not([hidden]) {
      display: none;
    }
  }
</style>
