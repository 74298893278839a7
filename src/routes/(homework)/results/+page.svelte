<script lang="ts">
  import ResultsPage from '$lib/homework/ResultsPage.svelte';

  const { data } = $props();
</script>

<ResultsPage bank={data.bank} />
