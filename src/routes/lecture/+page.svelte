<script lang="ts">
  import LecturePage from '$lib/features/lecture/LecturePage.svelte';
  import '$lib/style/lecture-fonts';
  import plans from 'catalogue:lectures';
  import { onMount } from 'svelte';
  import { preloadFonts } from '../preload-fonts';

  onMount(preloadFonts);
</script>

<LecturePage {plans} />
