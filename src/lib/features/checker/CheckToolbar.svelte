<!-- The checker's toolbar. It checks a program, pasted answers or an example of a mistake. -->
<script lang="ts">
  import { ANY_FORMAT, layoutInWords, type Problem } from '../../check/problem';
  import type { Session } from '../../stage/session/session.svelte';
  import Icon from '../../ui/Icon.svelte';
  import Menu from '../../ui/Menu.svelte';
  import CheckButton from './CheckButton.svelte';
  import PasteAnswers from './PasteAnswers.svelte';

  const { session, problem }: { session: Session; problem: Problem } = $props();

  let isPasteOpen = $state(false);
  let answers = $derived(session.source.job.options.answers);
  const { program, format } = $derived(session.source.targetJob.options);
  const formats = $derived([
    { name: ANY_FORMAT, label: 'Work out what it reads' },
    ...problem.layouts.map((layout) => ({
      name: layout.format,
      label: `It reads ${layoutInWords(layout)}`,
    })),
  ]);
</script>

<CheckButton {session} />
<button class="button other" aria-label="Other languages" onclick={() => (isPasteOpen = true)}>
  Other<span class="word">&nbsp;languages</span>
</button>
{#if program}
  <div class="menu">
    <Menu label="Layout of the input">
      {#snippet face()}Layout<Icon name="down" />{/snippet}
      {#each formats as { name, label } (name)}
        <button
          aria-current={name === format}
          onclick={() => session.setOptions({ format: name }, 'opening')}
        >
          {label}
        </button>
      {/each}
    </Menu>
  </div>
{/if}
{#if session.offersEditing}
  <div class={['menu', { spare: program }]}>
    <Menu label="Examples">
      {#snippet face()}Examples<Icon name="down" />{/snippet}
      {#each problem.mistakes as { id, title } (id)}
        <button onclick={() => session.applyLinkChanges(new URLSearchParams({ example: id }))}>
          {title[0].toUpperCase()}{title.slice(1)}
        </button>
      {/each}
    </Menu>
  </div>
{/if}
{#if isPasteOpen}<PasteAnswers
    {session}
    {problem}
    bind:answers
    onclose={() => (isPasteOpen = false)}
  />{/if}

<style>
  .other {
    gap: 0;
    margin-right: auto;
  }
  .menu {
    flex: none;
  }
  @container stage (width < 620px) {
    .word,
    .spare {
      display: none;
    }
    .other {
      padding-inline: 8px;
    }
  }
</style>
