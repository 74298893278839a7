<script lang="ts">
  import ProgressPage from '$lib/course/ProgressPage.svelte';
</script>

<ProgressPage />
