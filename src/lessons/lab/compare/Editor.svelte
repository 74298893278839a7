<script lang="ts">
  import CompareSide from '$lib/features/compare/CompareSide.svelte';
  import type { EditorProps } from '$lib/stage/scene';
  import examples from './examples';

  const props: EditorProps = $props();
</script>

<CompareSide {...props} {examples} />
