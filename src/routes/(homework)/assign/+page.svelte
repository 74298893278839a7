<script lang="ts">
  import AssignPage from '$lib/features/homework/assign/AssignPage.svelte';

  const { data } = $props();
</script>

<AssignPage bank={data.bank} />
