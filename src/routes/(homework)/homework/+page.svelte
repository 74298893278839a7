<script lang="ts">
  import HomeworkPage from '$lib/features/site/HomeworkPage.svelte';

  const { data } = $props();
</script>

<HomeworkPage bank={data.bank} />
