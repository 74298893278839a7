<script lang="ts">
  import WritePage from '$lib/features/write/WritePage.svelte';
  import '$lib/style/lecture-fonts';
  import plans from 'catalogue:lectures';
  import { onMount } from 'svelte';
  import { preloadFonts } from '../preload-fonts';

  onMount(preloadFonts);
</script>

<WritePage pageId="lecture" {plans} />
