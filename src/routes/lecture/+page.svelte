<script lang="ts">
  import LecturePage from '$lib/lecture/LecturePage.svelte';
  import plans from 'catalogue:lectures';
</script>

<LecturePage {plans} />
