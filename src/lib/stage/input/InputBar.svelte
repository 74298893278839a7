<!-- The ways to give a scene its input: typing, examples, a random one and files. -->
<script lang="ts">
  import { freshSeed, seeded } from '../../base/random';
  import { runJob } from '../../trace/recording';
  import Dialog from '../../ui/Dialog.svelte';
  import ExamplesMenu from './ExamplesMenu.svelte';
  import InputField from './InputField.svelte';
  import { defaultJob } from '../link';
  import { openFile } from './open-file';
  import type { InputField as Field } from '../scene';
  import type { Session } from '../session/session.svelte';

  const { session, field }: { session: Session; field: Field } = $props();

  let fileInput: HTMLInputElement;
  let isBuilding = $state(false);

  const { builder } = $derived(field);

  /** An example's text is shown beside its label only up to this length. */
  const LONGEST_SHOWN_EXAMPLE = 20;

  const setRandomInput = () => session.setInput(field.random(seeded(freshSeed())));
  function refusalOf(text: string) {
    const outcome = runJob(session.scene.tracer, { ...defaultJob(session.scene), text });
    return 'refusal' in outcome ? outcome.refusal.reason : undefined;
  }
  function closeBuilder(text?: string) {
    isBuilding = false;
    if (text !== undefined) session.change({ text });
  }
  async function onchange() {
    const file = fileInput.files?.[0];
    if (file) await openFile(session, file);
    fileInput.value = '';
  }
</script>

<InputField {session} {field} />
<ExamplesMenu {session}>
  {#each field.presets as { label, text } (label)}
    <button onclick={() => session.setInput(text)}>
      {label}
      {#if text.length <= LONGEST_SHOWN_EXAMPLE && !text.includes('\n')}<small>
          <code>{text}</code>
        </small>{/if}
    </button>
  {/each}
  <button onclick={setRandomInput}>Random input</button>
  {#if builder}<button onclick={() => (isBuilding = true)}>{builder.title}…</button>{/if}
  <button onclick={() => fileInput.click()}>Open a file…</button>
</ExamplesMenu>
{#if isBuilding && builder}
  {#await builder.load() then Builder}
    <Dialog title={builder.title} width={640} onclose={() => closeBuilder()}>
      <Builder job={session.source.job} {refusalOf} onclose={closeBuilder} />
    </Dialog>
  {/await}
{/if}
<input type="file" hidden bind:this={fileInput} {onchange} />
