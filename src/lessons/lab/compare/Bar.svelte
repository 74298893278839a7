<script lang="ts">
  import LabToolbar from '$lib/features/editor/LabToolbar.svelte';
  import type { Session } from '$lib/stage/session/session.svelte';
  import examples from './examples';

  const { session }: { session: Session } = $props();
</script>

<LabToolbar {session} {examples} />
