<script lang="ts">
  import Home from '$lib/features/site/Home.svelte';

  const { data } = $props();
</script>

<Home showcases={data.showcases} />
