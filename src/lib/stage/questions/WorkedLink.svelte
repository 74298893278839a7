<script lang="ts">
  import type { Exercise } from '../../quiz/practice-set';
  import type { Session } from '../session/session.svelte';

  const { exercise, session }: { exercise: Exercise; session: Session } = $props();

  const { host } = $derived(session);
  const { scene, keys } = $derived(exercise.worked);
  /** A guest's link opens in a tab of its own, and so needs no way back. */
  const params = $derived(
    new URLSearchParams(
      host.isGuest ? keys : { ...keys, back: `${session.scene.id}#${session.link}` },
    ),
  );
</script>

<a href={host.address(scene, params)} target={host.isGuest ? '_blank' : undefined}>
  Worked trace
</a>

<style>
  a {
    line-height: 24px;
    white-space: nowrap;
  }
</style>
