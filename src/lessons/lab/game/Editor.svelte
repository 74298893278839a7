<script lang="ts">
  import EditorSide from '$lib/features/editor/EditorSide.svelte';
  import type { EditorProps } from '$lib/stage/scene';
  import examples from '../model/games';

  const props: EditorProps = $props();

  const words = {
    advice:
      'Define moves(position), which yields the positions that one move reaches. A list stands for independent parts. Whoever cannot move loses.',
    inputLabel: 'Starting position',
    isInputOneLine: true,
  };
</script>

<EditorSide {...props} {examples} {words} />
