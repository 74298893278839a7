<!-- Where the reader writes a program and its input, and runs it. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { callToSuggest } from '../../engines/python/order';
  import type { Session } from '../../stage/session.svelte';
  import WorkBar from '../../stage/WorkBar.svelte';
  import { counted } from '../../trace/numbers';
  import type { Refusal } from '../../trace/refusal';
  import Dialog from '../../ui/Dialog.svelte';
  import Icon from '../../ui/Icon.svelte';
  import CodeField from './CodeField.svelte';
  import type { Desk } from './desk.svelte';
  import { MOST_DRAFTS, titleOf } from '../../share/drafts';
  import type { BenchWords } from './scene';

  const { session, desk, words }: { session: Session; desk: Desk; words: BenchWords } = $props();

  /** A browser takes too long to lay out more than this in a field. */
  const LONGEST_SHOWN = 20_000;
  const id = $props.id();
  const { source, notices, host, scene } = $derived(session);
  const { writing, draft } = $derived(desk);
  const drafts = $derived.by(() => (void [draft, writing], desk.drafts.all()));
  let picker: HTMLInputElement;
  let absence = $state<string>();
  onMount(() => void host.python.warm().catch(({ message }: Refusal) => (absence = message)));

  /** What is wrong with the program on stage holds only until it is changed. */
  const isStaged = $derived(writing.program === desk.staged.program);
  const fault = $derived(
    isStaged && !source.isRecording
      ? (notices.refusal ?? scene.faultOf?.(session.trace))
      : undefined,
  );
  const message = $derived(
    desk.trouble ?? (writing.program ? undefined : notices.refusal?.message) ?? fault?.message,
  );

  function onkeydown(event: KeyboardEvent) {
    const isInCall = event.target instanceof HTMLInputElement && event.target.type === 'text';
    if (event.key !== 'Enter' || !(event.ctrlKey || event.metaKey || isInCall)) return;
    event.preventDefault();
    desk.run();
  }
  async function onchange() {
    const file = picker.files?.[0];
    if (file) await desk.openFile(file, !/\.(in|txt)$/i.test(file.name));
    picker.value = '';
  }
</script>

<Dialog title="Your program" width={1040} onclose={() => (desk.isOpen = false)}>
  <!-- svelte-ignore a11y_no_static_element_interactions (it hears the fields inside) -->
  <div class={['editor', { alone: !words.inputLabel }]} {onkeydown}>
    <div class="files">
      <button class="button small" onclick={() => desk.startBlank()}>New</button>
      <button class="button small" onclick={() => picker.click()}>Open a file…</button>
      {#if drafts.length > 0}
        <select
          aria-label="Drafts"
          bind:value={
            () => draft?.id ?? '', (chosen) => desk.show(drafts.find((one) => one.id === chosen))
          }
        >
          <option value="">{draft || isStaged ? 'The program on stage' : 'A new program'}</option>
          {#each drafts as one (one.id)}<option value={one.id}>Draft: {titleOf(one)}</option>{/each}
        </select>
      {/if}
      {#if draft}
        <button
          class="button small quiet"
          onclick={() => confirm(`Delete the draft “${titleOf(draft)}”?`) && desk.discard()}
        >
          Delete
        </button>
      {/if}
    </div>
    <div class="program">
      <CodeField
        python={host.python}
        text={writing.program}
        {fault}
        describedBy="{id}-keys"
        onchange={(program) => desk.change({ program })}
      />
    </div>
    <div class="side">
      <p class="advice">{words.advice}</p>
      {#if words.inputLabel}<label class="input">
          {words.inputLabel}
          <textarea
            wrap="off"
            spellcheck="false"
            autocapitalize="off"
            placeholder={writing.input.length > LONGEST_SHOWN
              ? counted(writing.input.length, 'character')
              : undefined}
            bind:value={
              () => (writing.input.length > LONGEST_SHOWN ? '' : writing.input),
              (input) => desk.change({ input })
            }></textarea>
        </label>{/if}
      {#if words.takesCall && (writing.call || callToSuggest(writing.program))}
        <label>
          <span>Call <small>if it prints nothing by itself</small></span>
          <input
            type="text"
            spellcheck="false"
            autocapitalize="off"
            placeholder={callToSuggest(writing.program)}
            bind:value={() => writing.call, (call) => desk.change({ call })}
          />
        </label>
      {/if}
    </div>
    <div class="foot">
      {#if message}
        <p class="fault" role="alert">{message}</p>
      {:else if absence}
        <p class="absent" role="status">{absence}</p>
      {:else if !desk.isKept && !host.isGuest}
        <p class="absent" role="status">
          This draft cannot be saved: the browser has no room, or holds the limit of {MOST_DRAFTS}.
          Delete one, or copy it elsewhere.
        </p>
      {:else}
        <p class="keys" id="{id}-keys">
          Ctrl-Enter runs. Tab indents; Ctrl-M makes it leave the editor instead.
        </p>
      {/if}
      {#if source.work}
        <WorkBar work={source.work} onstop={() => session.stop()} />
      {:else}
        <button class="button primary" onclick={() => desk.run()}>
          <Icon name="play" />{words.action ?? 'Run'}
        </button>
      {/if}
    </div>
    <input type="file" hidden bind:this={picker} {onchange} />
  </div>
</Dialog>

<style>
  .editor {
    display: grid;
    grid-template:
      'files side' auto
      'program side' minmax(120px, 1fr)
      'foot foot' auto / minmax(0, 1fr) 290px;
    gap: 8px 14px;
    height: min(600px, 100dvh - 84px);
    text-align: left;
  }
  .alone {
    grid-template: 'side' auto 'files' auto 'program' minmax(120px, 1fr) 'foot' auto / minmax(
        0,
        1fr
      );
  }
  .files {
    display: flex;
    grid-area: files;
    gap: 6px;
  }
  select {
    flex: 0 1 auto;
  }
  .program {
    grid-area: program;
  }
  .side {
    display: flex;
    flex-direction: column;
    grid-area: side;
    gap: 8px;
  }
  label {
    display: grid;
    gap: 2px;
    font-weight: 600;
  }
  .input {
    flex: 1;
    grid-template-rows: auto 1fr;
  }
  label :is(textarea, input) {
    font-family: var(--mono);
    font-weight: 400;
  }
  textarea {
    height: auto;
    padding-block: 6px;
    resize: none;
  }
  .advice,
  .keys,
  small {
    color: var(--muted);
    font-size: 14px;
    font-weight: 400;
  }
  .foot {
    display: flex;
    grid-area: foot;
    gap: 8px 12px;
    align-items: center;
    justify-content: end;
    min-height: 40px;
  }
  .foot p {
    flex: 1;
    line-height: 1.25;
    overflow-wrap: anywhere;
  }
  .fault,
  .absent {
    max-height: 120px;
    padding: 6px 10px;
    overflow: auto;
    border-radius: 8px;
    background: var(--highlight-wash);
  }
  .fault {
    border: 1px solid var(--bad);
    background: var(--bad-wash);
  }
  .primary {
    padding-inline: 14px 20px;
  }
  @media (width < 700px) {
    .editor {
      grid-template: 'files' auto 'program' minmax(120px, 1fr) 'side' auto 'foot' auto / minmax(
          0,
          1fr
        );
      height: calc(100dvh - 84px);
      margin-inline: -8px;
    }
    .advice,
    .keys {
      display: none;
    }
    textarea {
      height: 84px;
    }
    .foot p {
      font-size: 14px;
    }
  }
</style>
