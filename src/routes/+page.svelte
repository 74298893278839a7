<script lang="ts">
  import Home from '$lib/course/Home.svelte';

  const { data } = $props();
</script>

<Home showcases={data.showcases} />
