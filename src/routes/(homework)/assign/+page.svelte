<script lang="ts">
  import AssignPage from '$lib/homework/AssignPage.svelte';

  const { data } = $props();
</script>

<AssignPage bank={data.bank} />
