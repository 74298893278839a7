<!-- A lecture's Markdown beside its preview. -->
<script lang="ts">
  import { getCourse } from '../course/course.svelte';
  import { titleOf } from '../share/drafts';
  import { textOf } from '../stage/open-file';
  import { counted } from '../trace/numbers';
  import { preparationOf } from '../trace/recording';
  import { quote, Refusal } from '../trace/refusal';
  import Icon from '../ui/Icon.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import Menu from '../ui/Menu.svelte';
  import { saveFile, slugOf } from '../ui/save-file';
  import type { Cast } from './cast.svelte';
  import { lectureFile } from './file';
  import { joinSlides, refusalOf, type Slide } from './format';
  import type { Notebook } from './notebook.svelte';
  import { problemsIn } from './render';
  import Sheets from './Sheets.svelte';

  interface Props {
    notebook: Notebook;
    slides: Slide[];
    cast: Cast;
    onpresent(from: number): void;
    onnew(): void;
  }
  const { notebook, slides, cast, onpresent, onnew }: Props = $props();

  const { copies, lessons, router } = getCourse();
  let field: HTMLTextAreaElement;
  let picker: HTMLInputElement;
  let trouble = $state<string>();
  const problems = $derived(
    slides
      .flatMap((slide) => [...problemsIn(slide), ...cast.problemsOf(slide, slides)])
      .sort((one, other) => one.line - other.line),
  );
  const message = $derived(
    trouble ??
      refusalOf(notebook.markdown) ??
      (notebook.isKept ? undefined : 'This browser cannot keep the draft. Save it as a file.'),
  );

  function goToLine(line: number) {
    const lines = notebook.markdown.split('\n');
    const start = lines.slice(0, line - 1).join('\n').length + Number(line > 1);
    field.setSelectionRange(start, start);
    field.focus();
    field.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
  }
  function move(at: number, by: 1 | -1, button: HTMLElement) {
    if (!slides[at + by]) return;
    const sources = slides.map(({ source }) => source);
    notebook.write(joinSlides(sources.with(at, sources[at + by]).with(at + by, sources[at])));
    // The focus goes with the slide, so that another press moves it further.
    button
      .closest('ol')
      ?.children[at + by].querySelector<HTMLElement>(`[data-by="${by}"]`)
      ?.focus();
  }
  async function attempt(act: () => Promise<void>) {
    trouble = undefined;
    await act().catch(
      (error: unknown) =>
        (trouble =
          error instanceof Refusal
            ? error.message
            : 'The file could not be made. Check the connection, and try again.'),
    );
  }
  const open = (file?: File) =>
    attempt(async () => {
      if (!file) return;
      const markdown = await textOf(file);
      const refusal =
        markdown.includes('\0') || /^\s*<!doctype html/i.test(markdown)
          ? 'This is not Markdown.'
          : refusalOf(markdown);
      if (refusal) throw new Refusal(`${quote(file.name)}: ${refusal}`);
      notebook.show(markdown);
      notebook.write(markdown);
    });
  const saveMarkdown = () =>
    saveFile(
      `${slugOf(slides[0]?.title || 'lecture')}.md`,
      new Blob([notebook.markdown], { type: 'text/markdown' }),
    );
  const saveHtml = () =>
    attempt(async () => {
      const running = cast.sessions.filter(
        ({ scene, source }) => scene.tracer.prepare && preparationOf(scene.tracer, source.asked),
      );
      if (running.some(({ source }) => source.isRecording))
        throw new Refusal('A program in this lecture is still running. Try again in a moment.');
      const runs = running.flatMap(({ source }) => source.recording.ran ?? []);
      if (runs.some(({ exchanges }) => !exchanges))
        throw new Refusal(
          'A program’s run is over the limit of 5 MB that a file can carry. Give it a smaller input.',
        );
      const html = lectureFile(
        await copies.singleFile(),
        notebook.markdown,
        runs.flatMap(({ exchanges = [] }) => exchanges),
      );
      saveFile(
        `${slugOf(slides[0]?.title || 'lecture')}.html`,
        new Blob([html], { type: 'text/html' }),
      );
    });
  function ondrop(event: DragEvent) {
    if (!event.dataTransfer?.files[0]) return;
    event.preventDefault();
    open(event.dataTransfer.files[0]);
  }
</script>

<!-- svelte-ignore a11y_no_static_element_interactions (a file may be dropped anywhere on it) -->
<div
  class="editor"
  {ondrop}
  ondragover={(event) => event.dataTransfer?.types.includes('Files') && event.preventDefault()}
>
  <div class="bar">
    <h1 class="page-title">Your lecture</h1>
    <Menu label="Open">
      {#snippet face()}Open<Icon name="down" />{/snippet}
      <button onclick={() => picker.click()}>Open a file…</button>
      <button onclick={onnew}>A new lecture</button>
      {#each lessons.filter(({ isGraded }) => isGraded) as { id, title } (id)}
        <a href={router.href('lecture', `plan=${id}`)}>{title} <small>45 minutes</small></a>
      {/each}
      {#each notebook.all as draft (draft.id)}
        <button
          aria-current={draft.id === notebook.draft?.id}
          onclick={() => notebook.resume(draft)}
        >
          {titleOf(draft)} <small>draft</small>
        </button>
      {/each}
      {#if notebook.draft}
        <button onclick={() => confirm('Delete this draft?') && (notebook.discard(), onnew())}>
          Delete this draft
        </button>
      {/if}
    </Menu>
    <Menu label="Save">
      {#snippet face()}Save<Icon name="down" />{/snippet}
      <button onclick={saveMarkdown}>Markdown <small>to change later</small></button>
      <button onclick={saveHtml}>One HTML file <small>presents offline</small></button>
      <button onclick={() => setTimeout(print)}>Print a handout</button>
    </Menu>
    <button
      class="button primary"
      aria-disabled={slides.length === 0}
      onclick={() => slides.length > 0 && onpresent(0)}
    >
      <Icon name="play" />Present
    </button>
  </div>
  <div class="writing">
    <textarea
      aria-label="The lecture’s Markdown"
      translate="no"
      bind:value={() => notebook.markdown, (text) => notebook.write(text)}
      bind:this={field}></textarea>
    {#if message || problems.length > 0}
      <div class="problems" role="alert">
        {#if message}<p>{message}</p>{/if}
        {#each problems.slice(0, 50) as { line, message }, at (at)}
          <button onclick={() => goToLine(line)}>Line {line}: {message}</button>
        {/each}
      </div>
    {/if}
    <p class="help">
      <code>---</code> ends a slide, <code>Note:</code> starts its notes, and <code>$…$</code> is
      maths. For a stage, choose <strong>Add to my lecture</strong> from ⋯ on any stage.
    </p>
  </div>
  <section class="preview" aria-label="Preview of {counted(slides.length, 'slide')}">
    <Sheets {slides} {cast}>
      {#snippet head(at)}
        <div class="head">
          <button class="button small quiet name" onclick={() => goToLine(slides[at].line)}>
            <span>{at + 1}. {slides[at].title || 'Untitled'}</span>
          </button>
          {#each [-1, 1] as const as by (by)}
            <IconButton
              data-by={by}
              icon={by < 0 ? 'up' : 'down'}
              label="Move slide {at + 1} {by < 0 ? 'up' : 'down'}"
              idle={!slides[at + by]}
              onclick={({ currentTarget }) => move(at, by, currentTarget)}
            />
          {/each}
          <IconButton
            icon="present"
            label="Present from slide {at + 1}"
            onclick={() => onpresent(at)}
          />
        </div>
      {/snippet}
    </Sheets>
  </section>
  <input
    type="file"
    hidden
    bind:this={picker}
    onchange={() => open(picker.files?.[0]).then(() => (picker.value = ''))}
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
  .problems {
    max-height: 30%;
    padding: 6px 10px;
    overflow: auto;
    border: 1px solid var(--bad);
    border-radius: 8px;
    background: var(--bad-wash);
  }
  .problems button {
    display: block;
    min-height: 24px;
    padding: 0;
    border: 0;
    background: none;
    text-align: left;
    overflow-wrap: anywhere;
    cursor: pointer;
  }
  .help {
    color: var(--muted);
    font-size: 14px;
  }
  .preview {
    overflow: hidden auto;
    scrollbar-gutter: stable;
    scrollbar-width: thin;
  }
  .head {
    display: flex;
    align-items: center;
  }
  .name {
    flex: 1;
    justify-content: start;
    min-width: 0;
    padding-inline: 2px;
  }
  .name span {
    overflow: hidden;
    text-overflow: ellipsis;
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
