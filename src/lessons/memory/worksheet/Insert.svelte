<script lang="ts">
  import Worksheet from '$lib/features/paper/Worksheet.svelte';
  import practice from '../practice/scene';
</script>

<Worksheet scene={{ ...practice, id: 'memory/practice' }} />
