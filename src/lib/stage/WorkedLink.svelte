<script lang="ts">
  import type { Host } from './host';
  import type { Exercise } from './practice.svelte';

  const { exercise, host }: { exercise: Exercise; host: Host } = $props();

  const { scene, keys } = $derived(exercise.worked);
</script>

<a
  href={host.address(scene, new URLSearchParams(keys))}
  target={host.isGuest ? '_blank' : undefined}
>
  Worked trace
</a>

<style>
  a {
    line-height: 24px;
    white-space: nowrap;
  }
</style>
