<script lang="ts">
  import Home from '$lib/features/site/Home.svelte';

  const { data } = $props();
</script>

<Home showcase={data.showcase} />
