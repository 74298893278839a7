<!-- The page `results/`, which reads hand-ins and shows the class's marks and mistakes. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { getCourse } from '../../course/course.svelte';
  import { keysOf } from '../../../stage/link';
  import { grouped } from '../../../base/numbers';
  import { counted } from '../../../trace/numbers';
  import { InputError, unlessRefused } from '../../../base/input-error';
  import { saveFile, slugOf } from '../../../ui/save-file';
  import ImportSummary from './ImportSummary.svelte';
  import { addResults } from './add-results';
  import {
    identityOf,
    fragmentOf,
    readAssignment,
    titleOf,
    type Assignment,
  } from '../assignment/assignment';
  import AssignmentList from '../teacher/AssignmentList.svelte';
  import { Preparation } from '../assignment/preparation.svelte';
  import PreparationStatus from '../assignment/PreparationStatus.svelte';
  import type { QuestionBank } from '../assignment/question-bank';
  import ClassMistakes from './ClassMistakes.svelte';
  import { csvOf } from './csv';
  import type { ResultEntry } from '../teacher/result-entry';
  import { entriesFromFile, entriesFromText } from './read-entries';
  import {
    deleteResults,
    parseResults,
    loadAssignments,
    storeKeyIfValid,
    resultsTextOf,
  } from '../teacher/stored-assignments';
  import MarksTable from './MarksTable.svelte';
  import MistakeWall from './MistakeWall.svelte';
  import { resultsOf, type ClassMistake } from './results';

  const { bank }: { bank: QuestionBank } = $props();

  const { router, runner } = getCourse();
  const preparation = new Preparation(runner.run);
  /** The assignment being marked. The address names it, or else the first hand-ins do. */
  let assignment = $state.raw<Assignment>();
  /** The entries that were read before any of them named an assignment. */
  let unassignedEntries = $state.raw<ResultEntry[]>([]);
  let pastedText = $state('');
  let refusal = $state<string>();
  let duplicateCount = $state(0);
  let isReading = $state(false);
  let isLoaded = $state(false);
  let presentedMistake = $state.raw<ClassMistake>();
  let picker: HTMLInputElement;

  const storedText = $derived(assignment && resultsTextOf(assignment));
  const entries = $derived(assignment ? parseResults(storedText) : unassignedEntries);
  /** Only the assignment that is being marked has its program run, whatever the hand-ins hold. */
  const problem = $derived(entries.length > 0 ? assignment?.problem : undefined);
  let preparedProblem = $state<string>();
  const isPrepared = $derived(!problem || problem === preparedProblem);
  const results = $derived(
    resultsOf(isPrepared ? entries : [], bank, assignment && identityOf(assignment)),
  );
  const { students, mistakes } = $derived(results);

  async function prepare() {
    const wanted = problem;
    if (await preparation.prepare(bank, { problem: wanted })) preparedProblem = wanted;
  }
  $effect(() => {
    void problem;
    untrack(prepare);
    return () => preparation.cancel();
  });
  function showAssignment(chosen?: Assignment) {
    assignment = chosen;
    router.replace(router.href('results', chosen && fragmentOf(chosen)));
  }
  async function addEntries(newEntries: ResultEntry[], { isFromFiles }: { isFromFiles: boolean }) {
    await loadAssignments();
    const pendingEntries = [...unassignedEntries, ...newEntries];
    refusal = undefined;
    try {
      const added = addResults({ entries: pendingEntries, current: assignment, isFromFiles }, bank);
      duplicateCount = added.duplicateCount;
      unassignedEntries = added.assignment ? [] : pendingEntries;
      showAssignment(added.assignment);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      refusal = error.message;
    }
  }
  async function addFiles(files?: FileList | null) {
    isReading = true;
    const entriesByFile = await Promise.all(Array.from(files ?? [], entriesFromFile));
    await addEntries(entriesByFile.flat(), { isFromFiles: true });
    isReading = false;
    if (picker) picker.value = '';
  }
  function addText(text: string) {
    if (text.trim()) addEntries(entriesFromText(text), { isFromFiles: false });
    pastedText = '';
  }
  function clear() {
    if (assignment) {
      if (!confirm(`Delete the results of “${titleOf(assignment)}” from this browser?`)) return;
      deleteResults(assignment);
    }
    unassignedEntries = [];
    duplicateCount = 0;
    refusal = undefined;
  }
  function ondragover(event: DragEvent) {
    if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
  }
  function ondrop(event: DragEvent) {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    addFiles(event.dataTransfer.files);
  }
  function onpaste(event: ClipboardEvent) {
    event.preventDefault();
    addText(event.clipboardData?.getData('text') ?? '');
  }
  async function readAddress() {
    const fragment = location.hash.slice(1);
    unassignedEntries = [];
    duplicateCount = 0;
    refusal = undefined;
    // With no assignment named, the hand-ins say which it is.
    assignment = unlessRefused(() => readAssignment(fragment));
    await loadAssignments();
    if (assignment) storeKeyIfValid(assignment.id, keysOf(fragment).get('key'));
    isLoaded = true;
  }
  onMount(readAddress);
  function present(mistake: ClassMistake) {
    router.remember();
    presentedMistake = mistake;
  }
  function markAnother() {
    router.remember();
    showAssignment();
    readAddress();
  }
  function ondelete(isCurrent: boolean) {
    if (isCurrent) showAssignment();
  }
</script>

<svelte:head><title>Results · Chalktrace</title></svelte:head>
<svelte:window
  {ondrop}
  {ondragover}
  onhashchange={readAddress}
  onpopstate={() => (presentedMistake = undefined)}
/>

{#if presentedMistake}<MistakeWall
    mistake={presentedMistake}
    studentCount={students.length}
    onclose={() => (presentedMistake = undefined)}
  />{/if}
<article hidden={!!presentedMistake} aria-busy={isReading || !isLoaded || !!preparation.activity}>
  <div class="head">
    <h1 class="page-title">{assignment ? titleOf(assignment) : 'Results'}</h1>
    {#if assignment && students.length > 0}
      {const title = $derived(titleOf(assignment))}
      <p role="status" data-students={students.length}>{counted(students.length, 'student')}</p>
      <button
        class="button"
        onclick={() =>
          saveFile(
            `${slugOf(title)}-results.csv`,
            new Blob([csvOf(students)], { type: 'text/csv' }),
          )}
      >
        Export CSV
      </button>
    {/if}
    {#if entries.length > 0}<button class="button quiet" onclick={clear}>Clear</button>{/if}
    {#if assignment}
      <button class="button quiet" onclick={markAnother}>Mark another</button>
    {/if}
  </div>
  <div class={['intake', { empty: entries.length === 0 }]}>
    <p>Drop the hand-ins here, or your platform’s zip of them.</p>
    <button class={['button', { primary: entries.length === 0 }]} onclick={() => picker.click()}>
      Choose files…
    </button>
    <textarea
      aria-label="Codes"
      placeholder="Or paste a column of codes"
      rows="1"
      wrap="off"
      bind:value={pastedText}
      {onpaste}></textarea>
    {#if pastedText.trim()}<button class="button" onclick={() => addText(pastedText)}>
        Read the codes
      </button>{/if}
    <input type="file" multiple hidden bind:this={picker} onchange={() => addFiles(picker.files)} />
  </div>
  {#if duplicateCount > 0}
    <p class="small" role="status">
      Rows and files that duplicate ones already here, and were not added again: {grouped(
        duplicateCount,
      )}
    </p>
  {/if}
  <PreparationStatus {preparation} onretry={prepare} />
  <ImportSummary {results} {refusal} />
  {#if assignment && students.length > 0}
    <div class="findings">
      <section>
        <h2>What the class got wrong</h2>
        <ClassMistakes {assignment} {mistakes} studentCount={students.length} onpresent={present} />
      </section>
      <section>
        <h2>Each student</h2>
        <MarksTable {students} />
      </section>
    </div>
  {/if}
  {#if isLoaded}
    <AssignmentList current={assignment} {ondelete} />
  {/if}
  <p class="small">
    Every answer is marked again here. Results stay in this browser until you delete them, and
    nothing is sent. A student can still edit a hand-in or start afresh, so this suits homework and
    not exams.
    <a href={router.href('assign')}>Set homework</a>
  </p>
</article>

<style>
  article:not([hidden]) {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 12px;
    max-width: 1300px;
    margin: auto;
    overflow-wrap: break-word;
  }
  .head,
  .intake {
    display: flex;
    flex-wrap: wrap;
    gap: 8px 12px;
    align-items: center;
  }
  h1 {
    flex: 1 1 auto;
    min-width: 0;
    font-size: 1.75rem;
  }
  h2 {
    margin-bottom: 6px;
    font: 600 19px var(--serif);
  }
  .intake {
    justify-content: center;
    padding: 8px 12px;
    border: 1.5px dashed var(--edge);
    border-radius: 12px;
  }
  .empty {
    flex-direction: column;
    padding-block: 12svh;
    font-size: 17px;
  }
  textarea {
    width: min(100%, 260px);
    padding-block: 6px;
    overflow: hidden;
    resize: none;
  }
  .findings {
    display: flex;
    flex-wrap: wrap;
    gap: 16px 28px;
  }
  section {
    flex: 1 1 290px;
    min-width: 0;
  }
  section + section {
    flex: 10 1 520px;
  }
  .small {
    color: var(--muted);
    font-size: 14px;
  }
</style>
