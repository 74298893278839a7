<!-- The lab's bar: the way into the editor, the program's input, and the examples. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Example } from '../../engines/python/programs';
  import InputField from '../../stage/InputField.svelte';
  import type { Session } from '../../stage/session.svelte';
  import Icon from '../../ui/Icon.svelte';
  import Menu from '../../ui/Menu.svelte';
  import { Desk } from './desk.svelte';
  import { titleOf, type Draft } from '../../share/drafts';
  import EditButton from './EditButton.svelte';
  import type { BenchWords } from './scene';

  interface Props {
    session: Session;
    examples: Record<string, Example>;
    words: BenchWords;
  }
  const { session, examples, words }: Props = $props();

  const desk = untrack(() => new Desk(session, examples));
  const { field } = $derived(session.scene);
  let drafts = $state.raw<Draft[]>([]);
</script>

<EditButton {session} {desk} {words} label="Edit program">
  Edit<span class="word">&nbsp;program</span>
</EditButton>
{#if field}<InputField {session} {field} />{/if}
<div class="examples">
  <Menu label="Examples" onopen={() => (drafts = desk.drafts.all().slice(0, 3))}>
    {#snippet face()}<span class="word">Examples</span><Icon name="down" />{/snippet}
    {#each Object.entries(examples) as [example, { title }] (example)}
      <button onclick={() => session.amend(new URLSearchParams({ example }))}>{title}</button>
    {/each}
    {#each drafts as draft (draft.id)}
      <button onclick={() => desk.show(draft)}>Your draft… <small>{titleOf(draft)}</small></button>
    {/each}
    <button onclick={() => desk.startBlank()}>A new program…</button>
  </Menu>
</div>

<style>
  .examples {
    flex: none;
  }
  @container stage (width < 620px) {
    .word {
      display: none;
    }
  }
</style>
