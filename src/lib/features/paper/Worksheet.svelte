<!-- A practice set on paper, with its answer key on a page of its own. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { exercisesOf } from '../../quiz/practice-set';
  import { readLink } from '../../stage/link';
  import type { PracticeScene } from '../../stage/practice-scene';
  import SeedField from '../../stage/input/SeedField.svelte';
  import { DEFAULT_SEED } from '../../trace/tracer';
  import { fragmentParams } from '../course/address-bar.svelte';
  import { getCourse } from '../course/course.svelte';
  import { placeOf } from '../course/page';
  import Paper from './Paper.svelte';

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
    seed = link.job.seed;
    problems = link.problems;
  }
  function changeSeed(newSeed: number) {
    seed = newSeed;
    problems = [];
    router.replace(router.href(`${lesson?.id}/worksheet`, `seed=${seed}`));
  }
  onMount(readAddress);
</script>

<svelte:window onhashchange={readAddress} />

<div class="tools">
  <SeedField label="Set" {seed} onchange={changeSeed} />
  <button class="button primary" onclick={() => print()}>Print</button>
  <a href={router.href(scene.id, `seed=${seed}`)}>The same set on screen</a>
</div>
{#each problems as problem (problem)}<p role="alert">{problem}</p>{/each}

<Paper
  title={lesson?.title}
  edition="Set {seed}"
  exercises={exercises.map((exercise) => ({ ...exercise, frame: exercise.task, Figure }))}
/>

<style>
  .tools {
    display: flex;
    flex-wrap: wrap;
    gap: 12px;
    align-items: center;
  }
  @media print {
    .tools {
      display: none;
    }
  }
</style>
