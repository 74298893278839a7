<script lang="ts">
  import ProgressPage from '$lib/features/site/ProgressPage.svelte';
</script>

<ProgressPage />
