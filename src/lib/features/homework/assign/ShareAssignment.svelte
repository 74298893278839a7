<!-- Shares an assignment as a link, a snippet, a package or a worksheet, and gives the teacher its key. -->
<script lang="ts">
  import { getCourse } from '../../course/course.svelte';
  import { frameOf, warningFor, withSetting } from '../../export/embed/snippets';
  import { InputError } from '../../../base/input-error';
  import { FAILURE_MESSAGES } from '../../../base/storage';
  import CopyNotice from '../../../ui/CopyNotice.svelte';
  import { saveFile, slugOf } from '../../../ui/save-file';
  import { fragmentOf, titleOf, type Assignment } from '../assignment/assignment';
  import type { QuestionBank } from '../assignment/question-bank';
  import { failureOfKey } from '../teacher/stored-assignments';

  interface Props {
    bank: QuestionBank;
    assignment: Assignment;
    teacherKey: string;
    onprint(sheet: 'questions' | 'key'): void;
    /** Called when the teacher uses any of the ways to share the assignment. */
    onshare(): void;
  }
  const { bank, assignment, teacherKey, onprint, onshare }: Props = $props();

  const FRAME_HEIGHT = 680;
  const course = getCourse();
  const fragment = $derived(fragmentOf(assignment));
  const addressOf = (page: string, extraParams = '') =>
    course.address(page, new URLSearchParams(fragment + extraParams));
  const singleFileUrl = $derived(course.copies.page?.());
  const keyFailure = $derived(failureOfKey(assignment));
  let packageError = $state<string>();
  let notice: CopyNotice;

  async function savePackage() {
    try {
      const [{ scormPackage }, page] = await Promise.all([
        import('../../export/embed/scorm-package'),
        course.copies.singleFile(),
      ]);
      const withRuns = withSetting(page, 'run', bank.packedRunsFor(assignment));
      const zip = scormPackage({
        id: 'homework',
        title: titleOf(assignment),
        html: withSetting(withRuns, 'start', `page=homework&${fragment}`),
      });
      saveFile(
        `${slugOf(titleOf(assignment))}-scorm.zip`,
        new Blob([zip.slice()], { type: 'application/zip' }),
      );
      packageError = undefined;
    } catch (error) {
      packageError =
        error instanceof InputError
          ? error.message
          : 'The package could not be made. Check the connection, and try again.';
    }
  }
  /** Focusing the link's field counts as sharing, as the link may be copied from there by hand. */
  function reportSharing({ type, target }: Event) {
    const controls = type === 'click' ? 'a, button' : 'input';
    if (target instanceof Element && target.closest(controls)) onshare();
  }
</script>

<div class="ways" onclickcapture={reportSharing} onfocusincapture={reportSharing}>
  <h2>For your students</h2>
  {#if warningFor(addressOf('homework'))}
    <p class="warning">
      Students cannot open this link, as the course is on this computer alone. Publish it first, or
      give out the package or the worksheet.
    </p>
  {/if}
  <div class="row">
    <input
      readonly
      aria-label="The students’ link"
      value={addressOf('homework')}
      onfocus={({ currentTarget }) => currentTarget.select()}
    />
    <button class="button primary" onclick={() => notice.copy(addressOf('homework'), 'Link')}>
      Copy the link
    </button>
    <CopyNotice bind:this={notice} isAbove />
  </div>
  <div class="row">
    {#if singleFileUrl}
      <button
        class="button"
        onclick={() =>
          notice.copy(
            frameOf(
              `${singleFileUrl}#page=homework&${fragment}`,
              titleOf(assignment),
              FRAME_HEIGHT,
            ),
            'Snippet',
          )}
      >
        Copy an embed snippet
      </button>
    {/if}
    <button class="button" onclick={savePackage}>SCORM package</button>
    <button class="button" onclick={() => onprint('questions')}>Print the worksheet</button>
  </div>
  {#if packageError}<p role="alert">{packageError}</p>{/if}
  <h2>For you alone</h2>
  <div class="row">
    <a class="button" href={course.router.href('results', fragment)}>See the results</a>
    <button class="button" onclick={() => onprint('key')}>Print the key</button>
    <button
      class="button"
      onclick={() => notice.copy(addressOf('assign', `&key=${teacherKey}`), 'Teacher’s link')}
    >
      Copy the teacher’s link
    </button>
  </div>
  <p>
    Only this browser and the teacher’s link open the key. {assignment.isPersonal
      ? 'On paper, everyone has the same numbers.'
      : ''}
  </p>
  {#if keyFailure}
    <p role="alert">
      <strong>This assignment’s key is not saved.</strong>
      {FAILURE_MESSAGES[keyFailure]} Copy the teacher’s link, and keep it somewhere safe.
    </p>
  {/if}
</div>

<style>
  .ways {
    display: contents;
  }
  h2 {
    margin-top: 6px;
    font: 600 18px var(--serif);
  }
  .row {
    position: relative;
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
  }
  input {
    flex: 1 1 120px;
    font: 13px var(--mono);
  }
  p {
    color: var(--muted);
    font-size: 14px;
  }
  .warning {
    padding: 4px 10px;
    border-radius: 8px;
    background: var(--highlight-wash);
    color: var(--ink);
  }
  [role='alert'] {
    color: var(--bad);
  }
</style>
