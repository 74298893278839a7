<!-- A practice set on paper, with its answer key on a page of its own. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { exercisesOf } from '../quiz/practice-set';
  import { readLink } from '../stage/link';
  import type { PracticeScene } from '../stage/practice-scene';
  import SeedField from '../stage/SeedField.svelte';
  import { DEFAULT_SEED } from '../trace/tracer';
  import { fragmentParams } from './address-bar.svelte';
  import { getCourse } from './course.svelte';
  import { placeOf } from './page';

  /** `scene` is the lesson's practice chapter. */
  const { scene }: { scene: PracticeScene } = $props();

  const { lessons, router } = getCourse();
  const { lesson } = $derived(placeOf(lessons, scene.id));
  const { Figure } = $derived(scene.practice);

  let seed = $state(DEFAULT_SEED);
  let problems = $state<string[]>([]);
  const exercises = $derived(exercisesOf(scene.practice, seed));

  function readAddress() {
    const link = readLink(scene, fragmentParams());
    [seed, problems] = [link.job.seed, link.problems];
  }
  function choose(chosen: number) {
    [seed, problems] = [chosen, []];
    router.replace(router.href(`${lesson?.id}/worksheet`, `seed=${seed}`));
  }
  onMount(readAddress);

  const SIZE = { width: 316, height: 220 };
  const nothing = () => {};
</script>

<svelte:window onhashchange={readAddress} />

{#snippet figure(index: number, isSettled: boolean)}
  {const { question, task } = $derived(exercises[index])}
  <div class="figure" inert style:width="{SIZE.width}px" style:height="{SIZE.height}px">
    <Figure
      frame={task}
      answer={{ question, isSettled, draft: '', write: nothing, submit: nothing }}
      {...SIZE}
    />
  </div>
{/snippet}

<div class="tools">
  <SeedField label="Set" {seed} onchange={choose} />
  <button class="button primary" onclick={() => print()}>Print</button>
  <a href={router.href(scene.id, `seed=${seed}`)}>The same set on screen</a>
</div>
{#each problems as problem (problem)}<p role="alert">{problem}</p>{/each}

<section class="sheet chalk" data-theme="light" data-sheet="questions">
  <h2>{lesson?.title} <small>Set {seed}</small> <span class="name">Name</span></h2>
  <ol>
    {#each exercises as { question, points, setting }, index (index)}
      <li>
        <p><strong>{index + 1}. {question.prompt}</strong> ({points} points) {setting}</p>
        {@render figure(index, false)}
        {#if question.form.kind === 'choice'}
          <p class="line">{question.form.choices.join(' or ')}?</p>
        {:else if question.form.kind === 'text'}
          <p class="line">Answer</p>
        {/if}
      </li>
    {/each}
  </ol>
</section>
<section class="sheet key chalk" data-theme="light" data-sheet="key">
  <h2>Answer key <small>{lesson?.title} Set {seed}</small></h2>
  <ol>
    {#each exercises as { question, title }, index (index)}
      <li>
        <p><strong>{index + 1}. {title}.</strong> {question.worked}</p>
        {#if question.form.kind === 'figure'}{@render figure(index, true)}{/if}
      </li>
    {/each}
  </ol>
</section>

<style>
  .tools {
    display: flex;
    flex-wrap: wrap;
    gap: 12px;
    align-items: center;
  }
  .sheet {
    margin: 16px -10px;
    padding: 16px 10px;
    border: 1px solid var(--line);
    border-radius: 4px;
    background: var(--surface);
    print-color-adjust: exact;
    --motion: 0s;
  }
  h2 {
    display: flex;
    flex-wrap: wrap;
    gap: 4px 12px;
    align-items: baseline;
    margin-bottom: 12px;
    font: 600 20px var(--serif);
  }
  small,
  .name {
    font: 14px var(--sans);
  }
  .name {
    flex: 1 1 160px;
  }
  .name,
  .line {
    border-bottom: 1px solid var(--edge);
  }
  ol {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 316px), 1fr));
    gap: 22px 24px;
    padding: 0;
    list-style: none;
  }
  li {
    display: grid;
    gap: 6px;
    align-content: start;
    overflow: clip;
    font-size: 14px;
    break-inside: avoid;
  }
  .figure {
    position: relative;
  }
  .line {
    margin-top: 14px;
    color: var(--muted);
  }
  .key {
    break-before: page;
  }
  @media print {
    @page {
      margin: 14mm;
    }
    .tools,
    :global(.column:has([data-sheet]) > :is(h1, .prose)) {
      display: none;
    }
    .sheet {
      margin: 0;
      padding: 0;
      border: 0;
    }
    [data-sheet='questions'] li {
      min-height: 400px;
    }
  }
</style>
