<script lang="ts">
  import HomeworkPage from '$lib/homework/HomeworkPage.svelte';

  const { data } = $props();
</script>

<HomeworkPage bank={data.bank} />
