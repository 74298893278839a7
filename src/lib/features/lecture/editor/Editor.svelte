<!-- A lecture's Markdown beside its preview. -->
<script lang="ts">
  import { ownSaveWarning } from '../../../ui/presence';
  import { tick, untrack } from 'svelte';
  import { getCourse } from '../../course/course.svelte';
  import { FAILURE_MESSAGES } from '../../../base/storage';
  import { InputError } from '../../../base/input-error';
  import { sum } from '../../../base/numbers';
  import Icon from '../../../ui/Icon.svelte';
  import Menu from '../../../ui/Menu.svelte';
  import { saveFile, slugOf } from '../../../ui/save-file';
  import { lectureFile } from '../file';
  import { withSwapped } from '../format';
  import { clashesAmong } from '../markdown/pictures';
  import { byLine } from '../markdown/problem';
  import type { OpenLecture } from '../open-lecture.svelte';
  import type { RenderedLecture } from '../renderer';
  import type { LectureScenes } from '../lecture-scenes.svelte';
  import { tooLongRemark } from '../slide/too-long';
  import type { LinkChecks } from './link-checks.svelte';
  import { readFiles } from './open-files';
  import OpenMenu from './OpenMenu.svelte';
  import Preview from './Preview.svelte';
  import ProblemList from './ProblemList.svelte';

  interface Props {
    openLecture: OpenLecture;
    lecture: RenderedLecture;
    scenes: LectureScenes;
    checks: LinkChecks;
    /** False until the address has been read, as anything typed before would be lost. */
    isReady: boolean;
    onpresent(from: number): void;
    onprint(): void;
    onnew(): void;
  }
  const { openLecture, lecture, scenes, checks, isReady, onpresent, onprint, onnew }: Props =
    $props();

  const { copies } = getCourse();
  const { slides } = $derived(lecture);
  const fileName = $derived(slugOf(lecture.title || 'lecture'));
  const isTooLong = $state<boolean[]>([]);
  let field: HTMLTextAreaElement;
  let errorMessage = $state<string>();

  const problems = $derived(
    byLine([
      ...lecture.problems,
      ...clashesAmong(lecture.pictures, openLecture.pictures),
      ...checks.problemsOn(slides),
      ...slides.filter((_, at) => isTooLong[at]).map(tooLongRemark),
    ]),
  );
  /** The links as one string, so that typing elsewhere does not start the checks again. */
  const links = $derived(
    JSON.stringify(
      slides.map(({ stage, phrases }) => [
        stage?.scene,
        stage?.keys,
        phrases.map((phrase) => phrase.keys),
      ]),
    ),
  );
  $effect(() => {
    void links;
    return untrack(() => checks.start(slides));
  });

  // A slide that another tab adds must not move the caret.
  $effect.pre(() => {
    const { markdown } = openLecture;
    if (!field?.value || field.value === markdown || !markdown.startsWith(field.value.trimEnd()))
      return;
    const { selectionStart, selectionEnd } = field;
    tick().then(() => field?.setSelectionRange(selectionStart, selectionEnd));
  });

  function goToLine(line: number) {
    const lines = openLecture.markdown.split('\n');
    const start = sum(lines.slice(0, line - 1).map((text) => text.length + 1));
    field.setSelectionRange(start, start);
    field.focus();
    field.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
  }
  function write(markdown: string) {
    // A browser may put the text from before a reload back into the field.
    if (!isReady) return;
    errorMessage = undefined;
    openLecture.write(markdown);
  }
  async function showingErrors(action: () => Promise<void>) {
    errorMessage = undefined;
    try {
      await action();
    } catch (error) {
      errorMessage =
        error instanceof InputError
          ? error.message
          : 'The file could not be made. Check the connection, and try again.';
    }
  }

  const openFiles = (files: File[]) =>
    showingErrors(async () => {
      if (files.length === 0) return;
      const { markdown, pictures } = await readFiles(files);
      await openLecture.drafts.load();
      if (markdown !== undefined) return openLecture.openFile({ markdown, pictures });
      openLecture.addPictures(pictures);
      const isUsed = (name: string) =>
        [name, encodeURI(name)].some((form) => openLecture.markdown.includes(form));
      const unusedNames = Object.keys(pictures).filter((name) => !isUsed(name));
      if (unusedNames.length > 0) insertLines(unusedNames.map((name) => `![](<${name}>)`));
    });
  /** Inserts lines after the one that the caret is on. */
  function insertLines(lines: string[]) {
    const { markdown } = openLecture;
    const lineEnd = `${markdown}\n`.indexOf('\n', field.selectionEnd);
    write(`${markdown.slice(0, lineEnd)}\n\n${lines.join('\n')}${markdown.slice(lineEnd)}`);
  }
  const saveMarkdown = () =>
    saveFile(`${fileName}.md`, new Blob([openLecture.markdown], { type: 'text/markdown' }));
  const saveHtml = () =>
    showingErrors(async () => {
      const source = { markdown: openLecture.markdown, pictures: openLecture.pictures };
      const name = `${fileName}.html`;
      const runs = await checks.runsOf(slides);
      const html = lectureFile(await copies.singleFile(), source, runs);
      saveFile(name, new Blob([html], { type: 'text/html' }));
    });
  function present() {
    if (slides.length > 0) onpresent(0);
  }
  function ondragover(event: DragEvent) {
    if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
  }
  function ondrop(event: DragEvent) {
    if (!event.dataTransfer?.files[0]) return;
    event.preventDefault();
    openFiles([...event.dataTransfer.files]);
  }
</script>

<!-- svelte-ignore a11y_no_static_element_interactions (a file may be dropped anywhere on it) -->
<div class="editor" data-checked={isReady && checks.isDoneWith(slides)} {ondrop} {ondragover}>
  <div class="bar">
    <h1 class="page-title">Your lecture</h1>
    <OpenMenu {openLecture} onfiles={openFiles} {onnew} />
    <Menu label="Save">
      {#snippet face()}Save<Icon name="down" />{/snippet}
      <button onclick={saveMarkdown}>Markdown <small>to change later</small></button>
      <button onclick={saveHtml}>One HTML file <small>presents offline</small></button>
      <button onclick={onprint}>Print a handout</button>
    </Menu>
    <button class="button primary" aria-disabled={slides.length === 0} onclick={present}>
      <Icon name="play" />Present
    </button>
  </div>
  <div class="writing">
    <textarea
      aria-label="The lecture’s Markdown"
      translate="no"
      autocomplete="off"
      readonly={!isReady}
      bind:value={() => openLecture.markdown, write}
      bind:this={field}></textarea>
    {#if openLecture.failure}
      <p class="unsaved" role="alert" data-unsaved {@attach ownSaveWarning.mark}>
        <strong>This draft is not saved.</strong>
        {FAILURE_MESSAGES[openLecture.failure]} It is kept while this tab stays open. Save it as a file.
      </p>
    {/if}
    <ProblemList message={errorMessage ?? lecture.refusal} {problems} ongotoline={goToLine} />
    <p class="help">
      <code>---</code> ends a slide, <code>Note:</code> starts its notes, and <code>$…$</code> is
      maths. For a stage, choose <strong>Add to my lecture</strong> from its Share menu.
    </p>
  </div>
  <Preview
    {slides}
    {scenes}
    {onpresent}
    ongotoline={goToLine}
    onfit={(at, isOver) => (isTooLong[at] = isOver)}
    onswap={(at) => write(withSwapped(openLecture.markdown, slides[at], slides[at + 1]))}
  />
</div>

<style>
  .editor {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr) minmax(0, 1fr);
    gap: 8px 20px;
    height: calc(100svh - var(--header-height) - 8px);
  }
  .bar {
    position: relative;
    display: flex;
    grid-column: 1 / -1;
    gap: 4px;
    align-items: center;
  }
  h1 {
    flex: 1;
    margin: 0;
    font-size: clamp(1.1rem, 4vw, 1.75rem);
  }
  .writing {
    display: flex;
    flex-direction: column;
    gap: 6px;
  }
  textarea {
    flex: 1;
    padding: 10px;
    font: 14px/1.5 var(--mono);
    resize: none;
  }
  .unsaved {
    padding: 6px 10px;
    border: 1px solid var(--bad);
    border-radius: 8px;
    background: var(--bad-wash);
  }
  .help {
    color: var(--muted);
    font-size: 14px;
  }
  @media (width < 760px) {
    .editor {
      grid-template: auto 60svh auto / minmax(0, 1fr);
      height: auto;
    }
    textarea {
      font-size: 16px;
    }
  }
  @media print {
    .editor {
      display: none;
    }
  }
</style>
