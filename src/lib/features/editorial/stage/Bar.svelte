<!-- The input of an editorial's stage, and a menu of its examples and its other programs. -->
<script lang="ts">
  import { freshSeed, seeded } from '../../../base/random';
  import { onOneLine, shortened } from '../../../base/text';
  import InputField from '../../../stage/input/InputField.svelte';
  import type { Session } from '../../../stage/session/session.svelte';
  import ExamplesMenu from '../../../stage/input/ExamplesMenu.svelte';
  import { programOn } from './tracer';
  import { stagedProgramsOf } from './view-data';

  const { session }: { session: Session } = $props();

  const LONGEST_SHOWN_INPUT = 24;
  /** An input within these can be read on a phone. */
  const READABLE = { cases: 1n, length: 6n, number: 10n, item: 9n };

  const programs = $derived(stagedProgramsOf(session.scene));
  const program = $derived(programOn(programs, session.source.requestedJob.options));
  const field = $derived(
    session.scene.field && { ...session.scene.field, label: program.takesCall ? 'Call' : 'Input' },
  );

  async function setRandomInput(format: string) {
    const { draw, readDescription, textOf } = await import('../../../inputs');
    const description = readDescription(format);
    const values = draw(description, 'random', READABLE, seeded(freshSeed()));
    if (values) session.setInput(textOf(description, values).trimEnd());
  }
  const show = (name: string) =>
    session.applyLinkChanges(new URLSearchParams({ show: name, view: 'auto' }));
</script>

{#if field}<InputField {session} {field} />{/if}
<ExamplesMenu {session}>
  {#each program.examples as { name, text }, at (at)}
    <button onclick={() => session.setInput(text)}>
      {name || `Example ${at + 1}`}
      <small><code>{shortened(onOneLine(text), LONGEST_SHOWN_INPUT)}</code></small>
    </button>
  {/each}
  {#if program.format}
    {const { text } = $derived(program.format)}
    <button onclick={() => setRandomInput(text)}>Random input</button>
  {/if}
  {#if programs.length > 1}
    <hr />
    {#each programs as { name, title, role } (name)}
      <button aria-current={name === program.name} onclick={() => show(name)}>
        {title}
        {#if role === 'mistake'}<small>A mistake</small>{/if}
      </button>
    {/each}
  {/if}
</ExamplesMenu>
