<script lang="ts">
  import EditorSide from '$lib/features/editor/EditorSide.svelte';
  import type { EditorProps } from '$lib/stage/scene';
  import examples from '../model/tables';

  const props: EditorProps = $props();

  const words = {
    advice:
      'Paste a Python or C++ solution just as you would submit it to a judge. The lab finds its table.',
    inputLabel: 'Standard input',
    takesCall: true,
  };
</script>

<EditorSide {...props} {examples} {words} />
