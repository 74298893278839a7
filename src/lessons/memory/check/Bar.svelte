<script lang="ts">
  import CheckToolbar from '$lib/features/checker/CheckToolbar.svelte';
  import type { Session } from '$lib/stage/session/session.svelte';
  import problem from './problem';

  const { session }: { session: Session } = $props();
</script>

<CheckToolbar {session} {problem} />
