<script lang="ts">
  import LabToolbar from '$lib/features/editor/LabToolbar.svelte';
  import type { Session } from '$lib/stage/session/session.svelte';
  import examples from '../model/tables';

  const { session }: { session: Session } = $props();

  const words = {
    advice:
      'Paste a Python solution just as you would submit it to a judge. The lab finds its table.',
    inputLabel: 'Standard input',
    takesCall: true,
  };
</script>

<LabToolbar {session} {examples} {words} />
