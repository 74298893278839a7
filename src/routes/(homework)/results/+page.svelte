<script lang="ts">
  import ResultsPage from '$lib/features/homework/results/ResultsPage.svelte';

  const { data } = $props();
</script>

<ResultsPage bank={data.bank} />
