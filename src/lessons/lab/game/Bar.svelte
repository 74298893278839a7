<script lang="ts">
  import LabToolbar from '$lib/features/editor/LabToolbar.svelte';
  import type { Session } from '$lib/stage/session/session.svelte';
  import examples from '../model/games';

  const { session }: { session: Session } = $props();

  const words = {
    advice:
      'Define moves(position), which yields the positions that one move reaches. A list stands for independent parts. Whoever cannot move loses.',
    inputLabel: 'Starting position',
    takesCall: false,
  };
</script>

<LabToolbar {session} {examples} {words} />
