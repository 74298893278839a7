<script lang="ts">
  import CheckBar from '$lib/scenes/check/CheckBar.svelte';
  import type { Session } from '$lib/stage/session.svelte';
  import problem from './problem';

  const { session }: { session: Session } = $props();
</script>

<CheckBar {session} {problem} />
