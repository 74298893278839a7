<script lang="ts">
  import Downloads from '$lib/features/site/Downloads.svelte';
</script>

<Downloads />
