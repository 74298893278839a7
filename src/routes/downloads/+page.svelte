<script lang="ts">
  import Downloads from '$lib/course/Downloads.svelte';
</script>

<Downloads />
