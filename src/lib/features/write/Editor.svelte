<!-- The Markdown of an editorial or a lecture, beside its preview. -->
<script lang="ts">
  import { ownSaveWarning } from '../../ui/presence';
  import { tick, untrack } from 'svelte';
  import { getCourse } from '../course/course.svelte';
  import { FAILURE_MESSAGES } from '../../base/storage';
  import { InputError } from '../../base/input-error';
  import { sum } from '../../base/numbers';
  import Icon from '../../ui/Icon.svelte';
  import Menu from '../../ui/Menu.svelte';
  import { saveFile, slugOf } from '../../ui/save-file';
  import { lectureFile } from '../lecture/file';
  import { withSwapped } from '../lecture/format';
  import { clashesAmong } from '../markdown/pictures';
  import { byLine } from '../markdown/problem';
  import type { OpenDocument } from './open-document.svelte';
  import type { RenderedLecture } from '../lecture/renderer';
  import type { LectureScenes } from '../lecture/lecture-scenes.svelte';
  import { tooLongRemark } from '../lecture/slide/too-long';
  import type { LinkChecks } from './link-checks.svelte';
  import { readFiles } from './open-files';
  import OpenMenu from './OpenMenu.svelte';
  import type { OpenEditorial } from './open-editorial.svelte';
  import PagePreview from './PagePreview.svelte';
  import SlidesPreview from './SlidesPreview.svelte';
  import type { DocumentSource } from '../markdown/source';
  import ProblemList from './ProblemList.svelte';

  interface Props {
    openDocument: OpenDocument;
    openEditorial: OpenEditorial;
    lecture: RenderedLecture;
    scenes: LectureScenes;
    checks: LinkChecks;
    /** False until the address has been read, as anything typed before would be lost. */
    isReady: boolean;
    onpresent(from: number): void;
    onprint(): void;
    onnew(starter?: DocumentSource): void;
  }
  const {
    openDocument,
    openEditorial,
    lecture,
    scenes,
    checks,
    isReady,
    onpresent,
    onprint,
    onnew,
  }: Props = $props();

  const { copies } = getCourse();
  const { slides } = $derived(lecture);
  const { page, proofreader } = $derived(openEditorial);
  const fileName = $derived(slugOf(page?.title ?? (lecture.title || 'lecture')));
  const isTooLong = $state<boolean[]>([]);
  let field: HTMLTextAreaElement;
  let errorMessage = $state<string>();

  const problems = $derived(
    page
      ? openEditorial.problems
      : byLine([
          ...lecture.problems,
          ...clashesAmong(lecture.pictures, openDocument.pictures),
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
    return untrack(() => checks.start(page ? [] : slides));
  });

  // A slide that another tab adds must not move the caret.
  $effect.pre(() => {
    const { markdown } = openDocument;
    if (!field?.value || field.value === markdown || !markdown.startsWith(field.value.trimEnd()))
      return;
    const { selectionStart, selectionEnd } = field;
    tick().then(() => field?.setSelectionRange(selectionStart, selectionEnd));
  });

  function goToLine(line: number) {
    const lines = openDocument.markdown.split('\n');
    const start = sum(lines.slice(0, line - 1).map((text) => text.length + 1));
    field.setSelectionRange(start, start);
    field.focus();
    field.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
  }
  function write(markdown: string) {
    // A browser may put the text from before a reload back into the field.
    if (!isReady) return;
    errorMessage = undefined;
    openDocument.write(markdown);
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
      const { markdown, ...beside } = await readFiles(files);
      await openDocument.drafts.load();
      if (markdown !== undefined) return openDocument.openFile({ markdown, ...beside });
      openDocument.addFiles(beside);
      const isUsed = (name: string) =>
        [name, encodeURI(name)].some((form) => openDocument.markdown.includes(form));
      const unusedNames = Object.keys(beside.pictures).filter((name) => !isUsed(name));
      if (unusedNames.length > 0) insertLines(unusedNames.map((name) => `![](<${name}>)`));
    });
  /** Inserts lines after the one that the caret is on. */
  function insertLines(lines: string[]) {
    const { markdown } = openDocument;
    const lineEnd = `${markdown}\n`.indexOf('\n', field.selectionEnd);
    write(`${markdown.slice(0, lineEnd)}\n\n${lines.join('\n')}${markdown.slice(lineEnd)}`);
  }
  /** The selected words become the phrase, or move to this moment if they are one already. */
  function insertPhrase(keys: string) {
    const { selectionStart, selectionEnd, value } = field;
    const selected = value.slice(selectionStart, selectionEnd);
    const start = selectionStart + selected.length - selected.trimStart().length;
    const words = selected.trim().replace(/^\[(.*)\]\(#.*\)$/s, '$1') || 'this moment';
    field.focus();
    field.setSelectionRange(start, start + selected.trim().length);
    // Only this way of changing a field's text can be undone with Ctrl-Z.
    document.execCommand('insertText', false, `[${words}](#${keys})`);
    field.setSelectionRange(start + 1, start + 1 + words.length);
  }
  export function showError(message: string) {
    errorMessage = message;
  }
  const saveMarkdown = () =>
    saveFile(`${fileName}.md`, new Blob([openDocument.markdown], { type: 'text/markdown' }));
  async function lectureHtml(): Promise<string> {
    const { source } = openDocument;
    const runs = await checks.runsOf(slides);
    return lectureFile(await copies.singleFile(), source, runs);
  }
  const saveHtml = () =>
    showingErrors(async () => {
      const name = `${fileName}.html`;
      const html = await (page ? openEditorial.html() : lectureHtml());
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
<div
  class="editor"
  data-checked={isReady && (page ? openEditorial.isChecked : checks.isDoneWith(slides))}
  {ondrop}
  {ondragover}
>
  <div class="bar">
    <h1 class="page-title">{page ? 'Your editorial' : 'Your lecture'}</h1>
    <OpenMenu {openDocument} onfiles={openFiles} {onnew} />
    <Menu label="Save">
      {#snippet face()}Save<Icon name="down" />{/snippet}
      <button onclick={saveMarkdown}>Markdown <small>to change later</small></button>
      <button onclick={saveHtml}>
        One HTML file <small>{page ? 'plays offline' : 'presents offline'}</small>
      </button>
      <button onclick={onprint}>Print a handout</button>
    </Menu>
    <button class="button primary" aria-disabled={slides.length === 0} onclick={present}>
      <Icon name="play" />Present
    </button>
  </div>
  <div class="writing">
    <textarea
      aria-label={page ? 'The editorial’s Markdown' : 'The lecture’s Markdown'}
      translate="no"
      autocomplete="off"
      readonly={!isReady}
      bind:value={() => openDocument.markdown, write}
      bind:this={field}></textarea>
    {#if openDocument.failure}
      <p class="unsaved" role="alert" data-unsaved {@attach ownSaveWarning.mark}>
        <strong>This draft is not saved.</strong>
        {FAILURE_MESSAGES[openDocument.failure]} It is kept while this tab stays open. Save it as a file.
      </p>
    {/if}
    <ProblemList message={errorMessage ?? lecture.refusal} {problems} ongotoline={goToLine} />
    <p class="help">
      {#if page}
        A fence with <code>name=</code> is a program on the stage, and an <code>input</code> fence
        is its example. Select some words, step to a moment, and press
        <strong>Make a phrase</strong>.
      {:else}
        <code>---</code> ends a slide, <code>Note:</code> starts its notes, and <code>$…$</code> is
        maths. For a stage, choose <strong>Add to my lecture</strong> from its Share menu.
      {/if}
    </p>
  </div>
  {#if page}
    <PagePreview
      {page}
      scene={proofreader.scene}
      activity={proofreader.activity}
      onphrase={insertPhrase}
    />
  {:else}
    <SlidesPreview
      {slides}
      {scenes}
      {onpresent}
      ongotoline={goToLine}
      onfit={(at, isOver) => (isTooLong[at] = isOver)}
      onswap={(at) => write(withSwapped(openDocument.markdown, slides[at], slides[at + 1]))}
    />
  {/if}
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
